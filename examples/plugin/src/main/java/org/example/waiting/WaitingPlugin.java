package org.example.waiting;

import java.util.List;
import org.priorkit.core.catalog.LikelihoodEntry;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;

/** Lists the Weibull prior and the geometric likelihood. */
public final class WaitingPlugin implements Plugin {
  @Override
  public List<PriorEntry> priors() {
    return List.of(
        PriorEntry.of(
            "weibull(shape, scale)",
            "positive, with a tail that is light for a shape above 1",
            args -> Weibull.of(args.number("shape"), args.number("scale"))));
  }

  @Override
  public List<LikelihoodEntry> likelihoods() {
    return List.of(
        LikelihoodEntry.of(
            "geometric", "p, from failures before a success", args -> new Geometric()));
  }
}
