package org.priorkit.nonconjugate.plugin;

import java.util.List;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Prior;
import org.priorkit.core.Range;
import org.priorkit.core.catalog.Arguments;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;
import org.priorkit.core.check.RefusalException;
import org.priorkit.nonconjugate.Nonconjugate;

/** Lists the priors whose posteriors come by quadrature. */
public final class NonconjugatePlugin implements Plugin {
  @Override
  public List<PriorEntry> priors() {
    return List.of(
        PriorEntry.of(
            "student_t(df, location, scale)",
            "for a mean, with tails that yield to surprising data",
            args ->
                Nonconjugate.studentT(
                    args.number("df"), args.number("location"), args.number("scale"))),
        PriorEntry.of(
            "cauchy(location, scale)",
            "for a mean, with very heavy tails",
            args -> Nonconjugate.cauchy(args.number("location"), args.number("scale"))),
        PriorEntry.of(
            "lognormal(mu, sigma)",
            "normal on the log scale",
            args -> Nonconjugate.logNormal(args.number("mu"), args.number("sigma"))),
        PriorEntry.of(
            "halfnormal(scale)",
            "positive, with a light tail",
            args -> Nonconjugate.halfNormal(args.number("scale"))),
        PriorEntry.of(
            "halfcauchy(scale)",
            "positive, with a very heavy tail",
            args -> Nonconjugate.halfCauchy(args.number("scale"))),
        PriorEntry.of(
            "exponential(rate)",
            "positive, with mean 1/rate",
            args -> Nonconjugate.exponential(args.number("rate"))),
        PriorEntry.of(
            "uniform(lower, upper)",
            "constant between two ends",
            args -> Nonconjugate.uniform(args.number("lower"), args.number("upper"))),
        PriorEntry.of(
            "on_sd(prior)",
            "for a variance: the prior is about its sd",
            args -> Nonconjugate.onSd(ofScale(args)),
            PriorEntry.Trait.STATES_SCALE),
        PriorEntry.of(
            "on_variance(prior)",
            "for a variance: the prior is about the variance itself",
            args -> Nonconjugate.onVariance(ofScale(args)),
            PriorEntry.Trait.STATES_SCALE));
  }

  private static Prior<Double> ofScale(Arguments args) {
    if (args.space().isPresent() && !args.likelihood().map(Likelihood::isVariance).orElse(false)) {
      throw new RefusalException("this parameter is not a variance. Write the inner prior alone.");
    }
    return args.prior("prior", Range.POSITIVE);
  }
}
