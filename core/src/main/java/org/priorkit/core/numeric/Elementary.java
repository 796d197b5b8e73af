package org.priorkit.core.numeric;

/**
 * Quicker forms of functions that Java 17 leaves to native calls. They are within a few units in
 * the last place.
 */
public final class Elementary {
  private static final double LOG_TWO = 0.6931471805599453;

  /** Log 2 to 32 bits, so that its multiples are exact, and the rest (Cody and Waite). */
  private static final double LOG_TWO_HEAD = 0x1.62e42feep-1;

  private static final double LOG_TWO_REST = 1.9082149292705877e-10;

  /** 2^(j / 256). */
  private static final class Powers {
    static final double[] OF_TWO = new double[256];

    static {
      for (int j = 0; j < OF_TWO.length; j++) {
        OF_TWO[j] = Math.pow(2, j / 256.0);
      }
    }
  }

  private Elementary() {}

  /**
   * exp(x) = 2^(k / 256) exp(r), for the k that leaves r least. Unlike Math.exp it is inlined,
   * which saves a fifth of the time of a draw.
   */
  public static double exp(double x) {
    if (!(Math.abs(x) < 700)) {
      return x < -746 ? 0 : Math.exp(x);
    }
    double shifted = x * (256 / LOG_TWO) + 0x1.8p52; // Its low bits are k.
    long bits = Double.doubleToRawLongBits(shifted);
    double k = shifted - 0x1.8p52;
    double r = (x - k * (LOG_TWO_HEAD / 256)) - k * (LOG_TWO_REST / 256);
    long fraction = Double.doubleToRawLongBits(Powers.OF_TWO[(int) bits & 255]);
    double power = Double.longBitsToDouble(fraction + (bits >> 8 << 52));
    return power + power * (r + r * r * (0.5 + r * (1.0 / 6) + r * r * (1.0 / 24)));
  }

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
