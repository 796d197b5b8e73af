package org.priorkit.multivariate.mvnormal;

import java.util.List;
import java.util.Optional;
import org.priorkit.core.Distribution;
import org.priorkit.core.Kernel;
import org.priorkit.core.Space;
import org.priorkit.core.Univariate;

/**
 * Normal vectors with a known covariance. The conjugate prior of their mean is {@link
 * MultivariateNormal}.
 */
public final class MvNormalMean extends VectorLikelihood<double[]> {
  private final double[][] cov;

  private MvNormalMean(Columns columns, double[][] cov) {
    super(columns);
    columns.require("cov", cov.length);
    this.cov = cov;
  }

  /** The likelihood of rows with this symmetric positive definite covariance. */
  public static MvNormalMean withCov(double[][] cov) {
    return new MvNormalMean(Columns.numbered(cov.length), Matrices.definite("cov", cov));
  }

  @Override
  public MvNormalMean labelled(List<String> labels) {
    return new MvNormalMean(Columns.named(labels), cov);
  }

  @Override
  public String expression() {
    return "mvnormal(cov=" + Matrices.text(cov) + ")";
  }

  @Override
  public Space<double[]> space() {
    return ColumnSpace.means(columns);
  }

  @Override
  public Kernel<double[]> kernel(VectorMoments data) {
    if (data.weight == 0) {
      return new MeanForm(columns, Optional.empty()).kernel();
    }
    Cholesky factor = Cholesky.ofAny(cov).orElseThrow();
    double logFactor =
        logFactor(data) - (data.weight * factor.logDeterminant() + factor.trace(data.squares)) / 2;
    var average =
        new MultivariateNormal(columns, data.mean(), Matrices.times(1 / data.weight, cov));
    return new MeanForm(columns, Optional.of(average)).kernel().scaled(logFactor);
  }

  /** A constant. */
  @Override
  public Optional<Kernel<double[]>> fisherDeterminant() {
    return Optional.of(kernel(empty()));
  }

  @Override
  Univariate next(Distribution<double[]> belief, int column) {
    MultivariateNormal normal = as(MultivariateNormal.class, belief);
    return normal.combination(
        normal.mean[column], normal.cov[column][column] + cov[column][column]);
  }
}
