package org.priorkit.multivariate.mvnormal;

import java.util.Optional;
import org.priorkit.core.Form;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.check.Numbers;

/** The form det(cov)^(−k / 2) exp(−tr(scale cov⁻¹) / 2), which has df = k − p − 1. */
final class CovarianceForm implements Form<double[][]> {
  private final Columns columns;
  private final Exponent exponent;
  private final double[][] scale;

  CovarianceForm(Columns columns, Exponent exponent, double[][] scale) {
    this.columns = columns;
    this.exponent = exponent;
    this.scale = scale;
  }

  Kernel<double[][]> kernel() {
    return Kernel.of(ColumnSpace.covariances(columns), this, this::logValue);
  }

  double logValue(double[][] cov) {
    columns.require("cov", cov.length);
    return Cholesky.ofAny(cov).map(this::logValue).orElse(Double.NEGATIVE_INFINITY);
  }

  private double logValue(Cholesky cov) {
    return -(exponent.minus(0) * cov.logDeterminant() + cov.trace(scale)) / 2;
  }

  @Override
  public Optional<Form<double[][]>> times(Form<double[][]> other) {
    return other instanceof CovarianceForm same && columns.matches(same.columns)
        ? Optional.of(
            new CovarianceForm(
                columns.or(same.columns),
                exponent.plus(same.exponent),
                Matrices.sum(scale, same.scale)))
        : Optional.empty();
  }

  @Override
  public CovarianceForm pow(double power) {
    return new CovarianceForm(columns, exponent.times(power), Matrices.times(power, scale));
  }

  @Override
  public Integral<double[][]> normalize() {
    int p = columns.size();
    double df = exponent.minus(p + 1);
    if (!(df > p - 1)) {
      return new Integral.Divergent<>(
          Integral.End.UPPER,
          "too few rows leave df at " + Numbers.rounded(df) + ", and it must be above " + (p - 1));
    }
    for (int i = 0; i < p; i++) {
      if (scale[i][i] == 0) {
        return new Integral.Divergent<>(
            Integral.End.LOWER, "the column " + columns.quoted(i) + " has no spread");
      }
    }
    if (Cholesky.of(scale).isPresent()) {
      return new Integral.Finite<>(new InverseWishart(columns, df, scale));
    }
    String cause =
        "the columns "
            + String.join(", ", Cholesky.collinear(scale).stream().map(columns::quoted).toList())
            + " are collinear (1 - R^2 is below "
            + Numbers.exact(Cholesky.TOLERANCE)
            + ")";
    return exponent.definite()
        ? new Integral.Undetermined<>(
            cause + ", even with the prior's scale. Drop one, or enlarge that scale")
        : new Integral.Divergent<>(Integral.End.LOWER, cause);
  }
}
