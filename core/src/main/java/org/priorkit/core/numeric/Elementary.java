package org.priorkit.core.numeric;

/**
 * Functions that Java 17 leaves to slow native calls. These need only log and exp, which its
 * compilers know, and are within a few units in the last place.
 */
public final class Elementary {
  private Elementary() {}

  /** log(1 + x). The second term puts back what rounding the sum lost. */
  public static double log1p(double x) {
    double sum = 1 + x;
    return sum > 0 && sum < 1e20 ? Math.log(sum) + (x - (sum - 1)) / sum : Math.log(sum);
  }

  /** exp(x) − 1. Near 0 it is 2 tanh(x/2) / (1 − tanh(x/2)), with Lambert's fraction for tanh. */
  public static double expm1(double x) {
    if (!(Math.abs(x) < 0.7)) {
      return Math.exp(x) - 1;
    }
    double s = x * x;
    double top = 8648640 + s * (277200 + s * (1512 + s));
    // The fraction is x top / (top − rest). Its leading x is kept apart, to spare it the rounding.
    double rest = x * top / 2 - s * (720720 + s * (11088 + s * 27));
    return x + x * (rest / (top - rest));
  }

  /** The hyperbolic sine. */
  public static double sinh(double x) {
    double grown = expm1(Math.abs(x));
    return Math.copySign(grown < 1e20 ? (grown + grown / (grown + 1)) / 2 : grown / 2, x);
  }

  /** √(x² + y²). */
  public static double hypot(double x, double y) {
    double squares = x * x + y * y;
    return squares > 1e-290 && squares < 1e290 ? Math.sqrt(squares) : Math.hypot(x, y);
  }
}
