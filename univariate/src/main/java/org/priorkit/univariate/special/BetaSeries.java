package org.priorkit.univariate.special;

import org.priorkit.core.numeric.Elementary;

/**
 * Expansions of the lower tail I of beta(a, b), for x below (a + 3) / (a + b + 6). Both are in
 * DiDonato and Morris, "Significant digit computation of the incomplete beta function ratios",
 * 1992.
 */
final class BetaSeries {
  private BetaSeries() {}

  /** A large b is moved from the constant into the power of x, where the two would cancel. */
  static double scale(double b) {
    return b > 1 ? b : 1;
  }

  /** Returns −ln[a B(a, b) scale^a], for a < 1. */
  static double lead(double a, double b) {
    return Stirling.logRising(b, a, scale(b)) - a * (a - 1) * GammaFits.logFactorial(a);
  }

  /**
   * Returns ln I for a < 1, where I = x^a [1 + a Σ (1 − b)_j x^j / (j! (a + j))] / (a B(a, b)).
   * Each part of the logarithm vanishes with a, so 1 − I keeps its digits as well.
   */
  static double logLower(double a, double b, double x, double lead) {
    double term = 1;
    double sum = 0;
    for (double j = 1; Math.abs(term) > 1e-16; j++) {
      term *= (j - b) * x / j;
      sum += term / (a + j);
    }
    return lead + a * Math.log(scale(b) * x) + Elementary.log1p(a * sum);
  }

  /**
   * Returns I B(a, b) / (x^a y^b) by a continued fraction, given y = 1 − x and λ = ay − bx. It runs
   * on Wallis's recurrence, so that no step waits for a division.
   */
  static double fraction(double a, double b, double x, double y, double lambda) {
    double inverse = 1 / (a + 1);
    double previousTop = 0;
    double top = 1;
    double previousBottom = 1;
    double bottom = a * inverse * (lambda + 1);
    double gap = 1; // top × previousBottom − previousTop × bottom, up to sign
    for (double m = 1; Math.abs(gap) > 5e-16 * Math.abs(top * previousBottom); m++) {
      double shared = m * (b - m) * x * inverse;
      double numerator = (a + (m - 1)) * inverse * (a + b + (m - 1)) * x * shared;
      inverse = 1 / (a + 2 * m + 1);
      double denominator = m + shared + (a + m) * inverse * (lambda + 1 + m * (1 + y));
      double nextTop = denominator * top + numerator * previousTop;
      double nextBottom = denominator * bottom + numerator * previousBottom;
      previousTop = top;
      previousBottom = bottom;
      top = nextTop;
      bottom = nextBottom;
      gap *= numerator;
      if (Math.abs(top) > 0x1p300) {
        previousTop *= 0x1p-300;
        previousBottom *= 0x1p-300;
        top *= 0x1p-300;
        bottom *= 0x1p-300;
        gap *= 0x1p-600;
      }
    }
    return top / bottom;
  }
}
