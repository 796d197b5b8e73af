package org.priorkit.core.catalog;

import java.util.List;

/**
 * The one service: a source of named priors and likelihoods. A provider has a public constructor
 * with no arguments, and is named both in {@code provides} and in {@code META-INF/services}.
 */
public interface Plugin {
  /** The priors that this plugin adds. */
  default List<PriorEntry> priors() {
    return List.of();
  }

  /** The likelihoods that this plugin adds. */
  default List<LikelihoodEntry> likelihoods() {
    return List.of();
  }
}
