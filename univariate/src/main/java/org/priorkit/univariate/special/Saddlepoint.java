package org.priorkit.univariate.special;

import org.priorkit.core.numeric.Elementary;

/**
 * Log probabilities of counts, in forms that do not cancel when the counts are large (Loader, "Fast
 * and accurate computation of binomial probabilities", 2000). Callers validate the arguments.
 */
public final class Saddlepoint {
  private Saddlepoint() {}

  /**
   * Returns x ln(x / mean) + mean − x, Loader's bd0, for x ≥ 0 and mean ≥ 0. It is how far the log
   * of mean^x e^(−mean) lies below its peak at mean = x.
   */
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
    return Stirling.error(n)
        - Stirling.error(k)
        - Stirling.error(rest)
        - deviance(k, n, p, excess)
        - deviance(rest, n, q, -excess)
        - 0.5 * Math.log(2 * Math.PI * k * (rest / n));
  }

  /** Returns ln[mean^k e^(−mean) / Γ(k + 1)], for real k ≥ 0 and mean ≥ 0. */
  public static double logPoisson(double k, double mean) {
    if (k == 0) {
      return 0 - mean;
    }
    return -Stirling.error(k) - deviance(k, mean) - 0.5 * Math.log(2 * Math.PI * k);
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

  /** Returns ln p from whichever of p and q = 1 − p holds more digits. */
  static double logProbability(double p, double q) {
    return p <= q ? Math.log(p) : Elementary.log1p(-q);
  }
}
