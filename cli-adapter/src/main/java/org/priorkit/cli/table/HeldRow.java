package org.priorkit.cli.table;

/**
 * A row with the first gap in a column that may hold labels. It is held back, since if no row
 * follows it may be a spreadsheet's unlabelled total.
 *
 * @param values its numbers, by position
 * @param line the number of lines of data above it
 * @param gaps the columns in which it alone has no value so far, as bits of {@link Table#captions}
 * @param labelled whether it has a label in some other column
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and never leaves the package.
record HeldRow(double[] values, long line, int gaps, boolean labelled) {
  /** The current row. Its label is a word in a column that is not read, or any first such cell. */
  static HeldRow of(Table<?> table, Splitter row, double[] values, int gaps) {
    boolean labelled = false;
    for (int column : table.captions) {
      labelled |=
          !row.isEmpty(column)
              && (column == 0 || Character.isLetter(row.text(column).codePointAt(0)));
    }
    return new HeldRow(values.clone(), row.line, gaps, labelled);
  }

  /** This row, below so many more lines that have these gaps. */
  HeldRow below(long lines, int earlierGaps) {
    return new HeldRow(values, lines + line, gaps & ~earlierGaps, labelled);
  }

  /** Whether it lacks a label where every other row has one. */
  boolean isUnlabelled() {
    return gaps != 0 && !labelled;
  }
}
