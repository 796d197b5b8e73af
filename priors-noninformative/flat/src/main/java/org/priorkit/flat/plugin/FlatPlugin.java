package org.priorkit.flat.plugin;

import org.priorkit.core.AnyPrior;
import org.priorkit.core.catalog.Arguments;
import org.priorkit.flat.Flat;
import java.util.List;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;
import org.priorkit.core.Range;

/** Lists the flat prior. */
public final class FlatPlugin implements Plugin {
  @Override
  public List<PriorEntry> priors() {
    return List.of(
        PriorEntry.of("flat", "constant in the likelihood's own parameters", FlatPlugin::flat, PriorEntry.Trait.STATES_SCALE));
  }

  private static AnyPrior flat(Arguments args) {
    return args.likelihood().isEmpty() && args.space().orElse(null) instanceof Range range
        ? Flat.on(range)
        : Flat.of(args.requireLikelihood());
  }
}
