package org.priorkit.univariate.plugin;

import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.Estimate;
import org.priorkit.univariate.Exponential;
import org.priorkit.core.catalog.LikelihoodEntry;
import java.util.List;
import org.priorkit.univariate.NormalMean;
import org.priorkit.univariate.NormalVariance;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.univariate.Poisson;

/** Lists the one-parameter likelihoods. */
public final class UnivariatePlugin implements Plugin {
  @Override
  public List<LikelihoodEntry> likelihoods() {
    return List.of(
        LikelihoodEntry.of("binomial", "p, from successes and trials", args -> Binomial.likelihood()),
        LikelihoodEntry.of("poisson", "rate, from count and exposure", args -> Poisson.likelihood()),
        LikelihoodEntry.of("exponential", "rate, from time and event (0 is censored)", args -> Exponential.likelihood()),
        LikelihoodEntry.of("normal(sd)", "mean, from y, or from n and mean", args -> NormalMean.withSd(args.number("sd"))),
        LikelihoodEntry.of("normal(mean)", "variance and sd, from y", args -> NormalVariance.withMean(args.number("mean"))),
        LikelihoodEntry.of("estimate", "mean, from value and se", args -> Estimate.likelihood()));
  }
}
