package org.priorkit.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;

/**
 * A model of how data arise from a parameter. Every installed prior strategy works with it: flat
 * and Jeffreys priors come from its kernels, not from a table.
 *
 * @param <S> the statistic that stands for the data
 * @param <P> the type of the parameter
 */
public interface Likelihood<S extends Statistic<S>, P> {
  /** How it is written, such as {@code normal(sd=2)}. */
  String expression();

  /** The values that the parameter can take. */
  Space<P> space();

  /** The numbers to report, such as {@code p}. */
  List<Quantity<P>> quantities();

  /** The ways in which a table can hold the data. */
  List<Layout<S>> layouts();

  /** The statistic of no rows, whose kernel is the constant 1. */
  S empty();

  /** The probability of the rows, constants included, as a function of the parameter. */
  Kernel<P> kernel(S data);

  /**
   * The determinant of one observation's Fisher information, −E[∂² log L / ∂θ²], up to a factor.
   */
  default Optional<Kernel<P>> fisherDeterminant() {
    return Optional.empty();
  }

  /**
   * The determinant of the Fisher information of each block of parameters, such as location and
   * scale, as a function of that block alone.
   */
  default List<Kernel<P>> fisherBlocks() {
    return fisherDeterminant().map(List::of).orElse(List.of());
  }

  /** A prior worth about one observation, about the mean of the given one. */
  default Optional<Distribution<P>> vaguePrior(Distribution<P> informative) {
    return Optional.empty();
  }

  /** Whether the parameter is a variance, so that a prior could be meant for it or for the sd. */
  default boolean isVariance() {
    return false;
  }

  /**
   * What data would mend an improper posterior, such as "at least one success"; else empty text.
   */
  default String remedy(S data, Integral.Divergent<P> divergence) {
    return "";
  }

  /** This likelihood, with its vector's columns or its categories named. */
  default Likelihood<S, P> labelled(List<String> labels) {
    return this;
  }

  /**
   * This likelihood, for data whose categories come in an order that the user chose and that no
   * sorting of a file will change. A prior may then give its values by position.
   */
  default Likelihood<S, P> inGivenOrder() {
    return this;
  }

  /** The size of the conjugate prior with this mean and sd, in the units of {@link Sampling}. */
  default OptionalDouble momentSize(double mean, double sd) {
    return OptionalDouble.empty();
  }

  /** How the sufficient statistic varies from one experiment to the next, if it is one number. */
  default Optional<Sampling<S>> sampling() {
    return Optional.empty();
  }

  /**
   * The distribution of future data, with the parameter integrated out.
   *
   * @param sizes values of the fields that say how much data, such as {@code trials}
   */
  default List<Marginal> predict(Distribution<P> belief, Sizes sizes) {
    throw new RefusalException(expression() + " makes no predictions. Leave out --predict.");
  }

  /**
   * Bayes' rule for these data.
   *
   * @throws ImproperException if the posterior is improper; it says what data would mend that
   */
  default Update<P> update(Prior<P> prior, S data) {
    // Until it is fully compiled, a lambda takes longer to make than the update itself.
    var advice =
        new Function<Integral.Divergent<P>, String>() {
          @Override
          public String apply(Integral.Divergent<P> divergence) {
            return remedy(data, divergence);
          }
        };
    return space().admit(prior).update(kernel(data), advice);
  }
}
