package org.priorkit.univariate.special;

/** Arithmetic that the conjugate forms share. */
public final class Shapes {
  private Shapes() {}

  /**
   * a + b + offset, rounded once. The offset goes to a term that is a multiple of ½, as the data's
   * is, so that a prior's tiny shape keeps its digits.
   */
  public static double sum(double a, double b, double offset) {
    return 2 * b == Math.rint(2 * b) ? a + (b + offset) : b + (a + offset);
  }

  /** The log of x^k exp(−x) relative to its peak at x = k, without cancellation. */
  public static double logPeaked(double k, double x) {
    return k == 0 || Double.isInfinite(x) ? -x : -Saddlepoint.deviance(k, x);
  }
}
