package org.priorkit.cli;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.priorkit.cli.table.Request;
import org.priorkit.cli.table.Summary;
import org.priorkit.cli.table.Tables;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Layout;

/** Reads one column of draws. A file of one column needs neither a header nor --column. */
final class DrawsFile {
  private static final int MOST_BYTES = 200_000_000;
  private static final String FIELD = "draw";

  private DrawsFile() {}

  static double[] read(String file, Optional<String> column, Charset charset, Console console) {
    List<Layout<Column>> layouts = Column.layouts(FIELD);
    Summary<Column> summary;
    if (column.isPresent()) {
      var request = new Request(Map.of(FIELD, List.of(column.get())), Optional.empty(), false);
      summary = Tables.read(file, console.in(), charset, layouts, request, DrawsFile::checkSize);
    } else {
      summary =
          Tables.readSoleColumn(file, console.in(), charset, layouts.get(0), DrawsFile::checkSize);
    }
    summary.notes().forEach(console::note);
    return summary.groups().statistics().get(0).values();
  }

  private static void checkSize(long read, long total) {
    if (Math.max(read, total) > MOST_BYTES) {
      throw new RefusalException(
          "The file of draws is larger than 200 MB. Keep only the column that is wanted, or fewer draws.");
    }
  }
}
