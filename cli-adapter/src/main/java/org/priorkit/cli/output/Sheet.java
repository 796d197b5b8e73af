package org.priorkit.cli.output;

import java.util.List;

/** Where tables for a person go: a terminal, or a web page. */
interface Sheet {
  void table(List<Columns.Column> columns, int rows);

  /** Adds the text between tables, with its line ends. */
  void print(String text);

  /** Lined-up plain text. */
  record Terminal(Output out) implements Sheet {
    @Override
    public void table(List<Columns.Column> columns, int rows) {
      Columns.write(columns, rows, out);
    }

    @Override
    public void print(String text) {
      out.print(text);
    }
  }
}
