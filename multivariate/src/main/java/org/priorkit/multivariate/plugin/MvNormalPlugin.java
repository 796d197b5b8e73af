package org.priorkit.multivariate.plugin;

import java.util.List;
import org.priorkit.core.catalog.LikelihoodEntry;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;
import org.priorkit.multivariate.mvnormal.MvNormal;
import org.priorkit.multivariate.mvnormal.MvNormalCovariance;
import org.priorkit.multivariate.mvnormal.MvNormalMean;
import org.priorkit.multivariate.mvnormal.MvNormalPriors;

/** Lists the likelihoods of normal vectors, and their conjugate priors. */
public final class MvNormalPlugin implements Plugin {
  @Override
  public List<LikelihoodEntry> likelihoods() {
    return List.of(
        LikelihoodEntry.of(
            "mvnormal", "mean, cov and cor, from y=COL,COL,...", args -> MvNormal.of()),
        LikelihoodEntry.of(
            "mvnormal(mean)",
            "cov and cor, from y=COL,COL,...",
            args -> MvNormalCovariance.withMean(args.vector("mean"))),
        LikelihoodEntry.of(
            "mvnormal(cov)",
            "mean, from y=COL,COL,...",
            args -> MvNormalMean.withCov(args.matrix("cov"))));
  }

  @Override
  public List<PriorEntry> priors() {
    return List.of(
        PriorEntry.of(
            "niw(mean, n, df, scale)",
            "normal-inverse-Wishart, for a mean vector and a covariance",
            args ->
                MvNormalPriors.niw(
                    args.vector("mean"),
                    args.number("n"),
                    args.number("df"),
                    args.matrix("scale"),
                    args.space())),
        PriorEntry.of(
            "invwishart(df, scale)",
            "inverse-Wishart, for a covariance",
            args ->
                MvNormalPriors.inverseWishart(
                    args.number("df"), args.matrix("scale"), args.space())),
        PriorEntry.of(
            "mvnormal(mean, cov)",
            "normal, for a mean vector",
            args -> MvNormalPriors.normal(args.vector("mean"), args.matrix("cov"), args.space())));
  }
}
