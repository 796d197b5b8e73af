package org.priorkit.core;

/**
 * A distribution whose family says how it grows more diffuse.
 *
 * @param <P> the type of the parameter
 */
public interface Widening<P> extends Distribution<P> {
  /** The member with the same mean and 1 / factor of the information. */
  Distribution<P> widened(double factor);
}
