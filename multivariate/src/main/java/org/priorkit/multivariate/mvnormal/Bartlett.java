package org.priorkit.multivariate.mvnormal;

import java.util.random.RandomGenerator;
import org.priorkit.core.check.RefusalException;
import org.priorkit.univariate.special.GammaSampler;
import org.priorkit.univariate.special.Ziggurat;

/**
 * Inverse-Wishart draws. If T is lower triangular, with standard normals below a diagonal of √χ²(df
 * − p + i), then TᵀT is Wishart(df, I). So B Bᵀ is inverse-Wishart(df, L Lᵀ) where B T = L.
 * Triangles are held by columns.
 */
final class Bartlett {
  private Bartlett() {}

  /** A draw of B, by substitution from the last column. */
  static double[][] root(double[][] factor, double df, RandomGenerator random) {
    int p = factor.length;
    double[][] root = new double[p][];
    double[] normals = new double[p];
    for (int j = p - 1; j >= 0; j--) {
      double[] column = factor[j].clone();
      for (int k = j + 1; k < p; k++) {
        normals[k] = Ziggurat.normal(random);
      }
      combine(column, j, root, normals, j + 1, p);
      scale(column, j, 1 / Math.sqrt(2 * new GammaSampler((df - (p - 1 - j)) / 2).draw(random)));
      root[j] = column;
    }
    return root;
  }

  /** Turns B into B Bᵀ in place, from the last column, so that the work stays in the cache. */
  static double[][] square(double[][] root) {
    int p = root.length;
    double[] row = new double[p];
    for (int j = p - 1; j >= 0; j--) {
      double[] column = root[j];
      for (int k = 0; k < j; k++) {
        row[k] = root[k][j];
      }
      scale(column, j, column[j]);
      combine(column, j, root, row, 0, j);
      if (!Double.isFinite(column[j])) {
        throw new RefusalException(
            "A draw of the covariance passes the range of doubles. Raise df.");
      }
    }
    for (int j = 1; j < p; j++) {
      double[] column = root[j];
      for (int i = 0; i < j; i++) {
        column[i] = root[i][j];
      }
    }
    return root;
  }

  private static void scale(double[] column, int top, double factor) {
    for (int i = top; i < column.length; i++) {
      column[i] *= factor;
    }
  }

  /** Adds Σ weights[k] × columns[k] to the sum from its entry {@code top} down, four at a pass. */
  private static void combine(
      double[] sum, int top, double[][] columns, double[] weights, int from, int to) {
    int k = from;
    for (; k + 3 < to; k += 4) {
      double[] a = columns[k];
      double[] b = columns[k + 1];
      double[] c = columns[k + 2];
      double[] d = columns[k + 3];
      double wa = weights[k];
      double wb = weights[k + 1];
      double wc = weights[k + 2];
      double wd = weights[k + 3];
      for (int i = Math.max(top, k); i < sum.length; i++) {
        sum[i] += (wa * a[i] + wb * b[i]) + (wc * c[i] + wd * d[i]);
      }
    }
    for (; k < to; k++) {
      double[] a = columns[k];
      double weight = weights[k];
      for (int i = Math.max(top, k); i < sum.length; i++) {
        sum[i] += weight * a[i];
      }
    }
  }
}
