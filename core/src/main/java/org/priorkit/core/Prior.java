package org.priorkit.core;

/**
 * A belief about a parameter. It is a {@link Distribution} or else an {@link ImproperPrior}.
 *
 * @param <P> the type of the parameter
 */
public sealed interface Prior<P> extends AnyPrior permits Distribution, ImproperPrior {
  /** The values that the prior allows. */
  Space<P> space();

  /** The prior's density, which has mass 1 if the prior is proper. */
  Kernel<P> kernel();

  /**
   * Bayes' rule: the posterior is prior × likelihood, normalised.
   *
   * @throws ImproperException if the posterior is improper
   */
  default Update<P> update(Kernel<P> likelihood) {
    return Update.of(this, likelihood, divergence -> "");
  }

  /** The kernel as a prior: normalised if its mass is finite, and improper if not. */
  static <P> Prior<P> of(Kernel<P> kernel, String expression) {
    Integral<P> integral = kernel.integrate();
    return integral instanceof Integral.Divergent
        ? new ImproperPrior<>(kernel, expression)
        : integral.distribution();
  }
}
