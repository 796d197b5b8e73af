package org.priorkit.univariate;

import java.util.List;
import java.util.OptionalDouble;
import org.apache.commons.numbers.gamma.Digamma;
import org.apache.commons.numbers.gamma.Trigamma;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.univariate.special.IncompleteBeta;

/**
 * The distribution of log(X / (1 − X) / unit) for X from beta(a, b). Where the odds pass the range
 * of doubles, both tails are exactly exponential, with the rates a and b.
 */
final class LogOdds implements Univariate {
  private static final double FAR = 600;

  private final double a;
  private final double b;
  private final double unit;
  private final double logUnit;
  private final IncompleteBeta function;

  private LogOdds(double a, double b, double unit, double logUnit) {
    this.a = a;
    this.b = b;
    this.unit = unit;
    this.logUnit = logUnit;
    function = IncompleteBeta.of(a, b);
  }

  static LogOdds ofBeta(double a, double b) {
    return new LogOdds(a, b, 1, 0);
  }

  /** The log of a gamma number, which is the limit of a beta's odds as b grows. */
  static LogOdds ofGamma(double shape, double rate) {
    return new LogOdds(shape, 0x1p130, rate * 0x1p-130, Math.log(rate) - 130 * Math.log(2));
  }

  /** How far t lies beyond the odds that are worked with: below them if negative. */
  private double excess(double t) {
    double log = t + logUnit;
    return log < -FAR ? log + FAR : log > FAR ? log - FAR : 0;
  }

  private double odds(double t) {
    // A product keeps more of t's digits than a sum of logs does.
    return Math.abs(t) + Math.abs(logUnit) < FAR
        ? unit * Math.exp(t)
        : Math.exp(Math.max(-FAR, Math.min(FAR, t + logUnit)));
  }

  /** The log of the factor by which density and tail have fallen over the excess. */
  private double fall(double excess) {
    return excess * (excess < 0 ? a : -b);
  }

  @Override
  public Range space() {
    return Range.REAL;
  }

  @Override
  public double logDensity(double t) {
    double odds = odds(t);
    return function.logDensityOfLogit(odds / (1 + odds), 1 / (1 + odds)) + fall(excess(t));
  }

  @Override
  public double cdf(double t) {
    return tail(t, true);
  }

  @Override
  public double probabilityAbove(double t) {
    return tail(t, false);
  }

  private double tail(double t, boolean lower) {
    double odds = odds(t);
    double excess = excess(t);
    double edge = tailAt(odds, lower);
    if (excess == 0) {
      return edge;
    }
    return (excess < 0) == lower
        ? edge * Math.exp(fall(excess))
        : edge - tailAt(odds, !lower) * Elementary.expm1(fall(excess));
  }

  private double tailAt(double odds, boolean lower) {
    double x = odds / (1 + odds);
    return lower ? function.lower(x, 1 / (1 + odds)) : function.upper(x, 1 / (1 + odds));
  }

  @Override
  public OptionalDouble mean() {
    return OptionalDouble.of(Digamma.value(a) - Digamma.value(b) - logUnit);
  }

  @Override
  public OptionalDouble sd() {
    return OptionalDouble.of(Math.sqrt(Trigamma.value(a) + Trigamma.value(b)));
  }

  /** With a tiny shape there is no peak, and this is the shoulder of a long slope. */
  @Override
  public List<Landmark> landmarks() {
    double left = Math.max(a, 0.5);
    double right = Math.max(b, 0.5);
    return List.of(new Landmark(Math.log(left / right) - logUnit, Math.sqrt(1 / left + 1 / right)));
  }
}
