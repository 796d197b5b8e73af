package org.priorkit.cli.output;

import java.util.ArrayList;
import java.util.List;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Figure;
import org.priorkit.core.Univariate;

/**
 * One parameter under each prior that has it: a line of figures and a strip for each.
 *
 * @param lines the priors' lines
 */
record Panel(List<Line> lines) {
  private static final int FEWEST_CELLS = 16;
  private static final int MOST_CELLS = 48;

  /**
   * The parameter under one prior.
   *
   * @param prior the prior's place in the comparison
   * @param estimates its estimates
   * @param row the parameter's row in them
   */
  record Line(int prior, Estimates estimates, int row) {
    double figure(Figure figure) {
      return estimates.figure(row, figure);
    }

    double sd() {
      return Double.isNaN(figure(Figure.SD)) ? 0 : figure(Figure.SD);
    }

    double spread() {
      return EstimatesTable.spread(estimates, row);
    }
  }

  /** The parameter's name. */
  String name() {
    return lines.get(0).estimates().name(lines.get(0).row());
  }

  /** How far apart the medians lie, against the first prior's interval. */
  double difference() {
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (Line line : lines) {
      least = Math.min(least, line.figure(Figure.MEDIAN));
      most = Math.max(most, line.figure(Figure.MEDIAN));
    }
    double width = lines.get(0).figure(Figure.UPPER) - lines.get(0).figure(Figure.LOWER);
    return most > least ? (most - least) / width : 0;
  }

  /** Prints the panel, given each prior's tag. */
  void write(List<String> tags, Sheet out) {
    int size = lines.size();
    var columns = new ArrayList<Columns.Column>();
    columns.add(
        TableWriter.text(
            Harmless.text(name()), at -> at < size ? tags.get(lines.get(at).prior()) : ""));
    // A spike against zero is no reason for more places: small numbers keep two digits anyway.
    double widest = lines.stream().mapToDouble(Line::spread).max().orElseThrow();
    double narrowest =
        lines.stream()
            .mapToDouble(line -> Math.max(line.spread(), Math.min(line.sd(), widest)))
            .min()
            .orElseThrow();
    int places = Rounding.places(narrowest);
    for (Figure figure : Figure.ALL) {
      columns.add(new Columns.Column(figure.key(), true, (at, to) -> cell(at, figure, places, to)));
    }
    // A strip has a cell for an arrow at each end.
    int room = Page.WIDTH - Columns.width(columns, size) - 2;
    List<Univariate> laws = lines.stream().map(line -> line.estimates().law(line.row())).toList();
    var axis = new Axis(laws, Math.max(FEWEST_CELLS, Math.min(MOST_CELLS, room)));
    var strips = new ArrayList<String>();
    if (out instanceof Sheet.Terminal && axis.isDrawable()) {
      laws.forEach(law -> strips.add(axis.strip(law)));
      strips.addAll(axis.lines());
      columns.add(TableWriter.text(" posterior", strips::get));
    }
    out.print("\n");
    out.table(columns, Math.max(size, strips.size()));
    if (lines.stream().anyMatch(line -> line.estimates().isDrawn(line.row()))) {
      out.print("These figures come from draws. JSON and CSV give their errors.\n");
    }
    if (lines.stream().anyMatch(Panel::isSplit)) {
      out.print("A highest-density set is in pieces; lower and upper are its outer ends.\n");
    }
  }

  private static boolean isSplit(Line line) {
    return line.estimates().rule().highestDensity()
        && line.estimates().pieces(line.row()).length > 2;
  }

  /** The narrowest posterior sets the places, but a far wider one shows at most one digit more. */
  private void cell(int at, Figure figure, int places, Buffer into) {
    if (at >= lines.size()) {
      return;
    }
    Line line = lines.get(at);
    if (line.estimates().isDiscrete(line.row()) && figure != Figure.MEAN && figure != Figure.SD) {
      into.exact(line.figure(figure));
    } else {
      Rounding.add(line.figure(figure), Math.min(places, Rounding.places(line.spread()) + 1), into);
    }
  }
}
