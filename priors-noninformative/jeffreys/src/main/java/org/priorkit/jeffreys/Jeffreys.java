package org.priorkit.jeffreys;

import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import java.util.Optional;
import org.priorkit.core.Prior;
import org.priorkit.core.check.RefusalException;

/**
 * Jeffreys' prior: the square root of the Fisher information. It gives one answer however a parameter
 * is written. It is normalised where its mass is finite.
 */
public final class Jeffreys {
  private Jeffreys() {}

  /** The product of the roots for each block of parameters, such as location and scale. */
  public static <P> Prior<P> of(Likelihood<?, P> likelihood) {
    return root(likelihood.fisherBlocks().stream().reduce(Kernel::times), likelihood, "jeffreys");
  }

  /** The root of the determinant of the whole information matrix. */
  public static <P> Prior<P> joint(Likelihood<?, P> likelihood) {
    return root(likelihood.fisherDeterminant(), likelihood, "jeffreys(rule=joint)");
  }

  private static <P> Prior<P> root(Optional<Kernel<P>> information, Likelihood<?, P> likelihood, String name) {
    if (information.isEmpty()) {
      throw new RefusalException(
          likelihood.expression() + " does not state its Fisher information. Choose another prior.");
    }
    return Prior.of(information.get().pow(0.5), name);
  }
}
