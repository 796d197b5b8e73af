package org.priorkit.core;

import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The result of Bayes' rule.
 *
 * @param <P> the type of the parameter
 */
public final class Update<P> {
  private final Distribution<P> posterior;
  private final @Nullable DoubleSupplier logEvidence;

  Update(Distribution<P> posterior, @Nullable DoubleSupplier logEvidence) {
    this.posterior = posterior;
    this.logEvidence = logEvidence;
  }

  /** Multiplies and normalises. The remedy says what data would mend a divergence. */
  static <P> Update<P> of(
      Prior<P> prior, Kernel<P> likelihood, Function<Integral.Divergent<P>, String> remedy) {
    Kernel<P> product = prior.kernel().times(likelihood.unscaled());
    Integral<P> integral = product.integrate();
    if (integral instanceof Integral.Divergent<P> divergence) {
      String data = remedy.apply(divergence);
      throw new ImproperException(
          "The posterior under "
              + prior.expression().orElse("this prior")
              + " is improper: "
              + divergence.reason()
              + ". It needs "
              + (data.isEmpty() ? "more data" : data)
              + (prior instanceof ImproperPrior
                  ? ", or a proper prior."
                  : ", or a prior with less mass there."));
    }
    Distribution<P> posterior = integral.distribution();
    return new Update<>(
        posterior,
        prior instanceof Distribution
            ? new Mass<>(likelihood.logFactor(), product, posterior)
            : null);
  }

  private record Mass<P>(double logFactor, Kernel<P> product, Distribution<P> posterior)
      implements DoubleSupplier {
    @Override
    public double getAsDouble() {
      return logFactor + product.logMass(posterior);
    }
  }

  /** The posterior, which can serve as the next prior. */
  public Distribution<P> posterior() {
    return posterior;
  }

  /** The log probability of the data, constants included. An improper prior has none. */
  public OptionalDouble logEvidence() {
    return logEvidence == null
        ? OptionalDouble.empty()
        : OptionalDouble.of(logEvidence.getAsDouble());
  }
}
