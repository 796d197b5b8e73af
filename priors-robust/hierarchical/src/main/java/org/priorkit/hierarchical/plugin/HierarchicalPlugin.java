package org.priorkit.hierarchical.plugin;

import java.util.List;
import org.priorkit.core.AnyPrior;
import org.priorkit.core.Range;
import org.priorkit.core.catalog.Arguments;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;
import org.priorkit.core.check.RefusalException;
import org.priorkit.hierarchical.Hierarchical;

/** Lists the hierarchical prior. */
public final class HierarchicalPlugin implements Plugin {
  @Override
  public List<PriorEntry> priors() {
    return List.of(
        PriorEntry.of(
            "hierarchical(alpha, beta, mu, tau)",
            "groups learn from each other; give alpha and beta, or mu and tau, or nothing",
            HierarchicalPlugin::hierarchical,
            PriorEntry.Trait.HIERARCHICAL));
  }

  private static AnyPrior hierarchical(Arguments args) {
    boolean gaussian = args.has("mu") || args.has("tau");
    if (gaussian == (args.has("alpha") || args.has("beta"))) {
      if (gaussian) {
        throw new RefusalException("give either alpha and beta, or mu and tau.");
      }
      return Hierarchical.byDefault();
    }
    if (gaussian && !(args.has("mu") && args.has("tau"))) {
      throw new RefusalException("give both mu and tau. Either may be flat.");
    }
    return gaussian
        ? Hierarchical.muTau(args.prior("mu", Range.REAL), args.prior("tau", Range.POSITIVE))
        : Hierarchical.alphaBeta(
            args.prior("alpha", Range.POSITIVE), args.prior("beta", Range.POSITIVE));
  }
}
