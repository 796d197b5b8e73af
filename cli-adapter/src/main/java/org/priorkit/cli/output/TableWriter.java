package org.priorkit.cli.output;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.priorkit.cli.result.Answers;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Fact;
import org.priorkit.cli.result.Grid;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.SideBySide;
import org.priorkit.cli.result.Value;

/** Prints a result for a person: the facts, and then each other section after a blank line. */
final class TableWriter {
  private TableWriter() {}

  static void write(List<Section> result, Sheet out) {
    String gap = facts(result, out) ? "\n" : "";
    for (Section section : result) {
      if (section instanceof Grid grid) {
        out.print(gap);
        grid(grid, out);
        gap = "\n";
      } else if (section instanceof Estimates estimates) {
        out.print(gap);
        EstimatesTable.write(estimates, out);
        gap = "\n";
      } else if (section instanceof SideBySide priors) {
        new ComparisonTable(priors, out).write();
      }
    }
    List<Answers.Answer> answers = Answers.in(result);
    if (!answers.isEmpty()) {
      out.print(gap);
      RowText value = (row, into) -> answer(answers.get(row), into);
      out.table(
          List.of(text("", row -> answers.get(row).label()), new Columns.Column("", true, value)),
          answers.size());
    }
  }

  static void answer(Answers.Answer answer, Buffer into) {
    Rounding.significant(answer.value(), into);
    if (answer.error() > 0) {
      Rounding.add(
              answer.error(), Rounding.places(answer.error()) - 1, into.add(" (from draws; error "))
          .add(')');
    }
  }

  private static boolean facts(List<Section> result, Sheet out) {
    var labels = new ArrayList<String>();
    var lines = new ArrayList<String>();
    for (Section section : result) {
      if (section instanceof Fact fact) {
        for (String line : fact.shown()) {
          labels.add(fact.key().replace('_', ' '));
          lines.add(line);
        }
      }
    }
    if (!lines.isEmpty()) {
      out.table(List.of(text("", labels::get), text("", lines::get)), lines.size());
    }
    return !lines.isEmpty();
  }

  private static void grid(Grid grid, Sheet out) {
    var columns = new ArrayList<Columns.Column>();
    for (int i = 0; i < grid.columns().size(); i++) {
      int column = i;
      String name =
          i == 0 && grid.columns().get(0).equals("name") ? grid.key() : grid.columns().get(i);
      columns.add(
          new Columns.Column(
              name.replace('_', ' '),
              !grid.rows().isEmpty() && grid.rows().get(0).get(i) instanceof Value.Real,
              (row, into) -> cell(grid.rows().get(row).get(column), into)));
    }
    out.table(columns, grid.rows().size());
  }

  private static void cell(Value value, Buffer into) {
    if (value instanceof Value.Text text) {
      into.add(Harmless.text(text.text()));
    } else if (value instanceof Value.Real real) {
      Rounding.significant(real.number(), into);
    }
  }

  static Columns.Column text(String title, IntFunction<String> text) {
    return new Columns.Column(
        title, false, (row, into) -> into.add(Harmless.text(text.apply(row))));
  }
}
