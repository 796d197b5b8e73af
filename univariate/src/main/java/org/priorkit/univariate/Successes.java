package org.priorkit.univariate;

import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.priorkit.core.Form;
import org.priorkit.core.Kernel;
import org.priorkit.core.Outcome;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.univariate.special.IncompleteBeta;
import org.priorkit.univariate.special.Saddlepoint;

/** The number of successes in so many trials. */
record Successes(long trials) implements Outcome {
  /** The beta-binomial's probabilities are summed up to this many trials, and integrated beyond. */
  private static final int MOST_SUMMED = 20_000;

  @Override
  public Univariate given(double p) {
    double n = (double) trials;
    return new Count(n, n * p, Math.sqrt(n * p * (1 - p))) {
      @Override
      double logProbability(double k) {
        return Saddlepoint.logBinomial(k, n, p, 1 - p);
      }

      @Override
      double tail(double k, boolean upper) {
        IncompleteBeta beta = IncompleteBeta.of(k + 1, n - k);
        return upper ? beta.lower(p) : beta.upper(p);
      }
    };
  }

  @Override
  public Kernel<Double> kernel(double successes) {
    return new Observed(successes, (double) trials);
  }

  private record Observed(double successes, double n) implements Kernel<Double> {
    @Override
    public Range space() {
      return Range.UNIT;
    }

    @Override
    public double logValue(Double p) {
      return Saddlepoint.logBinomial(successes, n, p, 1 - p);
    }

    @Override
    public Optional<Form<Double>> form() {
      return Optional.of(new BetaForm(successes + 1, n - successes + 1));
    }
  }

  @Override
  public Optional<Univariate> underConjugate(Univariate belief) {
    return belief instanceof Beta beta && trials <= MOST_SUMMED
        ? Optional.of(betaBinomial(beta, (int) trials))
        : Optional.empty();
  }

  /** P(k + 1) / P(k) = (n − k)(k + a) / ((k + 1)(n − k − 1 + b)), taken outward from the mean. */
  private Univariate betaBinomial(Beta beta, int n) {
    double a = beta.a();
    double b = beta.b();
    double mean = n * beta.mean().orElseThrow();
    int start = (int) Math.round(mean);
    double[] terms = new double[n + 1];
    terms[start] = 1;
    IntToDoubleFunction ratio = k -> (n - k) * (k + a) / ((k + 1) * (n - k - 1 + b));
    for (int k = start; k < n; k++) {
      terms[k + 1] = terms[k] * ratio.applyAsDouble(k);
    }
    for (int k = start - 1; k >= 0; k--) {
      terms[k] = terms[k + 1] / ratio.applyAsDouble(k);
    }
    double[] above = new double[n + 1];
    for (int k = n - 1; k >= 0; k--) {
      above[k] = above[k + 1] + terms[k + 1];
    }
    for (int k = 1; k <= n; k++) {
      terms[k] += terms[k - 1];
    }
    return new Count(n, mean, beta.sd().orElseThrow() * Math.sqrt(n * (a + b + n))) {
      @Override
      double logProbability(double k) {
        return beta.update(Successes.this.kernel(k)).logEvidence().orElseThrow();
      }

      @Override
      double tail(double k, boolean upper) {
        return (upper ? above : terms)[(int) k] / terms[n];
      }
    };
  }
}
