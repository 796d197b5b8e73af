package org.priorkit.analysis.compare;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.AnyPrior;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Range;
import org.priorkit.core.Sampling;
import org.priorkit.core.Univariate;

/**
 * What a prior is worth, in trials, units of exposure, events or observations.
 *
 * @param elir the expected local information ratio (Neuenschwander, Weber, Schmidli and O'Hagan
 *     2020): the prior mean of the prior's information over one observation's, both on the logit,
 *     log or identity scale. It is empty where that mean diverges, or the prior is cut off inside
 *     the parameter's range
 * @param moment the size of the conjugate prior with the same mean and sd; empty if there is none
 */
public record EffectiveSampleSize(OptionalDouble elir, OptionalDouble moment) {
  /** The sizes; empty for an improper prior, several parameters, or data with no natural unit. */
  public static Optional<EffectiveSampleSize> of(Likelihood<?, ?> likelihood, AnyPrior prior) {
    Optional<DoubleUnaryOperator> information =
        likelihood.sampling().flatMap(Sampling::unitInformation);
    if (information.isEmpty()
        || !(prior instanceof Univariate law)
        || !(likelihood.space() instanceof Range range)) {
      return Optional.empty();
    }
    range.admit(law);
    OptionalDouble moment =
        law.sd().isPresent()
            ? likelihood.momentSize(law.mean().orElseThrow(), law.sd().orElseThrow())
            : OptionalDouble.empty();
    return Optional.of(
        new EffectiveSampleSize(
            new LocalInformation(range, information.get()).expectedRatio(law), moment));
  }

  /** The one figure to quote: the local information ratio if it is positive, or else the other. */
  public OptionalDouble preferred() {
    return elir.orElse(-1) > 0 ? elir : moment;
  }
}
