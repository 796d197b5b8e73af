package org.priorkit.core;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * The joint posterior of the parameters of one or more groups, numbered from 0.
 *
 * @param <P> the type of one group's parameter
 */
public interface GroupPosterior<P> {
  /** One group's posterior, with all else integrated out. It may be worked out on each call. */
  Distribution<P> group(int group);

  /** The first group with the same posterior as this one; often the group itself. */
  int twin(int group);

  /** The log probability of all the rows. An improper prior has none. */
  OptionalDouble logEvidence();

  /** How the figures are had. */
  Method method();

  /** What belongs to no one group, such as hyperparameters. */
  default List<Marginal> shared() {
    return List.of();
  }

  /** A source of independent draws from the joint posterior. */
  Function<RandomGenerator, Draw<P>> sampler();

  /**
   * One joint draw.
   *
   * @param <P> the type of one group's parameter
   * @param groups each group's parameter
   * @param shared the values of {@link GroupPosterior#shared}, in its order
   */
  record Draw<P>(List<P> groups, List<Double> shared) {}
}
