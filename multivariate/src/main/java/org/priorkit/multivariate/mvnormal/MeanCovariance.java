package org.priorkit.multivariate.mvnormal;

/** A mean vector and a covariance matrix: the parameter of {@link MvNormal}. */
public final class MeanCovariance {
  final double[] mean;
  final double[][] cov;

  MeanCovariance(double[] mean, double[][] cov) {
    this.mean = mean;
    this.cov = cov;
  }

  /** The pair of a mean and a symmetric positive definite matrix of its size. */
  public static MeanCovariance of(double[] mean, double[][] cov) {
    Columns.numbered(mean.length).require("cov", cov.length);
    return new MeanCovariance(Matrices.vector("mean", mean), Matrices.definite("cov", cov));
  }

  /** A copy of the mean. */
  public double[] mean() {
    return mean.clone();
  }

  /** A copy of the covariance matrix. */
  public double[][] cov() {
    return Matrices.times(1, cov);
  }
}
