package org.priorkit.cli.output;

/** Some text for each row of a result. It is called from several threads at once. */
@FunctionalInterface
interface RowText {
  void add(int row, Buffer into);

  /** Adds the text of consecutive rows. */
  default Buffer add(int from, int to, Buffer into) {
    for (int row = from; row < to; row++) {
      add(row, into);
    }
    return into;
  }
}
