package org.priorkit.univariate;

import org.priorkit.core.Distribution;
import org.priorkit.core.Integral;
import org.priorkit.core.Likelihood;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.priorkit.core.Quantity;
import org.priorkit.core.Range;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.Univariate;

/** What the likelihoods of a rate share. Their conjugate prior is {@link Gamma}. */
abstract class RateLikelihood<S extends Statistic<S>> implements Likelihood<S, Double> {
  @Override
  public Range space() {
    return Range.POSITIVE;
  }

  @Override
  public List<Quantity<Double>> quantities() {
    return List.of(Quantity.scalar("rate"));
  }

  @Override
  public Optional<Distribution<Double>> vaguePrior(Distribution<Double> informative) {
    OptionalDouble mean = Univariate.of(informative).mean();
    return mean.isPresent() ? Optional.of(Gamma.ofShapeRate(1, 1 / mean.getAsDouble())) : Optional.empty();
  }

  @Override
  public String remedy(S data, Integral.Divergent<Double> divergence) {
    return divergence.end() == Integral.End.LOWER ? "at least one event" : "some exposure or time above 0";
  }
}
