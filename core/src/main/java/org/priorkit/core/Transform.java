package org.priorkit.core;

import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;

/**
 * A smooth, rising change of variable y = f(x).
 *
 * @param forward f
 * @param inverse the inverse of f
 * @param logSlope log f′(x)
 */
public record Transform(
    DoubleUnaryOperator forward, DoubleUnaryOperator inverse, DoubleUnaryOperator logSlope) {
  /** y = exp(x). */
  public static Transform exp() {
    return new Transform(Math::exp, Math::log, x -> x);
  }

  /** y = 1 / (1 + exp(−x)). */
  public static Transform logistic() {
    return new Transform(
        x -> x < 0 ? Math.exp(x) / (1 + Math.exp(x)) : 1 / (1 + Math.exp(-x)),
        y -> Math.log(y) - Elementary.log1p(-y),
        x -> -Math.abs(x) - 2 * LogSpace.softplus(-Math.abs(x)));
  }

  /** y = x. */
  public static Transform identity() {
    return new Transform(x -> x, y -> y, x -> 0);
  }

  /** y = x to a positive power, for x ≥ 0. */
  public static Transform power(double exponent) {
    return new Transform(
        x -> Math.pow(x, exponent),
        y -> Math.pow(y, 1 / exponent),
        x -> Math.log(exponent) + LogSpace.power(x, exponent - 1));
  }

  /** The change back. */
  public Transform inverted() {
    return new Transform(
        /* forward= */ inverse,
        /* inverse= */ forward,
        y -> -logSlope.applyAsDouble(inverse.applyAsDouble(y)));
  }

  /** The image of a range. */
  public Range of(Range range) {
    return new Range(forward.applyAsDouble(range.lower()), forward.applyAsDouble(range.upper()));
  }

  /** A density of x as a density of y. Its mass stays as it is. */
  public Kernel<Double> of(Kernel<Double> density) {
    return Kernel.of(
        of(Range.of(density.space())),
        y -> {
          double x = inverse.applyAsDouble(y);
          double log = density.logValue(x);
          // Where the function passes the range of doubles, its slope must not revive a density of
          // 0.
          boolean beyond = log == Double.NEGATIVE_INFINITY && Math.abs(y) > 30;
          return beyond ? log : log - logSlope.applyAsDouble(x);
        },
        density.landmarks().stream().map(this::of).toList());
  }

  private Landmark of(Landmark mark) {
    double center = forward.applyAsDouble(mark.center());
    double linear = mark.width() * Math.exp(logSlope.applyAsDouble(mark.center()));
    double stepped = forward.applyAsDouble(mark.center() + mark.width()) - center;
    return new Landmark(center, linear > 0 && linear < Double.POSITIVE_INFINITY ? linear : stepped);
  }
}
