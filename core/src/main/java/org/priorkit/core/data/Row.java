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

  /** How many positions there are, counting each column of a vector field. */
  int size();

  /** The text of the layout's label field; empty if it has none. */
  String label();

  /** The row of these numbers, one for each position. */
  static Row of(double... numbers) {
    return labelled("", numbers);
  }

  /** A row with a label. The number at the label field's own position is not read. */
  static Row labelled(String label, double... numbers) {
    double[] values = numbers.clone();
    return new Row() {
      @Override
      public double number(int position) {
        return values[position];
      }

      @Override
      public int size() {
        return values.length;
      }

      @Override
      public String label() {
        return label;
      }
    };
  }
}
