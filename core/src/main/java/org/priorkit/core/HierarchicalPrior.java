package org.priorkit.core;

import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Statistic;

/** A prior under which groups share unknown hyperparameters, and so learn from each other. */
public non-sealed interface HierarchicalPrior extends AnyPrior {
  /**
   * The joint posterior of the groups and the hyperparameters.
   *
   * @throws RefusalException if the likelihood does not suit, or the posterior is improper
   */
  <S extends Statistic<S>, P> GroupPosterior<P> update(Likelihood<S, P> likelihood, Groups<S> data);
}
