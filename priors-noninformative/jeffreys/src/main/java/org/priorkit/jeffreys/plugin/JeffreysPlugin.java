package org.priorkit.jeffreys.plugin;

import org.priorkit.jeffreys.Jeffreys;
import java.util.List;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;

/** Lists Jeffreys' prior. */
public final class JeffreysPlugin implements Plugin {
  @Override
  public List<PriorEntry> priors() {
    return List.of(
        PriorEntry.of(
            "jeffreys(rule)",
            "root of the Fisher information; rule is separate (the default) or joint",
            args ->
                args.choice("rule", "separate", "joint").equals("joint")
                    ? Jeffreys.joint(args.requireLikelihood())
                    : Jeffreys.of(args.requireLikelihood()),
            PriorEntry.Trait.STATES_SCALE));
  }
}
