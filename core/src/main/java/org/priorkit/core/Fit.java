package org.priorkit.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Statistic;

/**
 * A likelihood fitted to one or more groups, with its parameters by name.
 *
 * @param <S> the statistic
 * @param <P> the type of one group's parameter
 */
public final class Fit<S extends Statistic<S>, P> {
  private final Likelihood<S, P> likelihood;
  private final Groups<S> data;
  private final AnyPrior common;
  private final Map<Integer, Prior<P>> own;
  private final GroupPosterior<P> joint;
  private final List<Quantity<P>> quantities;

  private Fit(
      Likelihood<S, P> likelihood, Groups<S> data, AnyPrior common, Map<Integer, Prior<P>> own) {
    this.likelihood = likelihood;
    this.data = data;
    this.common = common;
    this.own = own;
    this.quantities = likelihood.quantities();
    this.joint =
        common instanceof HierarchicalPrior pooling
            ? pooling.update(likelihood, data)
            : new IndependentGroups<>(
                likelihood, data, likelihood.space().admit((Prior<?>) common), own);
  }

  /** Fits every group under one prior. */
  public static <S extends Statistic<S>, P> Fit<S, P> of(
      Likelihood<S, P> likelihood, Groups<S> data, AnyPrior prior) {
    return of(likelihood, data, prior, Map.of());
  }

  /** Fits the named groups under priors of their own, and the others under a common one. */
  public static <S extends Statistic<S>, P> Fit<S, P> of(
      Likelihood<S, P> likelihood,
      Groups<S> data,
      AnyPrior prior,
      Map<String, ? extends AnyPrior> priorFor) {
    var own = new TreeMap<Integer, Prior<P>>();
    priorFor.forEach(
        (name, special) -> {
          if (!(special instanceof Prior<?> single) || prior instanceof HierarchicalPrior) {
            throw new RefusalException(
                "A hierarchical prior covers all groups, so "
                    + Spelling.quoted(name)
                    + " cannot have its own. Give one prior for all.");
          }
          int group = data.names().indexOf(name);
          if (group < 0) {
            throw Spelling.unknown("group", name, data.names());
          }
          own.put(group, likelihood.space().admit(single));
        });
    return new Fit<>(likelihood, data, prior, own);
  }

  /** The likelihood. */
  public Likelihood<S, P> likelihood() {
    return likelihood;
  }

  /** The groups' names and statistics. */
  public Groups<S> data() {
    return data;
  }

  /** The prior of one group. */
  public AnyPrior prior(int group) {
    Prior<P> special = own.get(group);
    return special == null ? common : special;
  }

  /** The joint posterior. */
  public GroupPosterior<P> posterior() {
    return joint;
  }

  /** The posterior of each of one group's numbers. Their names leave out the group. */
  public List<Marginal> marginals(int group) {
    Distribution<P> posterior = joint.group(group);
    var marginals = new ArrayList<Marginal>(quantities.size());
    for (Quantity<P> quantity : quantities) {
      marginals.add(quantity.marginal(posterior));
    }
    return marginals;
  }

  /** The distribution of one group's future data. The names leave out the group. */
  public List<Marginal> predictions(int group, Sizes sizes) {
    return likelihood.predict(joint.group(group), sizes);
  }

  /** The posterior of the parameter with this name, such as {@code p} or {@code p[A]}. */
  public Univariate marginal(String name) {
    return joint().find(name).distribution();
  }

  /** The joint posterior, with its parameters' names. */
  public Joint<P> joint() {
    return new Joint<>(data.names(), quantities, joint);
  }
}
