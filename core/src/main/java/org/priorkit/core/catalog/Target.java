package org.priorkit.core.catalog;

import java.util.Optional;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Space;

/**
 * What a prior is for.
 *
 * @param likelihood the model, if the prior is for a model's parameter
 * @param space the values that the prior must stay within, if known
 */
record Target(Optional<Likelihood<?, ?>> likelihood, Optional<Space<?>> space) {
  static final Target NONE = new Target(Optional.empty(), Optional.empty());

  static Target of(Likelihood<?, ?> likelihood) {
    return new Target(Optional.of(likelihood), Optional.of(likelihood.space()));
  }

  static Target of(Space<?> space) {
    return new Target(Optional.empty(), Optional.of(space));
  }
}
