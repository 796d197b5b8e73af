package org.priorkit.univariate;

import org.priorkit.core.Kernel;
import java.util.Optional;
import org.priorkit.core.Outcome;
import org.priorkit.core.Univariate;

/** One normal observation about a known mean, as an outcome of the variance. */
record Scatter(double mean) implements Outcome {
  @Override
  public Univariate given(double variance) {
    return new Normal(mean, Math.sqrt(variance));
  }

  @Override
  public Kernel<Double> kernel(double y) {
    return new NormalVariance.Squares(1, (y - mean) * (y - mean)).kernel();
  }

  @Override
  public Optional<Univariate> underConjugate(Univariate belief) {
    return belief instanceof InverseGamma prior
        ? Optional.of(StudentT.of(2 * prior.shape(), mean, Math.sqrt(prior.scale() / prior.shape())))
        : Optional.empty();
  }
}
