package org.priorkit.multivariate.mvnormal;

import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.priorkit.core.Form;
import org.priorkit.core.Parameter;
import org.priorkit.core.Space;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.Normal;

/**
 * The normal distribution of a vector: det(2π cov)^(−1/2) exp(−(x − mean)ᵀ cov⁻¹ (x − mean) / 2).
 */
public final class MultivariateNormal extends Elliptical<double[]> {
  private final Cholesky factor;
  private final double[][] root;

  MultivariateNormal(Columns columns, double[] mean, double[][] cov) {
    super(columns, mean, cov);
    factor = factor(cov);
    root = factor.columns();
  }

  /** The normal with this mean and this symmetric positive definite covariance matrix. */
  public static MultivariateNormal of(double[] mean, double[][] cov) {
    var checked = MeanCovariance.of(mean, cov);
    return new MultivariateNormal(Columns.numbered(mean.length), checked.mean, checked.cov);
  }

  private static Cholesky factor(double[][] cov) {
    return Cholesky.ofAny(cov)
        .orElseThrow(
            () ->
                new RefusalException(
                    "No accurate answer can be had: the covariance of the means is singular to rounding."));
  }

  double distance(double[] x) {
    columns.require("the point", x.length);
    return factor.distance(Matrices.minus(x, mean));
  }

  /** The product of two densities, whose covariance is A (A + B)⁻¹ B. */
  MultivariateNormal times(MultivariateNormal other) {
    int p = mean.length;
    Cholesky sum = factor(Matrices.sum(cov, other.cov));
    double[][] own = Arrays.stream(cov).map(sum::whiten).toArray(double[][]::new);
    double[][] others = Arrays.stream(other.cov).map(sum::whiten).toArray(double[][]::new);
    double[] gap = sum.whiten(Matrices.minus(other.mean, mean));
    double[] center = new double[p];
    double[][] product = new double[p][p];
    for (int i = 0; i < p; i++) {
      // Each entry starts from the tighter side, so that little cancels.
      boolean tight = cov[i][i] <= other.cov[i][i];
      center[i] =
          tight
              ? mean[i] + Matrices.dot(own[i], gap)
              : other.mean[i] - Matrices.dot(others[i], gap);
      for (int j = 0; j <= i; j++) {
        product[i][j] = tight ? Matrices.dot(own[i], others[j]) : Matrices.dot(others[i], own[j]);
        product[j][i] = product[i][j];
      }
    }
    return new MultivariateNormal(columns, center, product);
  }

  @Override
  public Space<double[]> space() {
    return ColumnSpace.means(columns);
  }

  @Override
  public double logDensity(double[] x) {
    return -(mean.length * LogSpace.LOG_TWO_PI + factor.logDeterminant() + distance(x)) / 2;
  }

  @Override
  public double[] center() {
    return mean.clone();
  }

  @Override
  public double[] sample(RandomGenerator random) {
    return scatter(1, root, random);
  }

  @Override
  public Univariate marginal(Parameter parameter) {
    int i = columns.ofMean(parameter);
    if (i < 0) {
      throw ColumnSpace.means(columns).unknown(parameter);
    }
    return marginal(i);
  }

  @Override
  Univariate combination(double location, double spread) {
    return Normal.of(location, Math.sqrt(spread));
  }

  @Override
  Univariate given(double location, double spread, double distance) {
    return combination(location, spread);
  }

  @Override
  public Optional<Form<double[]>> form() {
    return Optional.of(new MeanForm(columns, Optional.of(this)));
  }

  /** The covariance times the factor. */
  @Override
  public MultivariateNormal widened(double factor) {
    return new MultivariateNormal(columns, mean, Matrices.times(factor, cov));
  }

  @Override
  public String toString() {
    return "mvnormal(mean=" + Matrices.text(mean) + ", cov=" + Matrices.text(cov) + ")";
  }
}
