package org.priorkit.analysis.compare;

import java.util.Optional;
import org.priorkit.core.AnyPrior;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Sampling;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Statistic;

/**
 * How surprising the data are under a prior: the prior predictive probability of a sufficient
 * statistic no more likely than the one seen, ties included (Evans and Moshonov 2006). A small one
 * means conflict.
 *
 * @param p that probability
 * @param predictive the prior predictive distribution of the statistic
 * @param observed the statistic seen: successes, events, total time, mean, or sum of squares
 */
public record Conflict(double p, Univariate predictive, double observed) {
  /**
   * The check; empty for an improper prior, no data, or data with no such statistic (as if
   * censored).
   */
  public static <S extends Statistic<S>> Optional<Conflict> of(
      Likelihood<S, ?> likelihood, AnyPrior prior, S data) {
    Sampling<S> sampling = likelihood.sampling().orElse(null);
    double size = sampling == null ? 0 : sampling.size().apply(data).orElse(0);
    if (sampling == null || size == 0 || !(prior instanceof Univariate belief)) {
      return Optional.empty();
    }
    Univariate predictive = sampling.ofSize().apply(size).under(belief);
    double observed = sampling.outcome().applyAsDouble(data);
    return Optional.of(
        new Conflict(predictive.probabilityNoLikelierThan(observed), predictive, observed));
  }
}
