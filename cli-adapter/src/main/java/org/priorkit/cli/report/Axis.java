package org.priorkit.cli.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/**
 * A linear axis, with ticks at 1, 2 or 5 times a power of ten.
 *
 * @param title what it measures
 * @param lower its least value
 * @param upper its greatest value. If the ends are too close to tell apart, they are moved
 */
record Axis(String title, double lower, double upper) {
  private static final int MOST_STEPS = 7;

  /** Ticks with more digits than this are labelled as distances from an origin. */
  private static final int MOST_DIGITS = 6;

  /** Ends beyond this would overflow when subtracted. */
  private static final double FARTHEST = 1e307;

  /** Gives the axis a width that doubles can divide. */
  Axis {
    lower = Math.max(-FARTHEST, Math.min(FARTHEST, lower));
    upper = Math.max(-FARTHEST, Math.min(FARTHEST, upper));
    double least = Math.max(1e-300, 32 * Math.ulp(lower));
    if (upper - lower < least) {
      double margin = upper == 0 ? 1 : least;
      lower -= margin;
      upper += margin;
    }
  }

  /** A labelled place on an axis. */
  record Tick(double value, String label) {}

  /** How far along a value lies: 0 at the lower end, and 1 at the upper. */
  double share(double value) {
    return (value - lower) / (upper - lower);
  }

  /** The title, less the origin if the ticks count from one. */
  String caption() {
    BigDecimal origin = origin();
    return origin.signum() == 0
        ? title
        : title + (origin.signum() > 0 ? " − " : " + ") + label(origin.abs(), true);
  }

  List<Tick> ticks() {
    BigDecimal step = step();
    BigDecimal origin = origin();
    double size = Math.max(Math.abs(lower - origin.doubleValue()), upper - origin.doubleValue());
    var ticks = new ArrayList<Tick>();
    for (BigDecimal at = multiple(lower, step, RoundingMode.CEILING);
        at.doubleValue() <= upper;
        at = at.add(step)) {
      ticks.add(new Tick(at.doubleValue(), label(at.subtract(origin), size > 1e-3 && size < 1e6)));
    }
    return ticks;
  }

  private BigDecimal step() {
    double least = (upper - lower) / MOST_STEPS;
    int exponent = (int) Math.floor(Math.log10(least));
    double mantissa = least / Math.pow(10, exponent);
    int digit = mantissa <= 1 ? 1 : mantissa <= 2 ? 2 : mantissa <= 5 ? 5 : 10;
    return BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent);
  }

  /** Zero, or a round number near a narrow axis that lies far from zero. */
  private BigDecimal origin() {
    BigDecimal step = step();
    return Math.abs(lower) / step.doubleValue() < Math.pow(10, MOST_DIGITS - 1)
        ? BigDecimal.ZERO
        : multiple(
            lower / 2 + upper / 2,
            BigDecimal.ONE.scaleByPowerOfTen(2 - step.scale()),
            RoundingMode.HALF_EVEN);
  }

  private static BigDecimal multiple(double value, BigDecimal step, RoundingMode rounding) {
    return BigDecimal.valueOf(value).divide(step, 0, rounding).multiply(step);
  }

  static String label(BigDecimal value, boolean preferPlain) {
    BigDecimal bare = value.stripTrailingZeros();
    int exponent = bare.precision() - bare.scale() - 1;
    String text =
        bare.signum() == 0 || (preferPlain && Math.abs(exponent) < 12)
            ? bare.toPlainString()
            : bare.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    return text.startsWith("-") ? "−" + text.substring(1) : text;
  }
}
