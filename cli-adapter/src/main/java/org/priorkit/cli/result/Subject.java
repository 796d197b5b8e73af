package org.priorkit.cli.result;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.priorkit.core.Distribution;
import org.priorkit.core.GroupPosterior;
import org.priorkit.core.Marginal;
import org.priorkit.core.Parameter;
import org.priorkit.core.Quantity;
import org.priorkit.core.Univariate;

/**
 * What questions are asked of: a fit's posterior, or a prior.
 *
 * @param <P> the type of one group's parameter
 * @param groups the groups' names; empty if there is a single, unnamed one
 * @param quantities the numbers that each group reports
 * @param joint the distribution of all the groups
 * @param predictions the future data that were asked for, given one group's distribution
 * @param parameters the distribution of a parameter, by its name
 */
public record Subject<P>(
    List<String> groups,
    List<Quantity<P>> quantities,
    GroupPosterior<P> joint,
    Function<Distribution<P>, List<Marginal>> predictions,
    Function<String, Univariate> parameters) {
  /** The number of groups, counting an unnamed one. */
  public int size() {
    return Math.max(1, groups.size());
  }

  /** The rows of a group with this distribution: its parameters, then its predictions. */
  public List<Marginal> marginals(Distribution<P> belief) {
    var marginals = new ArrayList<Marginal>(quantities.size());
    for (Quantity<P> quantity : quantities) {
      marginals.add(quantity.marginal(belief));
    }
    marginals.addAll(predictions.apply(belief));
    return marginals;
  }

  /** The full name of one group's parameter, such as {@code p[A]}. */
  public String name(Parameter parameter, int group) {
    return (groups.isEmpty() ? parameter : parameter.in(groups.get(group))).toString();
  }
}
