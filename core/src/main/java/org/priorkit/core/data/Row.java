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

  /** How many positions there are. Only a source of vector fields needs to say. */
  default int size() {
    throw new UnsupportedOperationException("This row does not say how long its vector is.");
  }

  /** The text of the layout's label field. */
  String label();
}
