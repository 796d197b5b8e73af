package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.numeric.Roots;

/** A curve r → (u, v) in the hyperparameters' plane, along which p and q are monotone. */
record Curve(
    DoubleUnaryOperator u, DoubleUnaryOperator v, DoubleUnaryOperator p, DoubleUnaryOperator q) {
  static Curve of(Population population, DoubleUnaryOperator u, DoubleUnaryOperator v) {
    return new Curve(
        u,
        v,
        r -> population.p(u.applyAsDouble(r), v.applyAsDouble(r)),
        r -> population.q(u.applyAsDouble(r), v.applyAsDouble(r)));
  }

  static Curve slice(Population population, double v) {
    return of(population, u -> u, u -> v);
  }

  /** Where p (axis 0) or q is x. Far along it, u and v would lose x to rounding. */
  static Curve level(Population population, int axis, double x) {
    return axis == 0
        ? new Curve(q -> population.u(x, q), q -> population.v(x, q), q -> x, q -> q)
        : new Curve(p -> population.u(p, x), p -> population.v(p, x), p -> p, p -> x);
  }

  boolean isSlice() {
    return v.applyAsDouble(0) == v.applyAsDouble(1);
  }

  /** Where it meets the hyperpriors' landmarks. */
  List<Landmark> landmarks(Hyperprior prior) {
    var marks = new ArrayList<Landmark>();
    for (int axis = 0; axis < 2; axis++) {
      for (Landmark mark : axis == 0 ? prior.firstMarks() : prior.secondMarks()) {
        where(axis == 0 ? p : q, mark.center() - mark.width(), mark.center() + mark.width())
            .ifPresent(
                range ->
                    marks.add(
                        new Landmark(
                            (range.lower() + range.upper()) / 2,
                            (range.upper() - range.lower()) / 2)));
      }
    }
    return marks;
  }

  /** The part of it that lies inside the hyperprior's rectangle. */
  Optional<Range> range(Hyperprior prior) {
    Optional<Range> first = where(p, prior.first().lower(), prior.first().upper());
    Optional<Range> second = where(q, prior.second().lower(), prior.second().upper());
    if (first.isEmpty() || second.isEmpty()) {
      return Optional.empty();
    }
    return between(
        Math.max(first.get().lower(), second.get().lower()),
        Math.min(first.get().upper(), second.get().upper()));
  }

  private static Optional<Range> between(double lower, double upper) {
    boolean room =
        lower < upper
            && (Double.isInfinite(upper - lower)
                || upper - lower > 1e-11 * Math.max(Math.abs(lower), Math.abs(upper)));
    return room ? Optional.of(new Range(lower, upper)) : Optional.empty();
  }

  /** The r at which a monotone function lies between two values. */
  private static Optional<Range> where(DoubleUnaryOperator monotone, double least, double most) {
    if (Double.isInfinite(least) && Double.isInfinite(most)) {
      return Optional.of(Range.REAL);
    }
    double left = monotone.applyAsDouble(-1e150);
    double right = monotone.applyAsDouble(1e150);
    if (Math.max(left, right) < least || Math.min(left, right) > most) {
      return Optional.empty();
    }
    double[] ends = {left, right};
    for (int i = 0; i < 2; i++) {
      double bound = Math.max(least, Math.min(most, ends[i]));
      ends[i] =
          bound == ends[i]
              ? (2 * i - 1) * Double.POSITIVE_INFINITY
              : Roots.between(
                  r -> monotone.applyAsDouble(r) - bound,
                  -1e150,
                  left - bound,
                  1e150,
                  right - bound,
                  0);
    }
    return between(ends[0], ends[1]);
  }
}
