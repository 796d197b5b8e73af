package org.priorkit.cli.output;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.priorkit.analysis.compare.Candidate;
import org.priorkit.analysis.compare.Conflict;
import org.priorkit.analysis.compare.PowerScaling;
import org.priorkit.cli.result.Answers;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Extra;
import org.priorkit.cli.result.Figure;
import org.priorkit.cli.result.Grid;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.SideBySide;
import org.priorkit.cli.result.Value;

/**
 * Prints the rows of a result as CSV. Highest-density sets add the column {@code pieces}. Answers
 * add the column {@code value}, and a row each. A result with no estimates prints its grids as one.
 * Several priors share one table, whose first column is {@code prior}.
 */
final class CsvWriter {
  /** The last columns of a comparison, which are the same in all of a prior's rows. */
  private static final String INFLUENCE =
      ",worth,least_conflict_p,prior_sensitivity,data_sensitivity,log_evidence";

  /** The bytes that call for quotes. Some spreadsheets split at semicolons and tabs. */
  private static final boolean[] QUOTED =
      Buffer.set(b -> b < ' ' || b == ',' || b == '"' || b == ';');

  /** The columns after the usual figures: all that any of the results has. */
  private final List<String> extras = new ArrayList<>();

  private boolean pieces;
  private boolean answered;
  private boolean drawn;

  private CsvWriter(List<List<Section>> results) {
    for (List<Section> result : results) {
      for (Estimates estimates : Section.all(Estimates.class, result)) {
        pieces = estimates.rule().highestDensity();
        for (Extra extra : estimates.extras()) {
          if (!extras.contains(extra.key())) {
            extras.add(extra.key());
          }
        }
      }
      for (Answers.Answer answer : Answers.in(result)) {
        answered = true;
        drawn |= answer.error() > 0;
      }
    }
  }

  static void write(List<Section> result, Output out) {
    List<SideBySide> compared = Section.all(SideBySide.class, result);
    if (!compared.isEmpty()) {
      SideBySide priors = compared.get(0);
      var writer = new CsvWriter(priors.results());
      writer.header(out.buffer().add("prior,"), INFLUENCE);
      for (int i = 0; i < priors.results().size(); i++) {
        Candidate<?, ?> prior = priors.comparison().candidates().get(i);
        Buffer lead = text(prior.label(), new Buffer()).add(',');
        writer.rows(lead, priors.results().get(i), influence(prior), out);
      }
    } else if (Section.all(Estimates.class, result).isEmpty()) {
      grids(Section.all(Grid.class, result), out.buffer());
    } else {
      var writer = new CsvWriter(List.of(result));
      writer.header(out.buffer(), "");
      writer.rows(new Buffer(), result, "", out);
    }
  }

  /** The cells of {@link #INFLUENCE}. */
  private static String influence(Candidate<?, ?> prior) {
    double none = Double.NaN;
    double[] figures = {
      prior.effectiveSampleSize().map(size -> size.preferred().orElse(none)).orElse(none),
      prior.conflicts().values().stream().mapToDouble(Conflict::p).min().orElse(none),
      prior.powerScaling().map(PowerScaling::prior).orElse(none),
      prior.powerScaling().map(PowerScaling::likelihood).orElse(none),
      prior.logEvidence().orElse(none)
    };
    var csv = new Buffer();
    for (double figure : figures) {
      csv.add(',').exact(figure);
    }
    return csv.toString();
  }

  private void header(Buffer csv, String last) {
    csv.add("parameter,group");
    for (Figure figure : Figure.ALL) {
      csv.add(',').add(figure.key());
    }
    for (String extra : extras) {
      csv.add(',').add(extra);
    }
    csv.add(pieces ? ",pieces" : "").add(drawn ? ",value,error" : answered ? ",value" : "");
    csv.add(last).add('\n');
  }

  /** Adds a result's rows, each after the same lead. With no estimates it has one, empty row. */
  private void rows(Buffer lead, List<Section> result, String last, Output out) {
    Buffer end = new Buffer().add(drawn ? ",," : answered ? "," : "").add(last).add('\n').trimmed();
    int commas = Figure.ALL.size() + extras.size() + (pieces ? 2 : 1);
    List<Estimates> found = Section.all(Estimates.class, result);
    if (found.isEmpty()) {
      out.buffer().add(lead).repeat(',', commas).add(end);
      return;
    }
    Estimates estimates = found.get(0);
    var own = new @Nullable Extra[extras.size()];
    for (Extra extra : estimates.extras()) {
      own[extras.indexOf(extra.key())] = extra;
    }
    var figures = new TwinText(estimates.rows(), (row, into) -> figures(estimates, row, into));
    Buffer[] starts =
        estimates.parameters().stream()
            .map(name -> text(name.toString(), new Buffer().add(lead)).add(',').trimmed())
            .toArray(Buffer[]::new);
    RowText whole =
        (row, into) ->
            row(estimates, row, figures, own, into.add(starts[estimates.rows().kind(row)]))
                .add(end);
    out.rows(estimates.size(), whole.using(List.of(figures)));
    for (Answers.Answer answer : Answers.in(result)) {
      Buffer csv = text(answer.label(), out.buffer().add(lead)).repeat(',', commas + 1);
      csv.exact(answer.value());
      (drawn ? csv.add(',').exact(answer.error()) : csv).add(last).add('\n');
    }
  }

  private Buffer row(
      Estimates estimates, int row, RowText figures, @Nullable Extra[] own, Buffer csv) {
    if (estimates.hasGroup(row)) {
      guard(csv.size(), csv.add(estimates.groups(), estimates.rows().group(row)));
    }
    figures.add(row, csv);
    for (Extra extra : own) {
      csv.add(',').exact(extra == null ? Double.NaN : extra.at(row));
    }
    if (pieces) {
      JsonWriter.pieces(estimates.pieces(row), csv.add(",\""));
      csv.add('"');
    }
    return csv;
  }

  private static void figures(Estimates estimates, int row, Buffer csv) {
    for (double figure : estimates.figures(row)) {
      csv.add(',').exact(figure);
    }
  }

  /**
   * The grids have the same columns, and if they are several, the first cell says which a row is
   * from.
   */
  private static void grids(List<Grid> grids, Buffer csv) {
    String gap = grids.size() > 1 ? "list," : "";
    for (String column : grids.get(0).columns()) {
      text(column, csv.add(gap));
      gap = ",";
    }
    csv.add('\n');
    for (Grid grid : grids) {
      for (List<Value> row : grid.rows()) {
        gap = grids.size() > 1 ? grid.key() + "," : "";
        for (Value value : row) {
          csv.add(gap);
          gap = ",";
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

  /** Adds a cell. */
  static Buffer text(String text, Buffer csv) {
    return guard(csv.size(), csv.add(text));
  }

  /**
   * Makes one cell of the text from this index on. An apostrophe goes before text that a
   * spreadsheet would run as a formula.
   */
  private static Buffer guard(int from, Buffer csv) {
    boolean quoted = csv.hasAny(from, QUOTED);
    byte first = from < csv.size() ? csv.at(from) : 0;
    boolean formula =
        first == '='
            || first == '+'
            || first == '-'
            || first == '@'
            || first == '\t'
            || first == '\r';
    if (!quoted && !formula) {
      return csv;
    }
    String text = csv.text(from);
    String safe = formula && !isSignedNumber(text) ? "'" + text : text;
    return csv.cut(from).add(quoted ? '"' + safe.replace("\"", "\"\"") + '"' : safe);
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
