package org.priorkit.flat;

import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import java.util.List;
import org.priorkit.core.Prior;
import org.priorkit.core.Range;
import org.priorkit.core.data.Statistic;

/**
 * The prior that is constant in a likelihood's own parameters. It depends on how they are written:
 * flat in a variance is not flat in the sd.
 */
public final class Flat {
  private Flat() {}

  /** The likelihood of no data, which is constant. It is normalised where its mass is finite. */
  public static <S extends Statistic<S>, P> Prior<P> of(Likelihood<S, P> likelihood) {
    return Prior.of(likelihood.kernel(likelihood.empty()), "flat");
  }

  /** The constant on a range, for a parameter that has no likelihood of its own. */
  public static Prior<Double> on(Range range) {
    return Prior.of(Kernel.of(range, x -> 0, List.of()), "flat");
  }
}
