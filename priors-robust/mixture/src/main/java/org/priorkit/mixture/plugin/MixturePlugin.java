package org.priorkit.mixture.plugin;

import org.priorkit.core.AnyPrior;
import org.priorkit.core.catalog.Arguments;
import java.util.ArrayList;
import org.priorkit.core.Distribution;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.Likelihood;
import java.util.List;
import org.priorkit.mixture.Mixtures;
import java.util.Optional;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;

import org.priorkit.core.catalog.PriorEntry.Trait;

/** Lists mixtures and robust priors. */
public final class MixturePlugin implements Plugin {
  @Override
  public List<PriorEntry> priors() {
    return List.of(
        PriorEntry.of(
            Expression.MIXTURE + "(weight, prior)",
            "any proper priors, written 0.8*PRIOR + 0.2*PRIOR",
            MixturePlugin::mixture,
            Trait.OPEN_ARGUMENTS,
            Trait.STATES_SCALE),
        PriorEntry.of(
            "robust(prior, weight, vague)",
            "a prior mixed with a vague one; weight is 0.2 unless given",
            args -> robust(args.distribution("prior"), args),
            Trait.STATES_SCALE));
  }

  private static AnyPrior mixture(Arguments args) {
    int given = args.positional();
    if (given == 0 || given % 2 != 0 || given != args.names().size()) {
      throw new RefusalException("each part needs a weight. Write 0.8*PRIOR + 0.2*PRIOR.");
    }
    if (given / 2 > Mixtures.MOST_PARTS) {
      throw Require.failure("the number of parts", given / 2.0, "at most " + Mixtures.MOST_PARTS);
    }
    return mixture(args.distribution(Arguments.position(1)), args);
  }

  private static <P> AnyPrior mixture(Distribution<P> first, Arguments args) {
    double[] weights = new double[args.positional() / 2];
    var parts = new ArrayList<Distribution<P>>();
    for (int i = 0; i < weights.length; i++) {
      weights[i] = args.number(Arguments.position(2 * i));
      parts.add(i == 0 ? first : args.distribution(Arguments.position(2 * i + 1), first));
    }
    return Mixtures.of(weights, parts);
  }

  private static <P> AnyPrior robust(Distribution<P> prior, Arguments args) {
    double weight = args.number("weight", Mixtures.DEFAULT_WEIGHT);
    if (args.has("vague")) {
      return Mixtures.robust(prior, weight, args.distribution("vague", prior));
    }
    return robust(prior, weight, args.likelihoodSuiting(prior));
  }

  private static <P> AnyPrior robust(Distribution<?> prior, double weight, Likelihood<?, P> likelihood) {
    return Mixtures.robust((Distribution<P>) likelihood.space().admit(prior), weight, likelihood);
  }
}
