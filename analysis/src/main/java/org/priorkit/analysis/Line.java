package org.priorkit.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Landmark;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;

/**
 * Integrals along the line X = slope × Y + shift. Where the line leaves the range of X, its tail is
 * 0 or 1, so quadrature covers only the stretch between and meets any singularity at an end.
 *
 * @param x the distribution of X
 * @param given the distribution of X for each value of Y
 * @param y the distribution of Y
 */
record Line(
    Univariate x, DoubleFunction<Univariate> given, Univariate y, double slope, double shift) {
  /** P(Y is between from and to, and X is above the line, or else below it). */
  double probability(double from, double to, boolean above) {
    double lower = Math.max(from, y.space().lower());
    double upper = Math.min(to, y.space().upper());
    if (!(lower < upper)) {
      return 0;
    }
    double start = Math.max(lower, Math.min(upper, edge(-1)));
    double end = Math.max(lower, Math.min(upper, edge(1)));
    double certain = above == (slope >= 0) ? between(lower, start) : between(end, upper);
    if (!(start < end)) {
      return certain;
    }
    try {
      return certain + tails(new Range(start, end), above);
    } catch (RefusalException refusal) {
      return certain + byParts(start, end, above).orElseThrow(() -> refusal);
    }
  }

  /** The least (side −1) or greatest y at which the line is inside the range of X. */
  private double edge(int side) {
    double end = (side > 0) == (slope >= 0) ? x.space().upper() : x.space().lower();
    return end == shift && slope == 0
        ? side * Double.POSITIVE_INFINITY
        : (end - shift) / (slope + 0.0);
  }

  private double between(double lower, double upper) {
    if (!(lower < upper)) {
      return 0;
    }
    return y.cdf(lower) < 0.5
        ? y.cdf(upper) - y.cdf(lower)
        : y.probabilityAbove(lower) - y.probabilityAbove(upper);
  }

  private double tails(Range range, boolean above) {
    List<Landmark> marks = landmarks();
    double resolution = 1e-12 * x.landmarks().get(0).width();
    return Quadrature.mass(
        range, at -> y.logDensity(at) + Math.log(tail(at, above, resolution)), marks);
  }

  /**
   * A tail of X at the line. Where rounding moves that point much, a first-order step moves it
   * back.
   */
  private double tail(double at, boolean above, double resolution) {
    Univariate law = given.apply(at);
    double point = Math.fma(slope, at, shift);
    double tail = above ? law.probabilityAbove(point) : law.cdf(point);
    if (Math.ulp(point) > resolution && tail > 0 && tail < 1) {
      double lost =
          Math.abs(shift) < Math.abs(at)
              ? Math.fma(slope, at, -point) + shift
              : Math.fma(slope, at, shift - point);
      double change = (above ? -lost : lost) * law.density(point) / tail;
      tail *= Math.abs(change) < 1 ? Math.exp(change) : 1;
    }
    return tail;
  }

  /**
   * With tiny shapes, mass lies beyond the doubles, where quadrature needs a pure power of y. A
   * tail near 1 is none, so the half where it is near 1 is integrated by parts: ∫ f(y) S(x) = [F S]
   * + ∫ F f(x). This serves independent numbers whose ranges start together.
   */
  private OptionalDouble byParts(double start, double end, boolean above) {
    if (!(slope > 0
        && shift == 0
        && start == y.space().lower()
        && (above || end == y.space().upper()))) {
      return OptionalDouble.empty();
    }
    double split =
        Double.isFinite(end)
            ? (start + end) / 2
            : Math.max(y.landmarks().get(0).center(), start + y.landmarks().get(0).width());
    var low = new Range(start, split);
    var high = new Range(split, end);
    DoubleUnaryOperator other = at -> above ? y.cdf(at) : y.probabilityAbove(at);
    double swapped =
        Quadrature.mass(
            above ? low : high,
            at -> x.logDensity(slope * at) + Math.log(slope * other.applyAsDouble(at)),
            landmarks());
    return OptionalDouble.of(
        tails(above ? high : low, above)
            + other.applyAsDouble(split) * tail(split, above, 1)
            + swapped);
  }

  /** ∫ f(y) f(x) exp(logWeight(y)) dy along the line, for Y between from and to. */
  double density(double from, double to, DoubleUnaryOperator logWeight) {
    double start = Math.max(Math.max(from, y.space().lower()), edge(-1));
    double end = Math.min(Math.min(to, y.space().upper()), edge(1));
    return start < end
        ? Quadrature.mass(
            new Range(start, end),
            at ->
                y.logDensity(at)
                    + given.apply(at).logDensity(Math.fma(slope, at, shift))
                    + logWeight.applyAsDouble(at),
            landmarks())
        : 0;
  }

  private List<Landmark> landmarks() {
    var marks = new ArrayList<>(y.landmarks());
    for (Landmark mark : x.landmarks()) {
      marks.add(new Landmark((mark.center() - shift) / slope, mark.width() / Math.abs(slope)));
    }
    return marks;
  }
}
