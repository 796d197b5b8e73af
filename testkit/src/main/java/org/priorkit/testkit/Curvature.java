package org.priorkit.testkit;

import java.util.function.ToDoubleFunction;

/** Observed information by central differences. */
final class Curvature {
  private Curvature() {}

  /** The log determinant of −∂² f over some coordinates; NaN unless it is positive definite. */
  static double logDeterminant(ToDoubleFunction<double[]> f, double[] point, int[] block) {
    double[][] matrix = new double[block.length][block.length];
    for (int i = 0; i < block.length; i++) {
      for (int j = 0; j < block.length; j++) {
        matrix[i][j] = -derivative(f, point, block[i], block[j]);
      }
    }
    // The determinant is the product of the pivots of Gaussian elimination.
    double log = 0;
    for (int k = 0; k < block.length; k++) {
      log += Math.log(matrix[k][k]);
      for (int i = k + 1; i < block.length; i++) {
        for (int j = k + 1; j < block.length; j++) {
          matrix[i][j] -= matrix[i][k] * matrix[k][j] / matrix[k][k];
        }
      }
    }
    return log;
  }

  private static double derivative(ToDoubleFunction<double[]> f, double[] point, int i, int j) {
    double sum = 0;
    for (int a = -1; a <= 1; a += 2) {
      for (int b = -1; b <= 1; b += 2) {
        double[] moved = point.clone();
        moved[i] += a * step(point[i]);
        moved[j] += b * step(point[j]);
        sum += a * b * f.applyAsDouble(moved);
      }
    }
    return sum / (4 * step(point[i]) * step(point[j]));
  }

  private static double step(double x) {
    return 1e-3 * (x == 0 ? 1 : Math.abs(x));
  }
}
