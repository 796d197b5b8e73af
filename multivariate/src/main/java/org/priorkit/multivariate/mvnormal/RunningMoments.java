package org.priorkit.multivariate.mvnormal;

import org.priorkit.core.check.Require;
import org.priorkit.core.data.Row;

/** Welford's running mean and products, about the first row. A row allocates nothing. */
final class RunningMoments {
  private final double[] origin;
  private final double[] offset;
  private final double[] gap;
  private final double[][] lower;
  private double rows;

  RunningMoments(int size) {
    origin = new double[Columns.checked(size)];
    offset = new double[size];
    gap = new double[size];
    lower = new double[size][size];
  }

  void add(double[] row) {
    if (row.length != gap.length) {
      throw Require.failure(
          "the length of a row", row.length, gap.length + ", the number of columns");
    }
    System.arraycopy(row, 0, gap, 0, gap.length);
    count();
  }

  void add(Row row) {
    for (int i = 0; i < gap.length; i++) {
      gap[i] = row.number(i);
    }
    count();
  }

  /** Counts the row that lies in {@code gap}. */
  private void count() {
    for (double y : gap) {
      Require.real("y", y);
    }
    if (rows == 0) {
      System.arraycopy(gap, 0, origin, 0, gap.length);
    }
    double share = 1 / ++rows;
    for (int i = 0; i < gap.length; i++) {
      gap[i] = (gap[i] - origin[i]) - offset[i];
      offset[i] += gap[i] * share;
      double weighted = gap[i] * (1 - share);
      double[] products = lower[i];
      for (int j = 0; j <= i; j++) {
        products[j] += weighted * gap[j];
      }
    }
  }

  VectorMoments statistic() {
    double[][] squares = Matrices.times(1, lower);
    for (int i = 0; i < gap.length; i++) {
      for (int j = 0; j < i; j++) {
        squares[j][i] = squares[i][j];
      }
    }
    return new VectorMoments(rows, origin.clone(), offset.clone(), squares);
  }
}
