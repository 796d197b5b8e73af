package org.priorkit.core;

import java.util.Optional;

/** One number that an experiment will give, whose distribution depends on one parameter θ. */
public interface Outcome {
  /** The outcome's distribution if θ were known. */
  Univariate given(double theta);

  /** The density or probability of this outcome, as a function of θ. */
  Kernel<Double> kernel(double outcome);

  /** The predictive distribution under a conjugate belief; empty for any other. */
  default Optional<Univariate> underConjugate(Univariate belief) {
    return Optional.empty();
  }

  /** The predictive distribution ∫ p(outcome | θ) belief(θ) dθ. */
  default Univariate under(Univariate belief) {
    if (belief instanceof UnivariateMixture mixture) {
      return mixture.map(this::under);
    }
    return underConjugate(belief).orElseGet(() -> Compound.of(this, belief));
  }
}
