package org.priorkit.multivariate.mvnormal;

import java.util.List;
import java.util.Optional;
import org.priorkit.core.Distribution;
import org.priorkit.core.Kernel;
import org.priorkit.core.Space;
import org.priorkit.core.Univariate;

/**
 * Normal vectors with a known mean. The conjugate prior of their covariance is {@link
 * InverseWishart}.
 */
public final class MvNormalCovariance extends VectorLikelihood<double[][]> {
  private final double[] mean;

  private MvNormalCovariance(Columns columns, double[] mean) {
    super(columns);
    columns.require("mean", mean.length);
    this.mean = mean;
  }

  /** The likelihood of rows with this mean. */
  public static MvNormalCovariance withMean(double... mean) {
    return new MvNormalCovariance(Columns.numbered(mean.length), Matrices.vector("mean", mean));
  }

  @Override
  public MvNormalCovariance labelled(List<String> labels) {
    return new MvNormalCovariance(Columns.named(labels), mean);
  }

  @Override
  public String expression() {
    return "mvnormal(mean=" + Matrices.text(mean) + ")";
  }

  @Override
  public Space<double[][]> space() {
    return ColumnSpace.covariances(columns);
  }

  @Override
  public Kernel<double[][]> kernel(VectorMoments data) {
    double logFactor = logFactor(data);
    return new CovarianceForm(columns, Exponent.of(data.weight), data.squaresAbout(mean))
        .kernel()
        .scaled(logFactor);
  }

  /** det(cov)^(−p − 1). */
  @Override
  public Optional<Kernel<double[][]>> fisherDeterminant() {
    return Optional.of(
        new CovarianceForm(columns, Exponent.of(2 * (mean.length + 1)), empty().squares).kernel());
  }

  @Override
  Univariate next(Distribution<double[][]> belief, int column) {
    InverseWishart wishart = as(InverseWishart.class, belief);
    return wishart.t(mean[column], wishart.scale[column][column]);
  }
}
