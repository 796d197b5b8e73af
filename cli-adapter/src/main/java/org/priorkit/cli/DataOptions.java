package org.priorkit.cli;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.priorkit.cli.table.Request;
import org.priorkit.cli.table.Summary;
import org.priorkit.cli.table.Tables;
import org.priorkit.core.Likelihood;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;

/** The arguments that give a likelihood and its data. */
final class DataOptions {
  private final Option likelihood;
  private final Option operands;
  private final Option by;
  private final EncodingOption encoding;

  DataOptions(Syntax syntax) {
    likelihood = syntax.operand("LIKELIHOOD", "The model of the data. See priorkit list.");
    operands =
        syntax.operands(
            "FILE, NAME=VALUE",
            "A table (- is standard input), and FIELD=COLUMN for each field whose column has another"
                + " name. With no file, NAME=V1,V2,... is a column typed in place.");
    by = syntax.single("--by", "COLUMN", "Give each group in this column its own parameters.");
    encoding = new EncodingOption(syntax);
  }

  Likelihood<?, ?> likelihood(Catalog catalog) {
    Likelihood<?, ?> model = catalog.likelihood(likelihood.value().orElseThrow());
    return files().isEmpty() ? model.inGivenOrder() : model;
  }

  /** The operands that name files. */
  List<String> files() {
    var files = new ArrayList<String>();
    for (String operand : operands.values()) {
      if (isFile(operand)) {
        files.add(operand);
      }
    }
    return files;
  }

  private static boolean isFile(String operand) {
    int equals = operand.indexOf('=');
    return equals < 0 || operand.lastIndexOf('/', equals) >= 0;
  }

  boolean isGrouped() {
    return by.isGiven();
  }

  /**
   * Reads the data, and passes on the reader's notes.
   *
   * @param pooled whether the prior needs groups, so that without --by each row is one
   */
  <S extends Statistic<S>> Summary<S> read(
      List<Layout<S>> layouts, boolean pooled, Console console) {
    List<String> files = files();
    var columns = new LinkedHashMap<String, String>();
    for (String operand : operands.values()) {
      int equals = operand.indexOf('=');
      if (!isFile(operand)
          && columns.put(operand.substring(0, equals), operand.substring(equals + 1)) != null) {
        throw new RefusalException(
            Spelling.quoted(operand.substring(0, equals)) + " is given twice. Give it once.");
      }
    }
    if (files.size() > 1) {
      throw new RefusalException(
          Spelling.quoted(files.get(0))
              + " and "
              + Spelling.quoted(files.get(1))
              + " would both be files. Give one file, and write the rest as NAME=VALUE with no spaces.");
    }
    if (operands.values().isEmpty()) {
      throw new RefusalException(
          "There are no data. Give a file, - for standard input, or columns such as "
              + layouts.get(0).fields().get(0).name()
              + "=1,0,1.");
    }
    boolean eachRow = pooled && !isGrouped();
    Charset charset = encoding.charset();
    Summary<S> summary;
    if (files.isEmpty()) {
      summary = Tables.typed(columns, layouts, by.value(), eachRow);
    } else {
      var request = new Request(Tables.bindings(columns, layouts), by.value(), eachRow);
      try (var progress = new ProgressLine(console)) {
        summary = Tables.read(files.get(0), console.in(), charset, layouts, request, progress);
      }
    }
    for (String note : summary.notes()) {
      console.note(note);
    }
    return summary;
  }
}
