package org.priorkit.multivariate.plugin;

import java.util.List;
import org.priorkit.core.catalog.LikelihoodEntry;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;
import org.priorkit.multivariate.normal.NormalInverseGamma;
import org.priorkit.multivariate.normal.NormalMeanVariance;
import org.priorkit.multivariate.normal.Semiconjugate;
import org.priorkit.univariate.Estimate;
import org.priorkit.univariate.NormalVariance;

/** Lists the normal with both parameters unknown, and its priors. */
public final class NormalPlugin implements Plugin {
  @Override
  public List<LikelihoodEntry> likelihoods() {
    return List.of(
        LikelihoodEntry.of(
            "normal",
            "mean, variance and sd, from y, or from n, mean and sd",
            args -> NormalMeanVariance.likelihood()));
  }

  @Override
  public List<PriorEntry> priors() {
    return List.of(
        PriorEntry.of(
            "nig(mean, n, shape, scale)",
            "conjugate for a mean and a variance",
            args ->
                NormalInverseGamma.prior(
                    args.number("mean"),
                    args.number("n"),
                    args.number("shape"),
                    args.number("scale"))),
        PriorEntry.of(
            "semiconjugate(mean, variance)",
            "independent priors for a mean and a variance",
            args ->
                Semiconjugate.prior(
                    args.prior("mean", Estimate.likelihood()),
                    args.prior("variance", NormalVariance.withMean(0)))));
  }
}
