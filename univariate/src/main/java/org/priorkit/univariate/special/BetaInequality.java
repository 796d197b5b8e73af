package org.priorkit.univariate.special;

import java.util.OptionalDouble;

/**
 * P(X > Y) for independent X ~ beta(a, b) and Y ~ beta(c, d), as a sum of positive terms.
 *
 * <p>With h = B(a + c, b + d) / (B(a, b) B(c, d)), adding 1 to b lowers the probability by h / b,
 * and adding 1 to c lowers it by h / c (Cook, "Exact calculation of beta inequalities", 2005).
 * Raising both without end takes it to 0, so it is the sum of those steps. They fall from the first
 * if X has the lower mean, and their number grows as the root of the smallest shape.
 */
public final class BetaInequality {
  /** Beyond about this many terms, quadrature is quicker. */
  private static final int MOST_TERMS = 10_000;

  private BetaInequality() {}

  /** Returns P(X > Y); empty if the sum is too long, or its complement would lose digits. */
  public static OptionalDouble greater(IncompleteBeta x, IncompleteBeta y) {
    boolean direct = x.a * y.b <= x.b * y.a;
    double sum = direct ? sum(x, y) : sum(y, x);
    return sum < 0.99 ? OptionalDouble.of(direct ? sum : 1 - sum) : OptionalDouble.empty();
  }

  /** NaN if the terms have not died away in time. */
  private static double sum(IncompleteBeta x, IncompleteBeta y) {
    double a = x.a;
    double d = y.b;
    double term = 1;
    double sum = 0;
    for (double k = 0; k < MOST_TERMS; k++) {
      double b = x.b + k;
      double c = y.a + k;
      double n = (a + b) + (c + d);
      // Raising b multiplies h by (b + d)(a + b) / (nb), and likewise for c.
      double afterB = (b + d) * (a + b);
      double inverse = 1 / (n * b * (n + 1) * c);
      double ratio = afterB * inverse * ((a + c) * (c + d));
      double step = term * ((n * c + afterB) * inverse * (n + 1));
      sum += step;
      if (step < 1e-16 * sum * (1 - ratio)) {
        return Math.exp(logOverlap(x, y) + Math.log(sum));
      }
      term *= ratio;
    }
    return Double.NaN;
  }

  /** ln h. The kernels' powers cancel at any point, and at the pooled mean their logs are small. */
  private static double logOverlap(IncompleteBeta x, IncompleteBeta y) {
    IncompleteBeta pooled = IncompleteBeta.of(x.a + y.a, x.b + y.b);
    double p = pooled.a / pooled.n;
    double q = pooled.b / pooled.n;
    return logKernel(x, p, q) + logKernel(y, p, q) - pooled.logKernel(0);
  }

  private static double logKernel(IncompleteBeta beta, double p, double q) {
    return beta.logKernel(beta.deviance(p, q, beta.lambda(p, q)));
  }
}
