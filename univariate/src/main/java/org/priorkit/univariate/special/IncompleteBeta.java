package org.priorkit.univariate.special;

import org.priorkit.core.Interval;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;

/**
 * The density, tails and quantiles of beta(a, b), for shapes from 1e-100 to 2e15, and for the b of
 * 2^130 that {@link IncompleteGamma} passes. Each tail keeps its relative precision, and the time
 * does not grow with the shapes. Immutable. Callers validate the arguments.
 */
public final class IncompleteBeta {
  // Throughout, y = 1 − x, n = a + b, λ = a − nx, and the kernel K = x^a y^b / B(a, b) is the
  // density of logit X.
  final double a;
  final double b;
  final double n;

  /** √(ab / n), about the standard deviation of λ. */
  final double spread;

  /** K at its peak, x = a / n, is spread × e^logPeak. */
  private final double logPeak;

  /** The constant of the power series at 0 if a < 1, and of that at 1 if b < 1. */
  final double lowerLead;

  private final double upperLead;

  private IncompleteBeta(double a, double b) {
    this.a = a;
    this.b = b;
    n = a + b;
    spread = Math.sqrt(a * b / n);
    logPeak = Stirling.error(n) - Stirling.error(a) - Stirling.error(b) - LogSpace.LOG_TWO_PI / 2;
    lowerLead = a < 1 ? BetaSeries.lead(a, b) : 0;
    upperLead = b < 1 ? BetaSeries.lead(b, a) : 0;
  }

  /** Returns the functions of beta(a, b). */
  public static IncompleteBeta of(double a, double b) {
    return new IncompleteBeta(a, b);
  }

  /** Returns ln[x^(a − 1) (1 − x)^(b − 1) / B(a, b)], for x in [0, 1]. */
  public double logDensity(double x) {
    if (x == 0 || x == 1) {
      double shape = x == 0 ? a : b;
      return shape == 1 ? Math.log(x == 0 ? b : a) : (1 - shape) * Double.POSITIVE_INFINITY;
    }
    double y = 1 - x;
    double logFactor = x > 1e-290 ? Math.log(spread / (x * y)) : Math.log(spread) - Math.log(x);
    return logPeak - deviance(x, y, lambda(x, y)) + logFactor;
  }

  /** Returns the log density of logit X, for x in (0, 1). */
  public double logDensityOfLogit(double x, double oneMinusX) {
    return logKernel(deviance(x, oneMinusX, lambda(x, oneMinusX)));
  }

  /** Returns P(X ≤ x), for x in [0, 1]. */
  public double lower(double x) {
    return lower(x, 1 - x);
  }

  /** Returns P(X ≤ x), taking its digits from the smaller of x and 1 − x. */
  public double lower(double x, double oneMinusX) {
    return tail(x, oneMinusX, true);
  }

  /** Returns P(X > x), for x in [0, 1]. */
  public double upper(double x) {
    return upper(x, 1 - x);
  }

  /** Returns P(X > x), taking its digits from the smaller of x and 1 − x. */
  public double upper(double x, double oneMinusX) {
    return tail(x, oneMinusX, false);
  }

  /** Returns the x with P(X ≤ x) = p, for p in [0, 1]. */
  public double lowerQuantile(double p) {
    return BetaQuantile.solve(this, p <= 0.5 ? p : 1 - p, p <= 0.5);
  }

  /** Returns the x with P(X > x) = q, for q in [0, 1]. */
  public double upperQuantile(double q) {
    return BetaQuantile.solve(this, q < 0.5 ? q : 1 - q, q >= 0.5);
  }

  /** Returns the interval that leaves p on each side, for p in (0, ½). */
  public Interval central(double p) {
    return BetaQuantile.central(this, p);
  }

  private double tail(double x, double y, boolean lower) {
    if (x == 0 || y == 0) {
      return (x == 0) == lower ? 0 : 1;
    }
    double lambda = lambda(x, y);
    double deviance = deviance(x, y, lambda);
    return tail(x, y, lambda, deviance, kernel(deviance), lower);
  }

  /** One tail at an inner point, from the parts that the quantile solver needs too. */
  double tail(double x, double y, double lambda, double deviance, double kernel, boolean lower) {
    if (a >= 100 && b >= 100 && deviance < 8) {
      double root = Math.copySign(Math.sqrt(2 * deviance), lower ? lambda : -lambda);
      double skew = (lower ? a - b : b - a) / (n * spread);
      return kernel / spread * NormalExpansion.tailOverKernel(root, skew, 1 / n);
    }
    boolean left = isLeft(x, y, lambda);
    if ((left ? a : b) < 1) {
      double logNear =
          left ? BetaSeries.logLower(a, b, x, lowerLead) : BetaSeries.logLower(b, a, y, upperLead);
      return left == lower ? Math.exp(logNear) : -Elementary.expm1(logNear);
    }
    double near = kernel == 0 ? 0 : kernel * tailOverKernel(x, y, lambda, left);
    return left == lower ? near : 1 - near;
  }

  /** Whether x < (a + 3) / (n + 6), where the expansions about 0 are the quicker ones. */
  static boolean isLeft(double x, double y, double lambda) {
    return lambda > 3 * (x - y);
  }

  /** The tail on the side that {@link #isLeft} names, divided by K. */
  double tailOverKernel(double x, double y, double lambda, boolean left) {
    return BetaSeries.fraction(
        left ? a : b, left ? b : a, left ? x : y, left ? y : x, left ? lambda : -lambda);
  }

  /** λ, free of the rounding in both a + b and nx. */
  double lambda(double x, double y) {
    double lost = a > b ? b - (n - a) : a - (n - b);
    return x <= y ? Math.fma(-n, x, a) - lost * x : Math.fma(n, y, -b) + lost * y;
  }

  /** How far ln K lies below its peak. */
  double deviance(double x, double y, double lambda) {
    return Saddlepoint.deviance(a, n, x, lambda) + Saddlepoint.deviance(b, n, y, -lambda);
  }

  double kernel(double deviance) {
    return spread * Math.exp(logPeak - deviance);
  }

  double logKernel(double deviance) {
    return Math.log(spread) + logPeak - deviance;
  }

  /** ln c, where the tail is c x^a near 0 (if left) or c y^b near 1. */
  double logPowerLaw(boolean left) {
    double near = left ? a : b;
    double far = left ? b : a;
    if (near < 1) {
      return (left ? lowerLead : upperLead) + near * Math.log(BetaSeries.scale(far));
    }
    return logPeak
        + Math.log(spread / near)
        + near * Elementary.log1p(far / near)
        + far * Elementary.log1p(near / far);
  }
}
