package org.priorkit.cli.output;

import java.util.ArrayList;
import java.util.List;
import org.priorkit.cli.result.Answers;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Extra;
import org.priorkit.cli.result.Figure;
import org.priorkit.cli.result.Grid;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.Value;

/**
 * Prints the rows of a result as CSV. Highest-density sets add the column {@code pieces}. Answers
 * add the column {@code value}, and a row each. A result with no estimates prints its grids as one.
 */
final class CsvWriter {
  private CsvWriter() {}

  static void write(List<Section> result, Output out) {
    Estimates estimates = null;
    var answers = new ArrayList<Answers.Answer>();
    var grids = new ArrayList<Grid>();
    for (Section section : result) {
      if (section instanceof Estimates found) {
        estimates = found;
      } else if (section instanceof Answers found) {
        answers.addAll(found.answers());
      } else if (section instanceof Grid found) {
        grids.add(found);
      }
    }
    if (estimates == null) {
      grids(grids, out.buffer());
    } else {
      estimates(estimates, answers, out);
    }
  }

  private static void estimates(Estimates estimates, List<Answers.Answer> answers, Output out) {
    boolean pieces = estimates.rule().highestDensity();
    Buffer csv = out.buffer().add("parameter,group");
    for (Figure figure : Figure.ALL) {
      csv.add(',').add(figure.key());
    }
    for (Extra extra : estimates.extras()) {
      csv.add(',').add(extra.key());
    }
    boolean drawn = false;
    for (Answers.Answer answer : answers) {
      drawn |= answer.error() > 0;
    }
    csv.add(pieces ? ",pieces" : "")
        .add(answers.isEmpty() ? "\n" : drawn ? ",value,error\n" : ",value\n");
    String end = answers.isEmpty() ? "\n" : drawn ? ",,\n" : ",\n";
    var figures = new TwinText(estimates, (row, into) -> figures(estimates, row, into));
    out.rows(estimates.size(), (row, into) -> row(estimates, row, figures, into).add(end));
    for (Answers.Answer answer : answers) {
      text(answer.label(), csv)
          .repeat(',', Figure.ALL.size() + estimates.extras().size() + (pieces ? 3 : 2));
      csv.exact(answer.value());
      (drawn ? csv.add(',').exact(answer.error()) : csv).add('\n');
    }
  }

  private static Buffer row(Estimates estimates, int row, RowText figures, Buffer csv) {
    text(estimates.parameter(row).toString(), csv).add(',');
    figures.add(row, text(estimates.group(row), csv));
    for (Extra extra : estimates.extras()) {
      csv.add(',').exact(extra.at(row));
    }
    if (estimates.rule().highestDensity()) {
      JsonWriter.pieces(estimates.pieces(row), csv.add(",\""));
      csv.add('"');
    }
    return csv;
  }

  private static void figures(Estimates estimates, int row, Buffer csv) {
    for (Figure figure : Figure.ALL) {
      csv.add(',').exact(estimates.figure(row, figure));
    }
  }

  /** The grids have the same columns, and the first cell says which a row is from. */
  private static void grids(List<Grid> grids, Buffer csv) {
    csv.add("list,").add(String.join(",", grids.get(0).columns())).add('\n');
    for (Grid grid : grids) {
      for (List<Value> row : grid.rows()) {
        csv.add(grid.key());
        for (Value value : row) {
          csv.add(',');
          if (value instanceof Value.Text text) {
            text(text.text(), csv);
          } else if (value instanceof Value.Real real) {
            csv.exact(real.number());
          }
        }
        csv.add('\n');
      }
    }
  }

  /** Adds a cell. An apostrophe goes before text that a spreadsheet would run as a formula. */
  static Buffer text(String text, Buffer csv) {
    boolean formula = !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0;
    String safe = formula && !isSignedNumber(text) ? "'" + text : text;
    for (int i = 0; i < safe.length(); i++) {
      char c = safe.charAt(i);
      // Some spreadsheets split at semicolons and tabs.
      if (c == ',' || c == '"' || c == ';' || c < ' ') {
        return csv.add('"').add(safe.replace("\"", "\"\"")).add('"');
      }
    }
    return csv.add(safe);
  }

  private static boolean isSignedNumber(String text) {
    for (int i = 0; i < text.length(); i++) {
      if ("0123456789+-.eE".indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    try {
      return Double.isFinite(Double.parseDouble(text));
    } catch (NumberFormatException e) {
      return false;
    }
  }
}
