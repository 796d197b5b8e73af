package org.priorkit.conjugate.plugin;

import org.priorkit.conjugate.Conjugate;
import java.util.List;
import org.priorkit.univariate.Normal;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;

/** Lists the conjugate priors of the one-parameter likelihoods. */
public final class ConjugatePlugin implements Plugin {
  @Override
  public List<PriorEntry> priors() {
    return List.of(
        PriorEntry.of("beta(a, b)", "conjugate for a probability", args -> Conjugate.beta(args.number("a"), args.number("b"))),
        PriorEntry.of("gamma(shape, rate)", "conjugate for a rate", args -> Conjugate.gamma(args.number("shape"), args.number("rate"))),
        PriorEntry.of("normal(mean, sd)", "conjugate for a mean", args -> Normal.of(args.number("mean"), args.number("sd"))),
        PriorEntry.of(
            "invgamma(shape, scale)",
            "conjugate for a variance",
            args -> Conjugate.inverseGamma(args.number("shape"), args.number("scale")),
            PriorEntry.Trait.STATES_SCALE));
  }
}
