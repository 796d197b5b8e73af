package org.priorkit.core;

import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.random.RandomGenerator;
import org.priorkit.core.expression.Term;

/**
 * A probability distribution: every proper prior, and every posterior. It is immutable and safe to
 * share between threads. A distribution of one number is a {@link Univariate}.
 *
 * @param <P> the type of the parameter
 */
public non-sealed interface Distribution<P> extends Prior<P> {
  /** The log of the density. */
  double logDensity(P theta);

  /** A central point, where the density is positive and finite. */
  P center();

  /** One draw. The same generator in the same state gives the same draw. */
  P sample(RandomGenerator random);

  /** The distribution of one of the space's {@linkplain Space#quantities quantities}. */
  Univariate marginal(Parameter parameter);

  /**
   * The exact distribution of a difference or ratio of two of its own quantities, if it is known.
   */
  default Optional<Univariate> contrast(Parameter first, Term.Operator operator, Parameter second) {
    return Optional.empty();
  }

  /** The distribution of one quantity for each value of another, if it is known. */
  default Optional<DoubleFunction<Univariate>> conditional(Parameter of, Parameter given) {
    return Optional.empty();
  }

  /** This distribution's place in a conjugate family, if it has one. */
  default Optional<Form<P>> form() {
    return Optional.empty();
  }

  /** How this distribution's figures are had. */
  default Method method() {
    return Method.CLOSED_FORM;
  }

  @Override
  default Optional<String> expression() {
    return Optional.empty();
  }

  @Override
  default Kernel<P> kernel() {
    return new Kernels.Density<>(this);
  }
}
