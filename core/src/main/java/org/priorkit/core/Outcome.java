package org.priorkit.core;

import java.util.List;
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
    return belief
        .predictive(this)
        .or(() -> underConjugate(belief))
        .orElseGet(() -> Compound.of(this, belief));
  }

  /** The predictive distribution as a likelihood's one prediction, under this name. */
  default List<Marginal> predict(String name, Distribution<Double> belief) {
    return List.of(new Marginal(Parameter.of(name), under(Univariate.of(belief))));
  }
}
