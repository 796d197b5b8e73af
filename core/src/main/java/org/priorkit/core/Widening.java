package org.priorkit.core;

import org.priorkit.core.check.RefusalException;

/**
 * A distribution whose family says how it grows more diffuse.
 *
 * @param <P> the type of the parameter
 */
public interface Widening<P> extends Distribution<P> {
  /** The member with the same mean and 1 / factor of the information. */
  Distribution<P> widened(double factor);

  /**
   * The prior, widened as its family defines. A mixture is widened part by part.
   *
   * @throws RefusalException if the family does not say how it widens
   */
  static <P> Distribution<P> of(Distribution<P> prior, double factor) {
    if (prior instanceof Mixture<P> mixture) {
      return Mixture.of(
          mixture.weights(), mixture.parts().stream().map(part -> of(part, factor)).toList());
    }
    if (prior instanceof Widening<P> family) {
      return family.widened(factor);
    }
    throw new RefusalException(
        prior.expression().orElse("This prior")
            + " does not say how it widens. Give it a larger scale yourself.");
  }
}
