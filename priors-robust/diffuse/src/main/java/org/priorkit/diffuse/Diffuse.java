package org.priorkit.diffuse;

import org.priorkit.core.Distribution;
import org.priorkit.core.Widening;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;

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
    return Widening.of(prior, factor);
  }
}
