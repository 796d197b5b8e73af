package org.priorkit.univariate;

import org.priorkit.core.Kernel;
import java.util.Optional;
import org.priorkit.core.Outcome;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;

/** The total time to so many events, which is gamma(events, rate). */
record WaitingTime(double events) implements Outcome {
  @Override
  public Univariate given(double rate) {
    return new Gamma(events, rate);
  }

  @Override
  public Kernel<Double> kernel(double time) {
    return Kernel.of(Range.POSITIVE, new GammaForm(events + 1, time), rate -> given(rate).logDensity(time));
  }

  @Override
  public Optional<Univariate> underConjugate(Univariate belief) {
    return belief instanceof Gamma gamma
        ? Optional.of(BetaPrime.of(events, gamma.shape(), gamma.rate()))
        : Optional.empty();
  }
}
