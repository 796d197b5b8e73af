package org.priorkit.core.check;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes numbers as expressions and messages show them. */
public final class Numbers {
  private Numbers() {}

  /** Text that reads back to the same double; whole numbers have no {@code .0}. */
  public static String exact(double value) {
    if (value == Math.rint(value) && Math.abs(value) <= 0x1p53) {
      return Long.toString((long) value);
    }
    return Double.toString(value).replace(".0E", "E").replace('E', 'e');
  }

  /** The value to six significant digits, for a message. */
  public static String rounded(double value) {
    return rounded(value, 6);
  }

  /** The value to so many significant digits, for a message. */
  public static String rounded(double value, int digits) {
    return exact(round(value, digits));
  }

  /** The nearest double to the value with so many significant digits. */
  public static double round(double value, int digits) {
    if (!Double.isFinite(value)) {
      return value;
    }
    return new BigDecimal(value).round(new MathContext(digits)).doubleValue();
  }
}
