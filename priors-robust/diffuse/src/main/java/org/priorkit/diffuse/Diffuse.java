package org.priorkit.diffuse;

import org.priorkit.core.Distribution;
import org.priorkit.core.Mixture;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.Widening;

/** A prior that keeps its mean and gives up most of its information. */
public final class Diffuse {
  /** The factor that {@code diffuse(PRIOR)} uses. */
  public static final double DEFAULT_FACTOR = 1000;

  private Diffuse() {}

  /**
   * The prior, widened as its family defines. A mixture is widened part by part.
   *
   * @param factor how many times less information it should hold; 1 or more
   * @throws RefusalException if the family does not say how it widens
   */
  public static <P> Distribution<P> of(Distribution<P> prior, double factor) {
    if (!(factor >= 1 && Double.isFinite(factor))) {
      throw Require.failure("factor", factor, "1 or more, and finite");
    }
    if (prior instanceof Mixture<P> mixture) {
      return Mixture.of(mixture.weights(), mixture.parts().stream().map(part -> of(part, factor)).toList());
    }
    if (prior instanceof Widening<P> family) {
      return family.widened(factor);
    }
    throw new RefusalException(
        prior.expression().orElse("This prior") + " does not say how it widens. Give it a larger scale yourself.");
  }
}
