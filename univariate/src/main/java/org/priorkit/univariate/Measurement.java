package org.priorkit.univariate;

import java.util.Optional;
import org.priorkit.core.Kernel;
import org.priorkit.core.Outcome;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;

/** A normal measurement of the parameter, with this standard error. */
record Measurement(double se) implements Outcome {
  @Override
  public Univariate given(double mean) {
    return new Normal(mean, se);
  }

  @Override
  public Kernel<Double> kernel(double value) {
    return new Normal(value, se).kernel();
  }

  @Override
  public Optional<Univariate> underConjugate(Univariate belief) {
    return belief instanceof Normal normal
        ? Optional.of(new Normal(normal.center(), Elementary.hypot(normal.sd().orElseThrow(), se)))
        : Optional.empty();
  }
}
