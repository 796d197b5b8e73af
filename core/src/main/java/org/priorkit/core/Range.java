package org.priorkit.core;

import java.util.List;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.Require;

/**
 * The real numbers between two ends, which may be infinite.
 *
 * @param lower the lower end
 * @param upper the upper end
 */
public record Range(double lower, double upper) implements Space<Double> {
  /** All real numbers. */
  public static final Range REAL = new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

  /** Numbers from 0 up. */
  public static final Range POSITIVE = new Range(0, Double.POSITIVE_INFINITY);

  /** Numbers from 0 to 1. */
  public static final Range UNIT = new Range(0, 1);

  /** Checks that the ends are in order. */
  public Range {
    if (!(lower < upper)) {
      throw Require.failure("upper", upper, "above lower, which is " + Numbers.exact(lower));
    }
  }

  /** The range that a space of real numbers is. */
  public static Range of(Space<Double> space) {
    return (Range) space;
  }

  /** Whether x lies in this range, ends included. */
  public boolean includes(double x) {
    return x >= lower && x <= upper;
  }

  @Override
  public Class<Double> type() {
    return Double.class;
  }

  @Override
  public boolean contains(Space<?> other) {
    return other instanceof Range range && lower <= range.lower && range.upper <= upper;
  }

  @Override
  public List<Quantity<Double>> quantities() {
    return List.of(Quantity.scalar("x"));
  }

  @Override
  public Range intersection(Space<Double> other) {
    return new Range(Math.max(lower, of(other).lower), Math.min(upper, of(other).upper));
  }

  @Override
  public Integral<Double> integrate(Kernel<Double> kernel) {
    Integral<Double> integral = Quadrature.integrate(this, kernel::logValue, kernel.landmarks());
    boolean rounded =
        integral instanceof Integral.Finite<Double> finite
            ? Math.abs(((Tabulated) finite.distribution()).logMass()) > 1e7
            : integral instanceof Integral.Undetermined;
    return rounded ? Expansion.integrate(this, kernel).orElse(integral) : integral;
  }

  @Override
  public String toString() {
    return "(" + Numbers.exact(lower) + ", " + Numbers.exact(upper) + ")";
  }
}
