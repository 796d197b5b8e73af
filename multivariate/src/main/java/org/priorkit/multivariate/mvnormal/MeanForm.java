package org.priorkit.multivariate.mvnormal;

import java.util.Optional;
import org.priorkit.core.Form;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;

/** The form exp(−(x − mean)ᵀ cov⁻¹ (x − mean) / 2) of a normal; with none, the constant. */
record MeanForm(Columns columns, Optional<MultivariateNormal> normal) implements Form<double[]> {
  Kernel<double[]> kernel() {
    return Kernel.of(
        ColumnSpace.means(columns), this, x -> normal.map(law -> -law.distance(x) / 2).orElse(0.0));
  }

  @Override
  public Optional<Form<double[]>> times(Form<double[]> other) {
    if (!(other instanceof MeanForm same && columns.matches(same.columns))) {
      return Optional.empty();
    }
    return Optional.of(
        new MeanForm(
            columns.or(same.columns),
            normal.map(law -> same.normal.map(law::times).orElse(law)).or(same::normal)));
  }

  @Override
  public MeanForm pow(double power) {
    return new MeanForm(
        columns, power == 0 ? Optional.empty() : normal.map(law -> law.widened(1 / power)));
  }

  @Override
  public Integral<double[]> normalize() {
    return normal.isPresent()
        ? new Integral.Finite<>(
            new MultivariateNormal(columns, normal.get().mean, normal.get().cov))
        : new Integral.Divergent<>(Integral.End.UPPER, "nothing places the mean");
  }
}
