package org.priorkit.univariate.special;

import org.priorkit.core.numeric.Elementary;

/**
 * Parts and differences of ln Γ by Stirling's series, in forms that do not cancel. Callers validate
 * the arguments.
 */
public final class Stirling {
  /** From here up, seven terms of Stirling's series leave an error below 3e-17. */
  private static final double LARGE = 10;

  /** Above this, two terms do as well. */
  private static final double VERY_LARGE = 500;

  /** B(2i) / (2i (2i − 1)), the coefficient of x^(1 − 2i) in Stirling's series. */
  private static final double[] COEFFICIENTS = {
    1.0 / 12, -1.0 / 360, 1.0 / 1260, -1.0 / 1680, 1.0 / 1188, -691.0 / 360360, 1.0 / 156
  };

  private Stirling() {}

  /** Returns δ(x) = ln Γ(x + 1) − (x + ½) ln x + x − ½ ln 2π, which is infinite at 0. */
  public static double error(double x) {
    if (x >= LARGE) {
      return series(x);
    }
    // Below 1, it climbs by Γ(x + 1) = x Γ(x).
    double u = 1 / (x < 1 ? x + 1 : x);
    double fitted = u * GammaFits.stirlingError(u);
    return x < 1 ? fitted - ((x + 0.5) * Math.log(x * u) + 1) : fitted;
  }

  private static double series(double x) {
    double u = 1 / x;
    double square = u * u;
    double sum = 0;
    for (int i = x > VERY_LARGE ? 1 : COEFFICIENTS.length - 1; i >= 0; i--) {
      sum = sum * square + COEFFICIENTS[i];
    }
    return sum * u;
  }

  /** Returns ln Γ(x + k) − ln Γ(x), for x > 0 and x + k > 0, however small k is against x. */
  public static double logRising(double x, double k) {
    if (k < 0) {
      return -logRising(x + k, -k);
    }
    if (k <= LARGE && k == (int) k && x < 1e25) {
      return Math.log(risingProduct(x, (int) k));
    }
    if (x < LARGE && (k >= LARGE || k > 1e100 * x)) {
      int steps = k >= LARGE ? (int) LARGE - (int) x : 1;
      double rest = k >= LARGE ? logRising(x + steps, k - steps, 1) : logRising(1, k) - Math.log(k);
      return Math.log(risingProduct(x, steps)) + rest;
    }
    return logRising(x, k, 1);
  }

  /** Returns ln Γ(x + k) − ln Γ(x) − k ln scale, for k ≥ 0 and, where x is small, k below 10. */
  static double logRising(double x, double k, double scale) {
    double top = x;
    double growth = 0; // Π (1 + k / (x + j)) − 1
    for (; top < LARGE; top++) {
      growth += k / top * (1 + growth);
    }
    double u = 1 / top;
    double stirling =
        (k * u < 1e-17 ? k * (1 - 0.5 * u) : (top - 0.5) * Elementary.log1p(k * u))
            + k * (Math.log((top + k) / scale) - 1)
            + errorDifference(u, 1 / (top + k), k);
    return growth == 0 ? stirling : stirling - Elementary.log1p(growth);
  }

  private static double risingProduct(double x, int factors) {
    double product = 1;
    for (int j = 0; j < factors; j++) {
      product *= x + j;
    }
    return product;
  }

  /** δ(1/v) − δ(1/u) where 1/v − 1/u = k, by Horner's rule for a divided difference. */
  private static double errorDifference(double u, double v, double k) {
    double value = 0;
    double slope = 0;
    for (int i = u < 1 / VERY_LARGE ? 1 : COEFFICIENTS.length - 1; i >= 0; i--) {
      slope = slope * (u * u) + value;
      value = value * (v * v) + COEFFICIENTS[i];
    }
    return -k * v * u * (value + u * (u + v) * slope);
  }
}
