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
}
