package org.priorkit.cli.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Figure;
import org.priorkit.core.Fit;
import org.priorkit.core.Integral;
import org.priorkit.core.Interval;
import org.priorkit.core.Kernel;
import org.priorkit.core.Quantity;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.data.Statistic;

/** Each group's posterior beside its raw estimate, which shows how far the prior moved it. */
final class Forest {
  private static final int MOST_GROUPS = 40;
  private static final int ROW = 19;
  private static final int LONGEST_NAME = 24;
  private static final int SEARCH_STEPS = 100;

  private Forest() {}

  private record Row(String name, double lower, double median, double upper, OptionalDouble raw) {}

  /** The plot of the quantity with this index. The estimates are those of the fit. */
  static <S extends Statistic<S>, P> Plot of(Fit<S, P> fit, Estimates estimates, int index) {
    Quantity<P> quantity = fit.likelihood().quantities().get(index);
    int groups = fit.data().size();
    int perGroup = estimates.rows().groupRows() / groups;
    double[] medians = new double[groups];
    Arrays.setAll(medians, group -> estimates.figure(group * perGroup + index, Figure.MEDIAN));
    List<Integer> ranked =
        IntStream.range(0, groups)
            .boxed()
            .sorted(Comparator.comparingDouble(g -> -medians[g]))
            .toList();
    int shown = Math.min(groups, MOST_GROUPS);
    var rows = new ArrayList<Row>();
    for (int i = 0; i < shown; i++) {
      int group = ranked.get((int) ((long) i * (groups - 1) / Math.max(1, shown - 1)));
      int row = group * perGroup + index;
      rows.add(
          new Row(
              estimates.group(row),
              estimates.figure(row, Figure.LOWER),
              medians[group],
              estimates.figure(row, Figure.UPPER),
              raw(fit.likelihood().kernel(fit.data().statistics().get(group)), quantity)));
    }
    String caption =
        shown == groups
            ? "The groups, in order of posterior median."
            : shown
                + " of the "
                + groups
                + " groups, evenly spaced in order of posterior median,"
                + " from the highest to the lowest.";
    String level = Numbers.rounded(100 * estimates.rule().level(), 15);
    return draw(quantity.parameter().toString(), rows, level, caption);
  }

  /** Where a likelihood of one parameter peaks, by ternary search over its mass. */
  private static <P> OptionalDouble raw(Kernel<P> likelihood, Quantity<P> quantity) {
    if (!(likelihood.space() instanceof Range
        && likelihood.integrate() instanceof Integral.Finite<P> finite
        && finite.distribution() instanceof Univariate law)) {
      return OptionalDouble.empty();
    }
    Interval bracket = law.interval(1 - 1e-6);
    double low = bracket.lower();
    double high = bracket.upper();
    // A likelihood with no peak inside its range, as that of no trials, is flat or highest at an
    // end.
    if (law.logDensity(low) == law.logDensity(law.median())
        && law.logDensity(low) == law.logDensity(high)) {
      return OptionalDouble.empty();
    }
    for (int i = 0; i < SEARCH_STEPS; i++) {
      double third = (high - low) / 3;
      if (law.logDensity(low + third) < law.logDensity(high - third)) {
        low += third;
      } else {
        high -= third;
      }
    }
    return OptionalDouble.of(quantity.value().applyAsDouble(likelihood.space().type().cast(low)));
  }

  private static Plot draw(String parameter, List<Row> rows, String level, String caption) {
    double[] ends =
        rows.stream()
            .flatMapToDouble(
                row -> DoubleStream.concat(DoubleStream.of(row.lower, row.upper), row.raw.stream()))
            .sorted()
            .toArray();
    double margin = (ends[ends.length - 1] - ends[0]) / 30;
    var axis = new Axis(parameter, ends[0] - margin, ends[ends.length - 1] + margin);
    int longest = rows.stream().mapToInt(row -> row.name.length()).max().orElseThrow();
    int left = Math.max(76, 16 + 9 * Math.min(LONGEST_NAME, longest));
    var svg = new Svg(axis, left, Svg.TOP + ROW * (rows.size() + 1));
    svg.text("end heading", left - 8, Svg.TOP - 4, "group");
    double y = Svg.TOP;
    for (Row row : rows) {
      y += ROW;
      svg.text("end", left - 8, y + 4, Svg.shortened(row.name, LONGEST_NAME));
      svg.line("line s0", svg.x(row.lower), y, svg.x(Math.min(axis.upper(), row.upper)), y);
      if (row.raw.isPresent()) {
        double x = svg.x(row.raw.getAsDouble());
        svg.line("shift", x, y - 5, svg.x(row.median), y);
        svg.dot("raw", x, y - 5);
      }
      svg.dot("point", svg.x(row.median), y);
    }
    String dot = "\" cx=\"22\" cy=\"6\" r=\"3.5\"/>";
    String legend =
        Plot.key(
            "<path class=\"line s0\" d=\"M0,6H44\"/><circle class=\"point" + dot,
            "posterior median and " + level + "% interval");
    boolean raw = rows.stream().anyMatch(row -> row.raw.isPresent());
    return new Plot(
        svg.element(parameter + " by group"),
        legend
            + (raw
                ? Plot.key("<circle class=\"raw" + dot, "raw estimate (maximum likelihood)")
                : ""),
        caption + (raw ? " The step from the raw estimate to the median is the shrinkage." : ""));
  }
}
