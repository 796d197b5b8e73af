package org.priorkit.cli.output;

import java.util.List;
import org.priorkit.core.concurrent.Parallel;

/** Lines up cells: text on the left, and numbers at the decimal point. It holds no rows. */
final class Columns {
  private static final int GAP = 2;

  /** Longer text juts out, so that one long name does not widen a million rows. */
  private static final int WIDEST = 80;

  private static final int BLOCK_ROWS = 4096;

  /**
   * One column.
   *
   * @param title its heading; if the first column has none, no headings are printed
   * @param numeric whether it holds numbers
   * @param cell adds the text of a row's cell; it is called from several threads
   */
  record Column(String title, boolean numeric, RowText cell) {}

  private final List<Column> columns;

  /** The width of each column before its decimal point, and from there on. */
  private final int[] before;

  private final int[] after;

  private Columns(List<Column> columns) {
    this.columns = columns;
    before = new int[columns.size()];
    after = new int[columns.size()];
  }

  static void write(List<Column> columns, int rows, Output out) {
    var layout = new Columns(columns);
    Parallel.forEach(
        (rows - 1) / BLOCK_ROWS + 1,
        block -> layout.measure(block * BLOCK_ROWS, Math.min(rows, (block + 1) * BLOCK_ROWS)));
    if (!columns.get(0).title().isEmpty()) {
      layout.titles(out.buffer());
    }
    RowText whole = layout::format;
    out.rows(rows, whole.using(columns.stream().map(Column::cell).toList()));
  }

  /** The width of a small table that ends in numbers, with the gap before a further column. */
  static int width(List<Column> columns, int rows) {
    var layout = new Columns(columns);
    layout.measure(0, rows);
    int width = 0;
    for (int i = 0; i < columns.size(); i++) {
      width += GAP + Math.max(Width.of(columns.get(i).title()), layout.before[i] + layout.after[i]);
    }
    return width;
  }

  private void measure(int from, int to) {
    var cell = new Buffer();
    // The last column is not padded, so text there need not be made twice.
    int measured = columns.size() - (columns.get(columns.size() - 1).numeric() ? 0 : 1);
    for (int i = 0; i < measured; i++) {
      int left = 0;
      int right = 0;
      for (int row = from; row < to; row++) {
        columns.get(i).cell().add(row, cell.clear());
        int point = point(i, cell, 0);
        left = Math.max(left, point);
        right = Math.max(right, Width.of(cell, 0) - point);
      }
      widen(i, left, Math.min(WIDEST, right));
    }
  }

  private synchronized void widen(int column, int left, int right) {
    before[column] = Math.max(before[column], left);
    after[column] = Math.max(after[column], right);
  }

  /** The bytes before the decimal point of the cell that starts here and ends the buffer. */
  private int point(int column, Buffer text, int start) {
    int at = start;
    if (columns.get(column).numeric()) {
      while (at < text.size() && text.at(at) != '.') {
        at++;
      }
    }
    return at - start;
  }

  /** Prints the headings, and widens the columns that are narrower than theirs. */
  private void titles(Buffer into) {
    int owed = 0;
    for (int i = 0; i < columns.size(); i++) {
      String title = columns.get(i).title();
      int spare = before[i] + after[i] - Width.of(title);
      boolean numeric = columns.get(i).numeric();
      (numeric ? before : after)[i] += Math.max(0, -spare);
      into.repeat(' ', owed + (numeric ? Math.max(0, spare) : 0)).add(title);
      owed = GAP + (numeric ? 0 : Math.max(0, spare));
    }
    into.add('\n');
  }

  private void format(int row, Buffer into) {
    int owed = 0;
    for (int i = 0; i < columns.size(); i++) {
      int start = into.size();
      columns.get(i).cell().add(row, into);
      int point = point(i, into, start);
      int width = Width.of(into, start);
      owed += before[i] - point;
      if (into.size() > start) {
        into.indent(start, owed);
        owed = 0;
      }
      owed += GAP + Math.max(0, after[i] - (width - point));
    }
    into.add('\n');
  }
}
