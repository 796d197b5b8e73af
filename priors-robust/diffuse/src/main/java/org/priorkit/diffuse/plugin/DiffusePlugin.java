package org.priorkit.diffuse.plugin;

import org.priorkit.diffuse.Diffuse;
import java.util.List;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;

/** Lists the diffuse prior. */
public final class DiffusePlugin implements Plugin {
  @Override
  public List<PriorEntry> priors() {
    return List.of(
        PriorEntry.of(
            "diffuse(prior, factor)",
            "the same mean with 1/factor of the information; factor is 1000 unless given",
            args -> Diffuse.of(args.distribution("prior"), args.number("factor", Diffuse.DEFAULT_FACTOR)),
            PriorEntry.Trait.STATES_SCALE));
  }
}
