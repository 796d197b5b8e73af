package org.priorkit.multivariate.mvnormal;

import java.util.List;
import java.util.Optional;
import org.priorkit.core.Distribution;
import org.priorkit.core.Kernel;
import org.priorkit.core.Prior;
import org.priorkit.core.Space;
import org.priorkit.core.Univariate;

/**
 * Normal vectors with an unknown mean and covariance. The conjugate prior is {@link
 * NormalInverseWishart}.
 */
public final class MvNormal extends VectorLikelihood<MeanCovariance> {
  private MvNormal(Columns columns) {
    super(columns);
  }

  /**
   * The likelihood of the columns with these names. With none, {@link #labelled} gives them later.
   */
  public static MvNormal of(String... columns) {
    return new MvNormal(columns.length == 0 ? Columns.UNKNOWN : Columns.named(List.of(columns)));
  }

  /**
   * A model with this prior and no data yet. If the columns have no names, they are the prior's.
   */
  @Override
  public VectorModel<MeanCovariance> model(Prior<MeanCovariance> prior) {
    return columns.size() == 0
            && prior.space() instanceof ColumnSpace<MeanCovariance> own
            && own.columns().size() > 0
        ? new MvNormal(own.columns()).model(prior)
        : super.model(prior);
  }

  @Override
  public MvNormal labelled(List<String> labels) {
    return new MvNormal(Columns.named(labels));
  }

  @Override
  public String expression() {
    return "mvnormal";
  }

  @Override
  public Space<MeanCovariance> space() {
    return ColumnSpace.both(columns);
  }

  @Override
  public Kernel<MeanCovariance> kernel(VectorMoments data) {
    return new JointForm(columns, Exponent.of(data.weight), data).kernel().scaled(logFactor(data));
  }

  /** det(cov)^(−p − 2). */
  @Override
  public Optional<Kernel<MeanCovariance>> fisherDeterminant() {
    return Optional.of(inverseDeterminant(columns.size() + 2));
  }

  /** A constant for the mean, and det(cov)^(−p − 1) for the covariance. */
  @Override
  public List<Kernel<MeanCovariance>> fisherBlocks() {
    return List.of(inverseDeterminant(0), inverseDeterminant(columns.size() + 1));
  }

  private Kernel<MeanCovariance> inverseDeterminant(double power) {
    return new JointForm(columns, Exponent.of(2 * power), empty()).kernel();
  }

  @Override
  Univariate next(Distribution<MeanCovariance> belief, int column) {
    return as(NormalInverseWishart.class, belief).next(column);
  }
}
