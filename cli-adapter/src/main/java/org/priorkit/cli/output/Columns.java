package org.priorkit.cli.output;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.priorkit.cli.result.Rows;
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
   * @param twins the rows, if twins among them have the same cell
   */
  record Column(String title, boolean numeric, RowText cell, @Nullable Rows twins) {
    Column(String title, boolean numeric, RowText cell) {
      this(title, numeric, cell, null);
    }
  }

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
    List<RowText> parts = layout.parts();
    RowText whole =
        (row, into) -> {
          int start = into.size();
          for (int i = 0; i < parts.size(); i++) {
            parts.get(i).add(row, into);
          }
          int end = into.size();
          while (end > start && into.at(end - 1) == ' ') {
            end--;
          }
          into.cut(end).add('\n');
        };
    out.rows(rows, whole.using(parts));
  }

  /** The parts of a line. Neighbouring columns that twins share are laid out once for them all. */
  private List<RowText> parts() {
    var parts = new ArrayList<RowText>();
    for (int next = 0; next < columns.size(); ) {
      int from = next;
      Rows twins = columns.get(from).twins();
      while (next < columns.size() && Objects.equals(columns.get(next).twins(), twins)) {
        next++;
      }
      int to = next;
      RowText part = (row, into) -> format(row, from, to, into);
      parts.add(twins == null ? part : new TwinText(twins, part));
    }
    return parts;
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
      Rows twins = columns.get(i).twins();
      for (int row = from; row < to; row++) {
        if (twins != null && twins.isRepeat(row)) {
          continue;
        }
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

  /** Adds a row's cells in these columns, each with its padding and the gap after it. */
  private void format(int row, int from, int to, Buffer into) {
    for (int i = from; i < to; i++) {
      int start = into.size();
      columns.get(i).cell().add(row, into);
      int point = point(i, into, start);
      int rest = Width.of(into, start) - point;
      if (before[i] > point) {
        into.indent(start, before[i] - point);
      }
      into.repeat(' ', GAP + Math.max(0, after[i] - rest));
    }
  }
}
