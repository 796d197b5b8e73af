package org.priorkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.priorkit.cli.table.Request;
import org.priorkit.cli.table.Summary;
import org.priorkit.cli.table.Tables;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;

/** Reads one column of draws. A file of one column needs neither a header nor --column. */
final class DrawsFile {
  private static final int MOST_BYTES = 200_000_000;
  private static final String FIELD = "draw";

  private DrawsFile() {}

  static double[] read(String file, Optional<String> column, Charset charset, Console console) {
    byte[] bytes;
    try (InputStream in = file.equals("-") ? console.in() : new FileInputStream(file)) {
      bytes = in.readNBytes(MOST_BYTES + 1);
    } catch (IOException e) {
      throw new RefusalException("Cannot read the draws: " + e.getMessage());
    }
    if (bytes.length > MOST_BYTES) {
      throw new RefusalException(
          "The file of draws is larger than 200 MB. Keep only the column that is wanted, or fewer draws.");
    }
    String head =
        new String(bytes, 0, Math.min(bytes.length, 1 << 16), charset).replace("\uFEFF", "");
    String first =
        head.lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#"))
            .findFirst()
            .orElse("");
    InputStream in = new ByteArrayInputStream(bytes);
    Charset encoding = charset;
    Optional<String> name = column.or(() -> soleName(first));
    if (column.isEmpty() && first.matches("[-+]?[.,]?[0-9][0-9.,eE+-]*")) {
      byte[] text = new String(bytes, charset).replace("\uFEFF", "").getBytes(UTF_8);
      in =
          new SequenceInputStream(
              new ByteArrayInputStream((FIELD + "\n").getBytes(UTF_8)),
              new ByteArrayInputStream(text));
      encoding = UTF_8;
      name = Optional.of(FIELD);
    }
    if (name.isEmpty()) {
      throw new RefusalException(
          "The file of draws starts with "
              + Spelling.quoted(first)
              + ". Name the column to use with --column.");
    }
    var request = new Request(Map.of(FIELD, List.of(name.get())), Optional.empty(), false);
    Summary<Column> summary =
        Tables.read("-", in, encoding, Column.layouts(FIELD), request, (read, total) -> {});
    summary.notes().forEach(console::note);
    return summary.groups().statistics().get(0).values();
  }

  /** The header's only name. A column of row numbers has none. */
  private static Optional<String> soleName(String header) {
    List<String> names =
        Stream.of(header.split("[,;\t]", -1))
            .map(cell -> cell.replace("\"", "").strip())
            .filter(cell -> !cell.isEmpty())
            .toList();
    return names.size() == 1 ? Optional.of(names.get(0)) : Optional.empty();
  }
}
