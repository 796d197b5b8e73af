package org.priorkit.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.priorkit.core.data.Twins;

/**
 * The joint posterior of the parameters of one or more groups, numbered from 0.
 *
 * @param <P> the type of one group's parameter
 */
public interface GroupPosterior<P> {
  /** One group's posterior, with all else integrated out. It may be worked out on each call. */
  Distribution<P> group(int group);

  /** An element for each group. Groups whose elements are of one kind have the same posterior. */
  Twins<?> twins();

  /** The log probability of all the rows. An improper prior has none. */
  OptionalDouble logEvidence();

  /** How the figures are had. */
  Method method();

  /** What belongs to no one group, such as hyperparameters. */
  default List<Marginal> shared() {
    return List.of();
  }

  /** This posterior as a weighted sum of parts, in each of which the groups are independent. */
  default List<Part<P>> independentParts() {
    return List.of(new Part<>(1, this::group));
  }

  /**
   * One term of a joint posterior, such as that at one value of the hyperparameters.
   *
   * @param <P> the type of one group's parameter
   * @param weight its weight
   * @param group each group's distribution in it
   */
  record Part<P>(double weight, IntFunction<Distribution<P>> group) {}

  /**
   * The moments of one group's parameter over another's, if {@link #independentParts} would not
   * give them: finitely many parts cannot tell whether a moment exists, and may miss where it lies.
   */
  default Optional<Moments> momentsOfRatio(int numerator, int divisor) {
    return Optional.empty();
  }

  /**
   * A mean and an sd. Each is empty if it is infinite or undefined.
   *
   * @param mean the mean
   * @param sd the standard deviation
   */
  record Moments(OptionalDouble mean, OptionalDouble sd) {
    /** Neither exists. */
    public static final Moments NONE = new Moments(OptionalDouble.empty(), OptionalDouble.empty());

    /** Those of a distribution. */
    public static Moments of(Univariate law) {
      return new Moments(law.mean(), law.sd());
    }

    /** How many of the two exist. */
    public int order() {
      return sd.isPresent() ? 2 : mean.isPresent() ? 1 : 0;
    }
  }

  /** A source of independent joint draws of these groups, in this order, and of what is shared. */
  Function<RandomGenerator, Draw<P>> sampler(int... groups);

  /**
   * One joint draw.
   *
   * @param <P> the type of one group's parameter
   * @param groups each group's parameter
   * @param shared the values of {@link GroupPosterior#shared}, in its order
   */
  record Draw<P>(List<P> groups, List<Double> shared) {}
}
