package org.priorkit.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;

/**
 * Integrals along the line X = slope × Y + shift. Where the line leaves the range of X, its tail is
 * 0 or 1, so quadrature covers only the stretch between and meets any singularity at an end.
 *
 * @param x the distribution of X
 * @param given the distribution of X for each value of Y
 * @param y the distribution of Y
 * @param floor 0, or a probability below which tails need no relative accuracy
 */
record Line(
    Univariate x,
    DoubleFunction<Univariate> given,
    Univariate y,
    double slope,
    double shift,
    double floor) {
  /** P(Y is between from and to, and X is above the line, or else below it). */
  double probability(double from, double to, boolean above) {
    double lower = Math.max(from, y.space().lower());
    double upper = Math.min(to, y.space().upper());
    if (!(lower < upper)) {
      return 0;
    }
    double start = Math.max(lower, Math.min(upper, edge(-1)));
    double end = Math.max(lower, Math.min(upper, edge(1)));
    double certain = above == (slope >= 0) ? between(y, lower, start) : between(y, end, upper);
    double resolution = 1e-12 * x.landmarks().get(0).width();
    return certain + average(y, start, end, at -> tail(at, above, resolution), floor, landmarks());
  }

  /**
   * ∫ f(y) tail(y) dy between two points. The floor is added under the integral and taken off
   * after, so that quadrature need not follow the tail far below it.
   */
  static double average(
      Univariate y,
      double from,
      double to,
      DoubleUnaryOperator tail,
      double floor,
      List<Landmark> marks) {
    double within = floor > 0 ? between(y, from, to) : 0;
    if (!(from < to) || within < 1e-9 * floor) {
      return 0;
    }
    DoubleUnaryOperator logValue =
        at -> y.logDensity(at) + Math.log(floor + tail.applyAsDouble(at));
    return Poles.mass(new Range(from, to), logValue, marks, Poles.of(y)) - floor * within;
  }

  /** The least (side −1) or greatest y at which the line is inside the range of X. */
  private double edge(int side) {
    double end = (side > 0) == (slope >= 0) ? x.space().upper() : x.space().lower();
    return end == shift && slope == 0
        ? side * Double.POSITIVE_INFINITY
        : (end - shift) / (slope + 0.0);
  }

  private static double between(Univariate y, double lower, double upper) {
    if (!(lower < upper)) {
      return 0;
    }
    return y.cdf(lower) < 0.5
        ? y.cdf(upper) - y.cdf(lower)
        : y.probabilityAbove(lower) - y.probabilityAbove(upper);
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

  /** ∫ f(y) f(x) exp(logWeight(y)) dy along the line, for Y between from and to. */
  double density(double from, double to, DoubleUnaryOperator logWeight) {
    double start = Math.max(Math.max(from, y.space().lower()), edge(-1));
    double end = Math.min(Math.min(to, y.space().upper()), edge(1));
    return start < end
        ? Poles.mass(
            new Range(start, end),
            at ->
                y.logDensity(at)
                    + given.apply(at).logDensity(Math.fma(slope, at, shift))
                    + logWeight.applyAsDouble(at),
            landmarks(),
            DoubleStream.concat(Poles.of(y), Poles.of(x).map(pole -> (pole - shift) / slope)))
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
