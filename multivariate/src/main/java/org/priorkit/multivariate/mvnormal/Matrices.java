package org.priorkit.multivariate.mvnormal;

import java.util.Arrays;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;

/** Checks, sums and text of vectors and symmetric matrices. Results are always new arrays. */
final class Matrices {
  private Matrices() {}

  static double[] vector(String name, double[] values) {
    Columns.checked(values.length);
    return Arrays.stream(values).map(x -> Require.real("an entry of " + name, x)).toArray();
  }

  /** A copy of a matrix that is symmetric, to 1e-12 on the correlation scale, and definite. */
  static double[][] definite(String name, double[][] matrix) {
    int p = Columns.checked(matrix.length);
    String must = name + " must be symmetric and positive definite, but ";
    double[][] copy = new double[p][p];
    for (int i = 0; i < p; i++) {
      if (matrix[i].length != p) {
        throw Require.failure(
            "the length of row " + (i + 1) + " of " + name,
            matrix[i].length,
            p + ", so that it is square");
      }
      if (!(matrix[i][i] >= 1e-200 && matrix[i][i] <= 1e250)) {
        throw new RefusalException(
            must + entry(matrix, i, i) + ". The diagonal must be from 1e-200 to 1e250.");
      }
      for (int j = 0; j <= i; j++) {
        if (!(Math.abs(correlation(matrix, i, j) - correlation(matrix, j, i)) <= 1e-12)) {
          throw new RefusalException(
              must + entry(matrix, j, i) + " and " + entry(matrix, i, j) + ".");
        }
        copy[i][j] = matrix[i][j];
        copy[j][i] = matrix[i][j];
      }
    }
    if (Cholesky.of(copy).isEmpty()) {
      throw new RefusalException(
          must
              + "its first "
              + (Cholesky.dependent(copy) + 1)
              + " rows and columns are not, or are too nearly singular. Make the entries off the diagonal smaller.");
    }
    return copy;
  }

  private static String entry(double[][] matrix, int i, int j) {
    return "entry [" + (i + 1) + "," + (j + 1) + "] is " + Numbers.exact(matrix[i][j]);
  }

  static double correlation(double[][] a, int i, int j) {
    return a[i][j] / (Math.sqrt(a[i][i]) * Math.sqrt(a[j][j]));
  }

  static double[][] times(double factor, double[][] a) {
    double[][] product = new double[a.length][a.length];
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < a.length; j++) {
        product[i][j] = factor * a[i][j];
      }
    }
    return product;
  }

  /** a + b. */
  static double[][] sum(double[][] a, double[][] b) {
    double[][] sum = times(1, a);
    for (int i = 0; i < a.length; i++) {
      for (int j = 0; j < a.length; j++) {
        sum[i][j] += b[i][j];
      }
    }
    return sum;
  }

  /** weight × v vᵀ. */
  static double[][] outer(double weight, double[] v) {
    double[][] outer = new double[v.length][v.length];
    for (int i = 0; i < v.length; i++) {
      for (int j = 0; j < v.length; j++) {
        outer[i][j] = weight * (v[i] * v[j]);
      }
    }
    return outer;
  }

  static double[] minus(double[] a, double[] b) {
    double[] difference = new double[a.length];
    Arrays.setAll(difference, i -> a[i] - b[i]);
    return difference;
  }

  static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  static String text(double[] values) {
    return Arrays.stream(values).mapToObj(Numbers::exact).toList().toString();
  }

  static String text(double[][] rows) {
    return Arrays.stream(rows).map(Matrices::text).toList().toString();
  }
}
