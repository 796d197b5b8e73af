package org.priorkit.multivariate.mvnormal;

import java.util.Arrays;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Statistic;

/**
 * The mean of some rows and their products about it. The mean is held as an origin, which is one of
 * the rows, plus an offset, so that values near 1e9 keep their spread.
 */
public final class VectorMoments implements Statistic<VectorMoments> {
  private static final long serialVersionUID = 1;

  /** The number of rows, or a prior's worth in rows. */
  final double weight;

  private final double[] origin;
  private final double[] offset;

  /** Σ (y − mean)(y − mean)ᵀ. */
  final double[][] squares;

  VectorMoments(double weight, double[] origin, double[] offset, double[][] squares) {
    this.weight = weight;
    this.origin = origin;
    this.offset = offset;
    this.squares = squares;
  }

  static VectorMoments empty(int size) {
    return new VectorMoments(0, new double[size], new double[size], new double[size][size]);
  }

  /** The statistic of one or more rows of one length. */
  public static VectorMoments of(double[]... rows) {
    if (rows.length == 0) {
      throw Require.failure("the number of rows", 0, "at least 1");
    }
    var sums = new RunningMoments(rows[0].length);
    for (double[] row : rows) {
      sums.add(row);
    }
    return sums.statistic();
  }

  /** The number of rows. */
  public long rows() {
    return (long) weight;
  }

  /** The mean of each column. */
  public double[] mean() {
    double[] mean = new double[size()];
    Arrays.setAll(mean, i -> origin[i] + offset[i]);
    return mean;
  }

  int size() {
    return origin.length;
  }

  /** The mean minus a point. */
  double[] gap(double[] point) {
    double[] gap = new double[size()];
    Arrays.setAll(gap, i -> (origin[i] - point[i]) + offset[i]);
    return gap;
  }

  /** Σ (y − point)(y − point)ᵀ. */
  double[][] squaresAbout(double[] point) {
    return Matrices.sum(squares, Matrices.outer(weight, gap(point)));
  }

  /** The same rows, each counted so many times. */
  VectorMoments times(double factor) {
    return new VectorMoments(weight * factor, origin, offset, Matrices.times(factor, squares));
  }

  /** Chan, Golub and LeVeque's update, from the side with more weight. */
  @Override
  public VectorMoments merge(VectorMoments other) {
    if (size() == 0 || other.size() == 0) {
      return size() == 0 ? other : this;
    }
    if (other.size() != size()) {
      throw Require.failure(
          "the length of a row", other.size(), size() + ", the number of columns");
    }
    if (other.weight > weight) {
      return other.merge(this);
    }
    double share = other.weight == 0 ? 0 : other.weight / (weight + other.weight);
    double[] gap = Matrices.minus(other.gap(origin), offset);
    double[] moved = new double[size()];
    Arrays.setAll(moved, i -> offset[i] + gap[i] * share);
    return new VectorMoments(
        weight + other.weight,
        origin,
        moved,
        Matrices.sum(Matrices.sum(squares, other.squares), Matrices.outer(weight * share, gap)));
  }
}
