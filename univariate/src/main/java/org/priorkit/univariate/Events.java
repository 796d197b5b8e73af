package org.priorkit.univariate;

import org.priorkit.univariate.special.IncompleteBeta;
import org.priorkit.univariate.special.IncompleteGamma;
import org.priorkit.core.Kernel;
import java.util.Optional;
import org.priorkit.core.Outcome;
import org.priorkit.core.Range;
import org.priorkit.univariate.special.Saddlepoint;
import org.priorkit.core.Univariate;

/** The number of events in so much exposure. */
record Events(double exposure) implements Outcome {
  @Override
  public Univariate given(double rate) {
    double mean = Math.min(rate * exposure, Double.MAX_VALUE);
    return new Count(Double.POSITIVE_INFINITY, mean, Math.sqrt(mean)) {
      @Override
      double logProbability(double k) {
        return Saddlepoint.logPoisson(k, mean);
      }

      @Override
      double tail(double k, boolean upper) {
        IncompleteGamma gamma = IncompleteGamma.of(k + 1);
        return upper ? gamma.lower(mean) : gamma.upper(mean);
      }
    };
  }

  @Override
  public Kernel<Double> kernel(double count) {
    return Kernel.of(
        Range.POSITIVE,
        new GammaForm(count + 1, exposure),
        rate -> Saddlepoint.logPoisson(count, Math.min(rate * exposure, Double.MAX_VALUE)));
  }

  /** Under a gamma belief, the count is negative binomial. */
  @Override
  public Optional<Univariate> underConjugate(Univariate belief) {
    if (!(belief instanceof Gamma gamma)) {
      return Optional.empty();
    }
    double shape = gamma.shape();
    double p = gamma.rate() / (gamma.rate() + exposure);
    double q = exposure / (gamma.rate() + exposure);
    double mean = shape * exposure / gamma.rate();
    return Optional.of(
        new Count(Double.POSITIVE_INFINITY, mean, Math.sqrt(mean / p)) {
          @Override
          double logProbability(double k) {
            return gamma.update(Events.this.kernel(k)).logEvidence().orElseThrow();
          }

          @Override
          double tail(double k, boolean upper) {
            IncompleteBeta beta = IncompleteBeta.of(shape, k + 1);
            return upper ? beta.upper(p, q) : beta.lower(p, q);
          }
        });
  }
}
