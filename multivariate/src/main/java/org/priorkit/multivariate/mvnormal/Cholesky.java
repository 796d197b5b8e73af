package org.priorkit.multivariate.mvnormal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;
import org.priorkit.core.numeric.Roots;

/** The factor L of A = L Lᵀ. It is found on the correlation scale, so units do not matter. */
final class Cholesky {
  /** A column depends on those before it if they leave less than this share of its variance. */
  static final double TOLERANCE = 1e-10;

  private final int size;
  private final double[] lower;

  private Cholesky(int size, double[] lower) {
    this.size = size;
    this.lower = lower;
  }

  /** The factor; empty unless the matrix is positive definite by the tolerance. */
  static Optional<Cholesky> of(double[][] a) {
    return leading(a, a.length, TOLERANCE);
  }

  /** The factor; empty only if there is none in doubles. */
  static Optional<Cholesky> ofAny(double[][] a) {
    return leading(a, a.length, 0);
  }

  private static Optional<Cholesky> leading(double[][] a, int size, double tolerance) {
    var work = new DMatrixRMaj(size, size);
    for (int i = 0; i < size; i++) {
      for (int j = 0; j < size; j++) {
        work.set(i, j, Matrices.correlation(a, i, j));
      }
    }
    if (!new CholeskyDecompositionInner_DDRM(true).decompose(work)) {
      return Optional.empty();
    }
    for (int i = 0; i < size; i++) {
      if (!(work.get(i, i) * work.get(i, i) > tolerance)) {
        return Optional.empty();
      }
      for (int j = 0; j <= i; j++) {
        work.set(i, j, work.get(i, j) * Math.sqrt(a[i][i]));
      }
    }
    return Optional.of(new Cholesky(size, work.data));
  }

  /** In a matrix that has no factor, the first column that depends on those before it. */
  static int dependent(double[][] a) {
    return (int) Roots.first(k -> leading(a, (int) k + 1, TOLERANCE).isEmpty(), 0, a.length - 1, 0);
  }

  /** That column, after those that have a part in its regression on the ones before it. */
  static List<Integer> collinear(double[][] a) {
    int last = dependent(a);
    double[] slopes = leading(a, last, TOLERANCE).orElseThrow().solve(Arrays.copyOf(a[last], last));
    return IntStream.rangeClosed(0, last)
        .filter(j -> j == last || slopes[j] * slopes[j] * a[j][j] > TOLERANCE * a[last][last])
        .boxed()
        .toList();
  }

  /** L⁻¹ v, by substitution. */
  double[] whiten(double[] v) {
    double[] x = v.clone();
    TriangularSolver_DDRM.solveL(lower, x, size);
    return x;
  }

  /** A⁻¹ v, by substitution. */
  double[] solve(double[] v) {
    double[] x = whiten(v);
    TriangularSolver_DDRM.solveTranL(lower, x, size);
    return x;
  }

  /** vᵀ A⁻¹ v. */
  double distance(double[] v) {
    double[] white = whiten(v);
    return Matrices.dot(white, white);
  }

  /** tr(A⁻¹ s), for a symmetric s. */
  double trace(double[][] s) {
    return IntStream.range(0, size).mapToDouble(i -> solve(s[i])[i]).sum();
  }

  double logDeterminant() {
    return 2 * IntStream.range(0, size).mapToDouble(i -> Math.log(lower[i * size + i])).sum();
  }

  /** The columns of L. */
  double[][] columns() {
    double[][] columns = new double[size][size];
    for (int j = 0; j < size; j++) {
      for (int i = j; i < size; i++) {
        columns[j][i] = lower[i * size + j];
      }
    }
    return columns;
  }
}
