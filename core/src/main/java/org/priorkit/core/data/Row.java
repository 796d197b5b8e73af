package org.priorkit.core.data;

/**
 * One row of a table, seen through a {@link Layout}. It is valid only during the call it is given
 * to.
 */
public interface Row {
  /**
   * The value of the field at this position in the layout. The columns of a vector field take the
   * positions from the field's own onward.
   */
  double number(int position);

  /** The text of the layout's label field. */
  String label();
}
