package org.priorkit.cli.result;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.priorkit.core.Distribution;
import org.priorkit.core.GroupPosterior;
import org.priorkit.core.Joint;
import org.priorkit.core.Marginal;
import org.priorkit.core.Parameter;
import org.priorkit.core.Quantity;

/**
 * What questions are asked of: a fit's posterior, or a prior.
 *
 * @param <P> the type of one group's parameter
 * @param named the distribution of all the parameters, with their names
 * @param predictions the future data that were asked for, given one group's distribution
 */
public record Subject<P>(Joint<P> named, Function<Distribution<P>, List<Marginal>> predictions) {
  /** The groups' names; empty if there is a single, unnamed one. */
  public List<String> groups() {
    return named.groups();
  }

  /** The numbers that each group reports. */
  public List<Quantity<P>> quantities() {
    return named.quantities();
  }

  /** The distribution of all the groups. */
  public GroupPosterior<P> joint() {
    return named.distribution();
  }

  /** The number of groups, counting an unnamed one. */
  public int size() {
    return named.size();
  }

  /** The rows of a group with this distribution: its parameters, then its predictions. */
  public List<Marginal> marginals(Distribution<P> belief) {
    List<Marginal> future = predictions.apply(belief);
    var marginals = new ArrayList<Marginal>(quantities().size());
    for (int i = 0; i < quantities().size(); i++) {
      marginals.add(quantities().get(i).marginal(belief));
    }
    if (!future.isEmpty()) {
      marginals.addAll(future);
    }
    return marginals;
  }

  /** The full name of one group's parameter, such as {@code p[A]}. */
  public String name(Parameter parameter, int group) {
    return named.name(parameter, group);
  }
}
