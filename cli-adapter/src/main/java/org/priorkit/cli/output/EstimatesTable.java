package org.priorkit.cli.output;

import java.util.ArrayList;
import java.util.List;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Extra;
import org.priorkit.cli.result.Figure;

/** The estimates as a table, with each row rounded to suit its spread. */
final class EstimatesTable {
  private final Estimates estimates;

  /** The decimal places of each distinct row. */
  private final short[] places;

  private EstimatesTable(Estimates estimates) {
    this.estimates = estimates;
    places = new short[estimates.rows().distinct()];
    for (int i = 0; i < places.length; i++) {
      places[i] = (short) Rounding.places(spread(estimates, estimates.rows().first(i)));
    }
  }

  private int places(int row) {
    return places[estimates.rows().place(row)];
  }

  /** A row's sd, unless a heavy tail makes that far wider than the bulk, or leaves none. */
  static double spread(Estimates estimates, int row) {
    double bulk = (estimates.figure(row, Figure.UPPER) - estimates.figure(row, Figure.LOWER)) / 2;
    double sd = estimates.figure(row, Figure.SD);
    if (Double.isInfinite(bulk) && !Double.isFinite(sd)) {
      return Math.abs(estimates.figure(row, Figure.MEDIAN));
    }
    return sd <= bulk || bulk == 0 ? sd : bulk;
  }

  static void write(Estimates estimates, Sheet out) {
    out.table(new EstimatesTable(estimates).columns(), estimates.size());
  }

  private List<Columns.Column> columns() {
    var columns = new ArrayList<Columns.Column>();
    var names = new RowName(estimates);
    RowText name =
        (row, into) -> {
          int start = into.size();
          names.add(row, into);
          Harmless.guard(start, into);
        };
    columns.add(new Columns.Column("parameter", false, name));
    for (Figure figure : Figure.ALL) {
      columns.add(shared(figure.key(), true, (row, into) -> figure(row, figure, into)));
    }
    var errors = new ArrayList<Extra>();
    for (Extra extra : estimates.extras()) {
      if (extra.key().endsWith("_error")) {
        errors.add(extra);
      } else if (!extra.key().equals("draws")) {
        columns.add(
            new Columns.Column(
                extra.key().replace('_', ' '), true, (row, into) -> extra(extra, row, into)));
      }
    }
    if (!errors.isEmpty()) {
      columns.add(
          new Columns.Column("from draws", false, (row, into) -> largestError(errors, row, into)));
    }
    boolean split = false;
    boolean mixed = false;
    for (int place = 0; place < places.length; place++) {
      int row = estimates.rows().first(place);
      split |= estimates.rule().highestDensity() && estimates.pieces(row).length > 2;
      mixed |= estimates.weights(row).length > 0;
    }
    if (split) {
      columns.add(shared("pieces", false, this::pieces));
    }
    if (mixed) {
      columns.add(shared("weights after", false, this::weights));
    } else if (estimates.posterior(0).isPresent()) {
      RowText law = (row, into) -> into.add(Harmless.text(estimates.posterior(row).orElse("")));
      columns.add(shared("posterior", false, law));
    }
    return columns;
  }

  /** A column whose cell is the same for twin rows. */
  private Columns.Column shared(String title, boolean numeric, RowText cell) {
    return new Columns.Column(title, numeric, cell, estimates.rows());
  }

  private static void extra(Extra extra, int row, Buffer into) {
    if (extra.applies().test(row)) {
      Rounding.significant(extra.at(row), into);
    }
  }

  private static void largestError(List<Extra> errors, int row, Buffer into) {
    double largest =
        errors.stream()
            .mapToDouble(error -> error.at(row))
            .filter(error -> error > 0)
            .max()
            .orElse(0);
    if (largest > 0) {
      Rounding.add(largest, Rounding.places(largest) - 1, into.add("error up to "));
    }
  }

  private void figure(int row, Figure figure, Buffer into) {
    double number = estimates.figure(row, figure);
    if (figure == Figure.MEAN || figure == Figure.SD) {
      Rounding.add(number, places(row), into);
    } else {
      point(row, number, into);
    }
  }

  private Buffer point(int row, double x, Buffer into) {
    return estimates.isDiscrete(row) ? into.exact(x) : Rounding.add(x, places(row), into);
  }

  private void pieces(int row, Buffer into) {
    double[] ends = estimates.pieces(row);
    for (int i = 0; i < ends.length; i += 2) {
      point(row, ends[i], into.add(i == 0 ? "" : ", ")).add(" to ");
      point(row, ends[i + 1], into);
    }
  }

  private void weights(int row, Buffer into) {
    double[] weights = estimates.weights(row);
    for (int i = 0; i < weights.length; i++) {
      Rounding.significant(weights[i], into.add(i == 0 ? "" : ", "));
    }
  }
}
