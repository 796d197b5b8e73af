package org.priorkit.univariate.special;

import org.priorkit.core.numeric.Elementary;

/**
 * The density, tails and quantiles of the gamma distribution of rate 1, for shapes from 1e-100 to
 * 2e15. Immutable. Callers validate the arguments.
 *
 * <p>If X is beta(shape, b), then bX tends to gamma(shape) as b grows. At b = 2^130 the two agree
 * to far below rounding, and scaling by b is exact, so {@link IncompleteBeta} does the work.
 */
public final class IncompleteGamma {
  private static final double B = 0x1p130;

  /** Below this x / B nears underflow, and P(x) = x^shape / Γ(shape + 1) to the last digit. */
  private static final double TINY = 1e-200;

  private final double shape;
  private final IncompleteBeta scaled;

  private IncompleteGamma(double shape) {
    this.shape = shape;
    this.scaled = IncompleteBeta.of(shape, B);
  }

  /** Returns the functions of gamma(shape, 1). */
  public static IncompleteGamma of(double shape) {
    return new IncompleteGamma(shape);
  }

  /** Returns ln[x^(shape − 1) e^(−x) / Γ(shape)], for x ≥ 0. */
  public double logDensity(double x) {
    if (x == 0) {
      return shape == 1 ? 0 : (1 - shape) * Double.POSITIVE_INFINITY;
    }
    return Saddlepoint.logPoisson(shape, x) + (Math.log(shape) - Math.log(x));
  }

  /** Returns P(X ≤ x), for x ≥ 0. */
  public double lower(double x) {
    return x < TINY ? Math.exp(logLowerNearZero(x)) : scaled.lower(Math.min(x / B, 1));
  }

  /** Returns P(X > x), for x ≥ 0, to full relative precision. */
  public double upper(double x) {
    return x < TINY ? -Elementary.expm1(logLowerNearZero(x)) : scaled.upper(Math.min(x / B, 1));
  }

  /** Returns the x with P(X ≤ x) = p, for p in [0, 1]. */
  public double lowerQuantile(double p) {
    return p == 1 ? Double.POSITIVE_INFINITY : rescale(scaled.lowerQuantile(p), p, 1 - p);
  }

  /** Returns the x with P(X > x) = q, for q in [0, 1]. */
  public double upperQuantile(double q) {
    return q == 0 ? Double.POSITIVE_INFINITY : rescale(scaled.upperQuantile(q), 1 - q, q);
  }

  /** Returns ln Γ(shape + 1). Below shape 1, the power series has it ready. */
  public double logFactorial() {
    return shape < 1 ? -scaled.lowerLead : Stirling.logRising(1, shape);
  }

  private double logLowerNearZero(double x) {
    return shape * Math.log(x) - logFactorial();
  }

  private double rescale(double betaQuantile, double p, double q) {
    double x = B * betaQuantile;
    if (x >= TINY) {
      return x;
    }
    return Math.exp((Saddlepoint.logProbability(p, q) + logFactorial()) / shape);
  }
}
