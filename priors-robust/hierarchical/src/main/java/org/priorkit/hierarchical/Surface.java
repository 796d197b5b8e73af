package org.priorkit.hierarchical;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.numeric.Chebyshev;

/**
 * A cheap stand-in for a log likelihood that costs a pass over many groups. Over the box that holds
 * the posterior it is a product of Chebyshev polynomials, on cells that are halved where they do
 * not fit.
 */
final class Surface {
  /** The box reaches this far below the posterior's peak, as a log. */
  private static final double DEPTH = 40;

  private static final int SIZE = Chebyshev.POINTS;

  private final DoubleBinaryOperator exact;
  private final double tolerance;
  private final double peak;
  private final Cell root;

  /** Walks the posterior's ridge both ways in v to find the box. */
  Surface(Plane plane, DoubleBinaryOperator exact) {
    this.exact = exact;
    this.tolerance = plane.noise;
    this.peak = exact.applyAsDouble(plane.location.center(), plane.start);
    double top = plane.peak(plane.start, plane.location).orElseThrow().rough();
    double[] u = {
      plane.location.center() - 10 * plane.location.width(),
      plane.location.center() + 10 * plane.location.width()
    };
    double[] v = new double[2];
    for (int side = 0; side < 2; side++) {
      double drop = 0;
      for (double step = plane.location.width();
          drop < DEPTH && step < 1000;
          step *= Math.min(4, 1.1 * Math.sqrt(DEPTH / Math.max(drop, 0.01)) + 0.1)) {
        v[side] = plane.start + (2 * side - 1) * step;
        Optional<Peak> slice = plane.peak(v[side], plane.location);
        drop = slice.map(found -> top - found.rough()).orElse(DEPTH);
        if (drop < DEPTH) {
          Landmark bulk = slice.orElseThrow().landmark();
          double reach = (1 + 1.2 * Math.sqrt(2 * (DEPTH - drop))) * bulk.width();
          u =
              new double[] {
                Math.min(u[0], bulk.center() - reach), Math.max(u[1], bulk.center() + reach)
              };
        }
      }
    }
    root = new Cell(new Range(u[0], u[1]), new Range(v[0], v[1]), 0);
  }

  /** The log likelihood. Outside the box it falls steeply from the nearest edge. */
  double at(double u, double v) {
    double insideU = Math.max(root.u.lower(), Math.min(root.u.upper(), u));
    double insideV = Math.max(root.v.lower(), Math.min(root.v.upper(), v));
    double outside =
        Math.abs(u - insideU) / (root.u.upper() - root.u.lower())
            + Math.abs(v - insideV) / (root.v.upper() - root.v.lower());
    return root.content.get().applyAsDouble(insideU, insideV) - 4 * DEPTH * outside * (1 + outside);
  }

  private final class Cell {
    final Range u;
    final Range v;
    final int depth;
    final Lazy<DoubleBinaryOperator> content = new Lazy<>(this::fit);

    Cell(Range u, Range v, int depth) {
      this.u = u;
      this.v = v;
      this.depth = depth;
    }

    private DoubleBinaryOperator fit() {
      double[][] values = new double[SIZE][SIZE];
      Parallel.forEach(
          SIZE * SIZE,
          k ->
              values[k / SIZE][k % SIZE] =
                  exact.applyAsDouble(
                          Chebyshev.point(u.lower(), u.upper(), k / SIZE),
                          Chebyshev.point(v.lower(), v.upper(), k % SIZE))
                      - peak);
      var rows = new Chebyshev[SIZE];
      double[] errors = new double[2];
      for (int i = 0; i < SIZE; i++) {
        int index = i;
        rows[i] = new Chebyshev(v.lower(), v.upper(), values[i]);
        double[] column = Arrays.stream(values).mapToDouble(row -> row[index]).toArray();
        errors[0] = Math.max(errors[0], new Chebyshev(u.lower(), u.upper(), column).error());
        errors[1] = Math.max(errors[1], rows[i].error());
      }
      double top = Arrays.stream(values).flatMapToDouble(Arrays::stream).max().orElseThrow();
      double allowed = tolerance * Math.exp(Math.max(0, Math.min(14, -top - DEPTH)));
      if (Math.max(errors[0], errors[1]) < allowed) {
        return (x, y) -> {
          double[] across = new double[SIZE];
          Arrays.setAll(across, i -> rows[i].at(y));
          return peak + new Chebyshev(u.lower(), u.upper(), across).at(x);
        };
      }
      if (depth == 12) {
        return exact;
      }
      boolean alongU = errors[0] > errors[1];
      Range cut = alongU ? u : v;
      double middle = (cut.lower() + cut.upper()) / 2;
      List<Cell> halves =
          Stream.of(new Range(cut.lower(), middle), new Range(middle, cut.upper()))
              .map(half -> new Cell(alongU ? half : u, alongU ? v : half, depth + 1))
              .toList();
      return (x, y) ->
          halves.get((alongU ? x : y) < middle ? 0 : 1).content.get().applyAsDouble(x, y);
    }
  }
}
