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
 * Finds a table's only column, whose name is not known. The data start at the first row with a
 * number, and the header, if there is one, is the last row above that.
 */
final class SoleColumn {
  private static final byte[] DELIMITERS = {Splitter.NONE, ',', ';', '\t', '|'};

  private final Chunk head;
  private final Numeral numeral = new Numeral();

  private SoleColumn(Chunk head) {
    this.head = head;
  }

  /** The table that starts in this chunk, whose {@code from} moves to the first number. */
  static <S extends Statistic<S>> Table<S> find(Chunk head, Layout<S> layout) {
    return new SoleColumn(head).find(new Splitter(head, 0, Splitter.NONE), layout);
  }

  private <S extends Statistic<S>> Table<S> find(Splitter lines, Layout<S> layout) {
    String field = layout.fields().get(0).name();
    var above = new ArrayList<Header>();
    for (int at = 0; next(lines) && lines.line <= HeaderSearch.MOST_LINES; at = lines.position()) {
      String text = lines.text(0);
      if (text.startsWith("#") || text.regionMatches(true, 0, "sep=", 0, 4)) {
        continue;
      }
      Header row = split(at);
      if (row.names.stream().anyMatch(this::isNumber)) {
        Header header = above.isEmpty() ? named(row, field) : above.get(above.size() - 1);
        List<String> names = filled(header);
        if (names.size() > 1) {
          throw new RefusalException(
              "The table has several columns: "
                  + Spelling.quoted(String.join(", ", names))
                  + ". Name the one to use with --column.");
        }
        head.from = at;
        var request = new Request(Map.of(field, names), Optional.empty(), false);
        var table =
            new Table<>(new Wanted<>(List.of(layout), request), header, lines.line, 0, false);
        if (above.size() > 1) {
          table.notes.add(
              "The data are taken to start on line "
                  + (lines.line + 1)
                  + ", under "
                  + Spelling.quoted(names.get(0))
                  + ".");
        }
        return table;
      }
      if (row.named() > 0) {
        above.add(row);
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
