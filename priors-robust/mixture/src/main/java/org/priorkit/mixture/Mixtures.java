package org.priorkit.mixture;

import org.priorkit.core.Distribution;
import org.priorkit.core.Likelihood;
import java.util.List;
import org.priorkit.core.Mixture;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;

/** Priors that are weighted sums of proper priors. The data move the weights. */
public final class Mixtures {
  /** The weight of the vague part in {@code robust(PRIOR)}. */
  public static final double DEFAULT_WEIGHT = 0.2;

  /** The most parts that a mixture prior may have. */
  public static final int MOST_PARTS = 1000;

  private Mixtures() {}

  /** The mixture of two priors, whose weights add up to 1. */
  public static <P> Mixture<P> of(double weight, Distribution<P> part, double otherWeight, Distribution<P> other) {
    return of(new double[] {weight, otherWeight}, List.of(part, other));
  }

  /** The mixture of any number of priors, whose weights add up to 1 within 1e-6. */
  public static <P> Mixture<P> of(double[] weights, List<? extends Distribution<P>> parts) {
    Mixture<P> mixture = Mixture.of(weights, parts);
    if (mixture.parts().size() > MOST_PARTS) {
      throw Require.failure("the number of parts", mixture.parts().size(), "at most " + MOST_PARTS);
    }
    return mixture;
  }

  /** (1 − weight) × prior + weight × vague. If the data contradict the prior, the vague part takes over. */
  public static <P> Mixture<P> robust(Distribution<P> prior, double weight, Distribution<P> vague) {
    return of(1 - Require.probability("weight", weight), prior, weight, vague);
  }

  /** A robust prior whose vague part is the one that the likelihood offers. */
  public static <P> Mixture<P> robust(Distribution<P> prior, double weight, Likelihood<?, P> likelihood) {
    Distribution<P> vague =
        likelihood
            .vaguePrior(prior)
            .orElseThrow(
                () -> new RefusalException(likelihood.expression() + " has no default vague part for this prior. Give one with vague=PRIOR."));
    return robust(prior, weight, vague);
  }
}
