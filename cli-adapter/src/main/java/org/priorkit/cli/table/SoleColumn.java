package org.priorkit.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;

/**
 * Finds a table's only column, whose name is not known. The header, if there is one, is the first
 * row of the last paragraph before the numbers, so a title needs a blank line under it.
 */
final class SoleColumn {
  private static final byte[] DELIMITERS = {Splitter.NONE, ',', ';', '\t', '|'};

  private record Line(Header cells, int from, int number) {}

  private final Chunk head;
  private final Numeral numeral = new Numeral();

  private SoleColumn(Chunk head) {
    this.head = head;
  }

  /** The table that starts in this chunk, whose {@code from} moves to the first row of data. */
  static <S extends Statistic<S>> Table<S> find(Chunk head, Layout<S> layout) {
    String field = layout.fields().get(0).name();
    List<Line> top = new SoleColumn(head).top();
    Header header = top.size() == 1 ? named(top.get(0).cells, field) : top.get(0).cells;
    List<String> names = filled(header);
    if (names.size() > 1) {
      throw new RefusalException(
          "The table has several columns: "
              + Spelling.quoted(String.join(", ", names))
              + ". Name the one to use with --column.");
    }
    Line first = top.get(Math.min(1, top.size() - 1));
    head.from = first.from;
    var request = new Request(Map.of(field, names), Optional.empty(), false);
    return new Table<>(new Wanted<>(List.of(layout), request), header, first.number, 0, false);
  }

  /** The last paragraph before the first row with a number, and then that row. */
  private List<Line> top() {
    var lines = new Splitter(head, 0, Splitter.NONE);
    var top = new ArrayList<Line>();
    boolean ended = false;
    for (int at = 0; next(lines) && lines.line <= HeaderSearch.MOST_LINES; at = lines.position()) {
      String text = lines.text(0);
      Header row = split(at);
      boolean comment = text.startsWith("#") && !text.endsWith("!"); // #DIV/0! is a value.
      if (row.named() == 0 || comment || text.regionMatches(true, 0, "sep=", 0, 4)) {
        ended = true;
        continue;
      }
      boolean data = row.names.stream().anyMatch(this::isNumber);
      if (ended && !data) {
        top.clear();
      }
      ended = false;
      top.add(new Line(row, at, lines.line));
      if (data) {
        return top;
      }
    }
    throw new RefusalException("There are no numbers at the top of the data.");
  }

  private static boolean next(Splitter rows) {
    try {
      return rows.next();
    } catch (RefusalException e) {
      throw e.at("Line " + (rows.line + 1));
    }
  }

  /** The row at this position: as one number if it can be read so, or else in the most cells. */
  private Header split(int at) {
    var widest = new Header(List.of(), Splitter.NONE);
    for (byte delimiter : DELIMITERS) {
      var cells = new Splitter(head, at, delimiter);
      cells.next();
      var row = new Header(cells.texts(), delimiter);
      List<String> filled = filled(row);
      if (filled.size() == 1 && isNumber(filled.get(0))) {
        return row;
      }
      widest = row.names.size() > widest.names.size() ? row : widest;
    }
    return widest;
  }

  /** A header for a table that has none. */
  private static Header named(Header first, String name) {
    if (filled(first).size() > 1) {
      throw new RefusalException(
          "The table has several columns and no header. Add one, and name a column with --column.");
    }
    return new Header(
        first.names.stream().map(cell -> cell.isEmpty() ? "" : name).toList(), first.delimiter);
  }

  private static List<String> filled(Header row) {
    return row.names.stream().filter(cell -> !cell.isEmpty()).toList();
  }

  private boolean isNumber(String cell) {
    byte[] bytes = cell.getBytes(UTF_8);
    return numeral.read(bytes, 0, bytes.length);
  }
}
