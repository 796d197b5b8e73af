package org.priorkit.cli.output;

import java.util.List;

/** Some text for each row of a result. It is called from several threads at once. */
@FunctionalInterface
interface RowText {
  void add(int row, Buffer into);

  /** Brings what these rows need into the cache, before they are added. */
  default void fetch(int from, int to) {}

  /** This text, which is made with the help of these others. */
  default RowText using(List<RowText> parts) {
    RowText whole = this;
    RowText[] all = parts.toArray(new RowText[0]);
    return new RowText() {
      @Override
      public void add(int row, Buffer into) {
        whole.add(row, into);
      }

      @Override
      public void fetch(int from, int to) {
        for (RowText part : all) {
          part.fetch(from, to);
        }
      }
    };
  }
}
