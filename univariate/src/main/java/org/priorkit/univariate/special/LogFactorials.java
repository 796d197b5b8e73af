package org.priorkit.univariate.special;

/** ln k! for small whole k, from a table. */
public final class LogFactorials {
  /** The table holds every k below this. Its last entries are rounded by 5e-13. */
  public static final int SIZE = 1024;

  private static final double[] TABLE = new double[SIZE];

  static {
    for (int k = 2; k < SIZE; k++) {
      TABLE[k] = -Saddlepoint.logPoisson(k, 1) - 1;
    }
  }

  private LogFactorials() {}

  /** Returns ln k!. */
  public static double of(int k) {
    return TABLE[k];
  }
}
