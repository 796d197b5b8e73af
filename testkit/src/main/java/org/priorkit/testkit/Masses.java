package org.priorkit.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Univariate;

/**
 * A density as point masses, by an adaptive Lobatto rule that shares no code with Priorkit's
 * quadrature. Quantiles only say where to cut the range. The tails supply just the mass beyond the
 * outermost cuts: about 1e-12, unless doubles are too coarse there.
 */
final class Masses {
  private static final double INNER = Math.sqrt(3.0 / 7);
  private static final double[] NODES = {-1, -INNER, 0, INNER, 1};
  private static final double[] WEIGHTS = {1 / 10.0, 49 / 90.0, 32 / 45.0, 49 / 90.0, 1 / 10.0};
  private static final double[] LEVELS = {1e-12, 1e-9, 1e-6, 1e-3, 0.025, 0.1, 0.3, 0.5};
  private static final double FAR = 1e100;

  /** A mass at x, in the piece that ends at the cut {@code end}. */
  private record Point(double x, double mass, double end) {}

  private final Univariate law;
  private final NavigableSet<Double> cuts = new TreeSet<>();
  private final List<Point> points = new ArrayList<>();

  Masses(Univariate law) {
    this.law = law;
    for (double p : LEVELS) {
      cut(law.quantile(p));
      cut(law.upperQuantile(p));
    }
    if (law.isDiscrete()) {
      double last = law.upperQuantile(1e-18);
      for (double k = law.quantile(1e-18); k <= last; k++) {
        points.add(new Point(k, law.density(k), k));
      }
      return;
    }
    double width = cuts.last() - cuts.first();
    extend(cuts.first(), -width, law.space().lower());
    extend(cuts.last(), width, law.space().upper());
    points.add(new Point(cuts.first(), law.cdf(cuts.first()), cuts.first()));
    for (double end : cuts.tailSet(cuts.first(), false)) {
      double start = cuts.headSet(end, false).last();
      refine(start, end, mass(rule(start, end, end)), end);
    }
    points.add(new Point(cuts.last(), law.probabilityAbove(cuts.last()), Double.MAX_VALUE));
  }

  private void cut(double x) {
    if (law.isDiscrete() || (Math.abs(x) > 1e-290 && Math.ulp(x) * law.density(x) < 1e-10)) {
      cuts.add(x);
    }
  }

  /** Doubles outward for as long as the tail adds to the variance. */
  private void extend(double from, double width, double limit) {
    for (double step = width; Double.isInfinite(limit) && Math.abs(step) < FAR; step *= 2) {
      cuts.add(from + step);
      if (law.density(from + step) * Math.abs(step) * Math.pow(step / width, 2) < 1e-40) {
        return;
      }
    }
  }

  private List<Point> rule(double from, double to, double end) {
    double half = (to - from) / 2;
    var nodes = new ArrayList<Point>();
    for (int i = 0; i < NODES.length; i++) {
      double x = Math.min(to, from + half * (1 + NODES[i]));
      nodes.add(new Point(x, half * WEIGHTS[i] * law.density(x), end));
    }
    return nodes;
  }

  private static double mass(List<Point> points) {
    return points.stream().mapToDouble(Point::mass).sum();
  }

  private void refine(double from, double to, double whole, double end) {
    double middle = (from + to) / 2;
    List<Point> left = rule(from, middle, end);
    List<Point> right = rule(middle, to, end);
    double halves = mass(left) + mass(right);
    if (Math.abs(halves - whole) > 1e-8 * halves + 1e-24 && to - from > 1024 * Math.ulp(middle)) {
      refine(from, middle, mass(left), end);
      refine(middle, to, mass(right), end);
    } else {
      points.addAll(left);
      points.addAll(right);
    }
  }

  /** The places at which {@link #upTo} and {@link #above} are known. */
  NavigableSet<Double> cuts() {
    return cuts;
  }

  double upTo(double cut) {
    return mass(points.stream().filter(point -> point.end <= cut).toList());
  }

  double above(double cut) {
    return mass(points.stream().filter(point -> point.end > cut).toList());
  }

  double total() {
    return mass(points);
  }

  /** ∫ f(x) density(x) dx. */
  double expectation(DoubleUnaryOperator f) {
    return points.stream().mapToDouble(point -> point.mass * f.applyAsDouble(point.x)).sum();
  }

  /** Whether the farthest reaches add nothing to the moment of this order. */
  boolean converges(int order) {
    return expectation(x -> Math.abs(x) > FAR / 1e10 ? Math.pow(Math.abs(x), order) : 0)
        <= 1e-12 * expectation(x -> Math.pow(Math.abs(x), order));
  }
}
