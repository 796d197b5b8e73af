package org.priorkit.multivariate.mvnormal;

import java.util.Optional;
import org.priorkit.core.Form;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;

/**
 * The form det(cov)^(−k / 2) exp(−tr(S cov⁻¹) / 2), where S is the products of some rows about the
 * mean. A prior stands in as n rows. It has df = k − p − 2.
 */
record JointForm(Columns columns, Exponent exponent, VectorMoments moments)
    implements Form<MeanCovariance> {
  Kernel<MeanCovariance> kernel() {
    return Kernel.of(ColumnSpace.both(columns), this, this::logValue);
  }

  double logValue(MeanCovariance theta) {
    columns.require("mean", theta.mean.length);
    return new CovarianceForm(columns, exponent, moments.squaresAbout(theta.mean))
        .logValue(theta.cov);
  }

  @Override
  public Optional<Form<MeanCovariance>> times(Form<MeanCovariance> other) {
    return other instanceof JointForm same && columns.matches(same.columns)
        ? Optional.of(
            new JointForm(
                columns.or(same.columns),
                exponent.plus(same.exponent),
                moments.merge(same.moments)))
        : Optional.empty();
  }

  @Override
  public JointForm pow(double power) {
    return new JointForm(columns, exponent.times(power), moments.times(power));
  }

  /** Integrating out the mean takes 1 from k. */
  @Override
  public Integral<MeanCovariance> normalize() {
    if (!(moments.weight > 0)) {
      return new Integral.Divergent<>(Integral.End.UPPER, "nothing places the mean");
    }
    Integral<double[][]> cov =
        new CovarianceForm(columns, exponent.plus(Exponent.of(-1)), moments.squares).normalize();
    if (cov instanceof Integral.Divergent<double[][]> divergent) {
      return new Integral.Divergent<>(divergent.end(), divergent.reason());
    }
    if (cov instanceof Integral.Undetermined<double[][]> undetermined) {
      return new Integral.Undetermined<>(undetermined.reason());
    }
    return new Integral.Finite<>(
        new NormalInverseWishart(
            moments.mean(), moments.weight, (InverseWishart) cov.distribution()));
  }
}
