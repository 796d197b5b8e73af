package org.priorkit.multivariate.mvnormal;

import java.util.random.RandomGenerator;
import org.priorkit.core.check.RefusalException;
import org.priorkit.univariate.special.Draws;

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
        normals[k] = Draws.normal(random);
      }
      combine(column, j, root, normals, j + 1, p);
      double shrink = 1 / Math.sqrt(2 * Draws.gamma(random, (df - (p - 1 - j)) / 2));
      for (int i = j; i < p; i++) {
        column[i] *= shrink;
      }
      root[j] = column;
    }
    return root;
  }

  /** B Bᵀ. */
  static double[][] square(double[][] root) {
    int p = root.length;
    double[][] square = new double[p][];
    double[] row = new double[p];
    for (int i = 0; i < p; i++) {
      double[] products = new double[p];
      for (int k = 0; k <= i; k++) {
        row[k] = root[k][i];
      }
      combine(products, i, root, row, 0, i + 1);
      for (int j = 0; j < i; j++) {
        products[j] = square[j][i];
      }
      if (!Double.isFinite(products[i])) {
        throw new RefusalException(
            "A draw of the covariance passes the range of doubles. Raise df.");
      }
      square[i] = products;
    }
    return square;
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
