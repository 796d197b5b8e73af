package org.priorkit.univariate;

import org.priorkit.core.Kernel;
import java.util.Optional;
import org.priorkit.core.Outcome;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;

/** The sum of n squared deviations from a known mean, which is variance × χ²(n). */
record SumOfSquares(double n) implements Outcome {
  @Override
  public Univariate given(double variance) {
    return new Gamma(n / 2, 0.5 / variance);
  }

  @Override
  public Kernel<Double> kernel(double squares) {
    return Kernel.of(
        Range.POSITIVE, new InverseGammaForm(n / 2 - 1, squares / 2), variance -> given(variance).logDensity(squares));
  }

  @Override
  public Optional<Univariate> underConjugate(Univariate belief) {
    return belief instanceof InverseGamma prior
        ? Optional.of(BetaPrime.of(n / 2, prior.shape(), 2 * prior.scale()))
        : Optional.empty();
  }
}
