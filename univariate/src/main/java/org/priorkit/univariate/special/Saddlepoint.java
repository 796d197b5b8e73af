package org.priorkit.univariate.special;

import org.priorkit.core.numeric.Elementary;

/**
 * Log probabilities of counts, in forms that do not cancel when the counts are large (Loader, "Fast
 * and accurate computation of binomial probabilities", 2000). Callers validate the arguments.
 */
public final class Saddlepoint {
  /** From here up, seven terms of Stirling's series leave an error below 3e-17. */
  private static final double LARGE = 10;

  /** B(2i) / (2i (2i − 1)), the coefficient of x^(1 − 2i) in Stirling's series. */
  private static final double[] STIRLING = {
    1.0 / 12, -1.0 / 360, 1.0 / 1260, -1.0 / 1680, 1.0 / 1188, -691.0 / 360360, 1.0 / 156
  };

  private Saddlepoint() {}

  /** Returns δ(x) = ln Γ(x + 1) − (x + ½) ln x + x − ½ ln 2π, which is infinite at 0. */
  public static double stirlingError(double x) {
    if (x >= LARGE) {
      return stirlingSeries(x);
    }
    // Below 1, it climbs by Γ(x + 1) = x Γ(x).
    double u = 1 / (x < 1 ? x + 1 : x);
    double fitted = u * GammaFits.stirlingError(u);
    return x < 1 ? fitted - ((x + 0.5) * Math.log(x * u) + 1) : fitted;
  }

  private static double stirlingSeries(double x) {
    double u = 1 / x;
    double square = u * u;
    double sum = 0;
    for (int i = x > 500 ? 1 : STIRLING.length - 1; i >= 0; i--) {
      sum = sum * square + STIRLING[i];
    }
    return sum * u;
  }

  /** Returns x ln(x / mean) + mean − x, Loader's bd0, for x ≥ 0 and mean ≥ 0. */
  public static double deviance(double x, double mean) {
    return x == 0 || mean == Double.POSITIVE_INFINITY ? mean : deviance(x, mean, 1, x - mean);
  }

  /** The deviance of x > 0 from the mean np, given the excess x − np to full precision. */
  static double deviance(double x, double n, double p, double excess) {
    double mean = n * p;
    if (Math.abs(excess) < 0.1 * (x + mean)) {
      // ln(x / mean) = 2 artanh v
      double v = excess / (x + mean);
      double s = v * v;
      double high = 1.0 / 11 + s * (1.0 / 13 + s * (1.0 / 15 + s * (1.0 / 17)));
      double sum = 1.0 / 3 + s * (1.0 / 5 + s * (1.0 / 7 + s * (1.0 / 9 + s * high)));
      return v * (excess + 2 * x * s * sum);
    }
    double ratio = x / mean;
    boolean inRange = mean > 1e-300 && ratio > 1e-300 && ratio < 1e300;
    return x * (inRange ? Math.log(ratio) : Math.log(x) - Math.log(n) - Math.log(p)) - excess;
  }

  /** Returns ln[C(n, k) p^k q^(n − k)], for real 0 ≤ k ≤ n and q = 1 − p. */
  public static double logBinomial(double k, double n, double p, double q) {
    if (n == 0) {
      return 0;
    }
    if (k == 0) {
      return n * logProbability(q, p);
    }
    if (k == n) {
      return n * logProbability(p, q);
    }
    double rest = n - k;
    double excess = p <= q ? Math.fma(-n, p, k) : Math.fma(n, q, -rest);
    return stirlingError(n)
        - stirlingError(k)
        - stirlingError(rest)
        - deviance(k, n, p, excess)
        - deviance(rest, n, q, -excess)
        - 0.5 * Math.log(2 * Math.PI * k * (rest / n));
  }

  /** Returns ln[mean^k e^(−mean) / Γ(k + 1)], for real k ≥ 0 and mean ≥ 0. */
  public static double logPoisson(double k, double mean) {
    if (k == 0) {
      return 0 - mean;
    }
    return -stirlingError(k) - deviance(k, mean) - 0.5 * Math.log(2 * Math.PI * k);
  }

  /** Returns ln[C(n1, y1) C(n2, y2) / C(n1 + n2, y1 + y2)], for whole 0 ≤ y ≤ n. */
  public static double logHypergeometric(double y1, double n1, double y2, double n2) {
    double n = n1 + n2;
    double y = y1 + y2;
    if (y == 0 || y == n || n1 == 0 || n2 == 0) {
      return 0;
    }
    if (n1 == 1 || n2 == 1) {
      double single = n1 == 1 ? y1 : y2;
      return Math.log((single == 1 ? y : n - y) / n);
    }
    // The powers of p and q cancel for any p; the pooled rate keeps each term small.
    double p = y / n;
    double q = (n - y) / n;
    return logBinomial(y1, n1, p, q) + logBinomial(y2, n2, p, q) - logBinomial(y, n, p, q);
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
            + stirlingDifference(u, 1 / (top + k), k);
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
  private static double stirlingDifference(double u, double v, double k) {
    double value = 0;
    double slope = 0;
    for (int i = u < 0.002 ? 1 : STIRLING.length - 1; i >= 0; i--) {
      slope = slope * (u * u) + value;
      value = value * (v * v) + STIRLING[i];
    }
    return -k * v * u * (value + u * (u + v) * slope);
  }

  /** Returns ln p from whichever of p and q = 1 − p holds more digits. */
  static double logProbability(double p, double q) {
    return p <= q ? Math.log(p) : Elementary.log1p(-q);
  }
}
