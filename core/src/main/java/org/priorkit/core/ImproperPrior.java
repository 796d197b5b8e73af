package org.priorkit.core;

import java.util.Optional;

/**
 * A prior with infinite mass. It has no evidence, no draws and no place in a mixture, though its
 * posterior is often proper.
 *
 * @param <P> the type of the parameter
 * @param kernel its density, up to an arbitrary factor
 * @param name its expression
 */
public record ImproperPrior<P>(Kernel<P> kernel, String name) implements Prior<P> {
  @Override
  public Space<P> space() {
    return kernel.space();
  }

  @Override
  public Optional<String> expression() {
    return Optional.of(name);
  }

  @Override
  public String toString() {
    return name;
  }
}
