package org.priorkit.hierarchical;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.numeric.Chebyshev;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;

/**
 * A cheap stand-in for a log likelihood that costs a pass over the groups. Over the box that holds
 * the posterior it is a product of Chebyshev polynomials, on cells that are halved where they do
 * not fit.
 *
 * <p>The box is drawn in coordinates that keep the cells few. One is u in units of its rough sd at
 * each v. The other is w = log(1 + exp(v − knee)), which folds the endless way to complete pooling
 * into a short stretch: below the knee, no group can tell the population from a point.
 */
final class Surface {
  /** The box reaches this far below the posterior's peak, as a log. */
  private static final double DEPTH = 40;

  /** Where the likelihood itself serves outside, the box ends this far above the mode in v. */
  private static final double REACH = 6;

  private static final int SIZE = Chebyshev.POINTS;

  private final DoubleBinaryOperator exact;
  private final boolean exactOutside;
  private final double tolerance;
  private final double peak;
  private final double center;
  private final double knee;

  /** The rough variance of u is fixed + growing × exp(v − knee). */
  private final double fixed;

  private final double growing;
  private final Cell root;

  /**
   * Walks the posterior's ridge both ways in v to find the box.
   *
   * @param exactOutside whether the groups are few enough to be summed beyond the box
   */
  Surface(Plane plane, DoubleBinaryOperator exact, Sample sample, boolean exactOutside) {
    this.exact = exact;
    this.exactOutside = exactOutside;
    tolerance = plane.noise;
    center = plane.location.center();
    peak = exact.applyAsDouble(center, plane.start);
    double sharpest = 1;
    for (Datum datum : sample.data()) {
      sharpest = Math.min(sharpest, plane.population.estimate(datum).width());
    }
    knee = plane.start + 2 * Math.log(sharpest / plane.population.width(center, plane.start));
    growing = sharpest * sharpest / sample.groups();
    double variance = plane.location.width() * plane.location.width();
    fixed = Math.max(growing, variance - growing * Math.exp(plane.start - knee));

    double top = plane.peak(plane.start, plane.location).orElseThrow().rough();
    double lowest = -10 * plane.location.width() / scale(plane.start);
    double highest = -lowest;
    double[] ends = new double[2];
    for (int side = 0; side < 2; side++) {
      double most = side == 1 && exactOutside ? REACH : 1000;
      double drop = 0;
      for (double step = Math.min(plane.location.width(), 1), last = 0;
          drop < DEPTH && last < most;
          step *= Math.min(4, 1.1 * Math.sqrt(DEPTH / Math.max(drop, 0.01)) + 0.1)) {
        last = Math.min(step, most);
        double v = plane.start + (2 * side - 1) * last;
        ends[side] = LogSpace.softplus(v - knee);
        Optional<Peak> slice = plane.peak(v, plane.location);
        drop = slice.map(found -> top - found.rough()).orElse(DEPTH);
        if (drop < DEPTH) {
          Landmark bulk = slice.orElseThrow().landmark();
          double reach = (1 + 1.2 * Math.sqrt(2 * (DEPTH - drop))) * bulk.width();
          lowest = Math.min(lowest, (bulk.center() - reach - center) / scale(v));
          highest = Math.max(highest, (bulk.center() + reach - center) / scale(v));
        }
      }
    }
    // A box that reaches well below the knee takes in all the rest.
    Range w = new Range(ends[0] < 0.01 * ends[1] ? 0 : ends[0], Math.max(ends[1], 1e-6));
    root = new Cell(new Range(lowest, highest), w, 0);
  }

  private double scale(double v) {
    return Math.sqrt(fixed + growing * Math.exp(Math.min(600, v - knee)));
  }

  private double exactAt(double z, double w) {
    double v = knee + Math.max(-60, w + Math.log(-Elementary.expm1(-w)));
    return exact.applyAsDouble(center + z * scale(v), v);
  }

  /** The log likelihood. Outside the box it is exact, or falls steeply from the nearest edge. */
  double at(double u, double v) {
    double z = (u - center) / scale(v);
    double w = LogSpace.softplus(v - knee);
    double insideZ = Math.max(root.z.lower(), Math.min(root.z.upper(), z));
    double insideW = Math.max(root.w.lower(), Math.min(root.w.upper(), w));
    double outside =
        Math.abs(z - insideZ) / (root.z.upper() - root.z.lower())
            + Math.abs(w - insideW) / (root.w.upper() - root.w.lower());
    return outside != 0 && exactOutside
        ? exact.applyAsDouble(u, v)
        : root.content.get().applyAsDouble(insideZ, insideW) - 4 * DEPTH * outside * (1 + outside);
  }

  private final class Cell {
    final Range z;
    final Range w;
    final int depth;
    final Lazy<DoubleBinaryOperator> content = new Lazy<>(this::fit);

    Cell(Range z, Range w, int depth) {
      this.z = z;
      this.w = w;
      this.depth = depth;
    }

    private DoubleBinaryOperator fit() {
      double[][] values = new double[SIZE][SIZE];
      Parallel.forEach(
          SIZE * SIZE,
          k ->
              values[k / SIZE][k % SIZE] =
                  exactAt(
                          Chebyshev.point(z.lower(), z.upper(), k / SIZE),
                          Chebyshev.point(w.lower(), w.upper(), k % SIZE))
                      - peak);
      double[] errors = new double[2];
      double top = Double.NEGATIVE_INFINITY;
      for (int i = 0; i < SIZE; i++) {
        double[] column = new double[SIZE];
        for (int j = 0; j < SIZE; j++) {
          column[j] = values[j][i];
          top = Math.max(top, column[j]);
        }
        errors[0] = Math.max(errors[0], new Chebyshev(0, 1, column).error());
        errors[1] = Math.max(errors[1], new Chebyshev(0, 1, values[i]).error());
      }
      double allowed = tolerance * Math.exp(Math.max(0, Math.min(14, -top - DEPTH)));
      if (Math.max(errors[0], errors[1]) < allowed) {
        return (x, y) -> peak + interpolate(values, x, y);
      }
      if (depth == (exactOutside ? 6 : 12)) {
        return Surface.this::exactAt;
      }
      boolean alongZ = errors[0] > errors[1];
      Range cut = alongZ ? z : w;
      double middle = (cut.lower() + cut.upper()) / 2;
      List<Cell> halves =
          Stream.of(new Range(cut.lower(), middle), new Range(middle, cut.upper()))
              .map(half -> new Cell(alongZ ? half : z, alongZ ? w : half, depth + 1))
              .toList();
      return (x, y) ->
          halves.get((alongZ ? x : y) < middle ? 0 : 1).content.get().applyAsDouble(x, y);
    }

    private double interpolate(double[][] values, double x, double y) {
      double[] down = Chebyshev.cardinals(z.lower(), z.upper(), x);
      double[] across = Chebyshev.cardinals(w.lower(), w.upper(), y);
      double sum = 0;
      for (int i = 0; i < SIZE; i++) {
        double[] row = values[i];
        double part = 0;
        for (int j = 0; j < SIZE; j++) {
          part += across[j] * row[j];
        }
        sum += down[i] * part;
      }
      return sum;
    }
  }
}
