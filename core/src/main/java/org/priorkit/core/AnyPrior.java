package org.priorkit.core;

import java.util.Optional;

/** What a prior expression stands for: a prior for each group on its own, or for all together. */
public sealed interface AnyPrior permits Prior, HierarchicalPrior {
  /** An expression that reads back to this, if there is one. */
  Optional<String> expression();
}
