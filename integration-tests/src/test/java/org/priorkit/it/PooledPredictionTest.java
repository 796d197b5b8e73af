package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.priorkit.it.Checks.assertClose;
import static org.priorkit.it.Models.fit;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.priorkit.analysis.Contrasts;
import org.priorkit.core.Fit;
import org.priorkit.core.Interval;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.core.numeric.Rule;

/** Future data of a group under a hierarchical prior. */
class PooledPredictionTest {
  private static Univariate predict(Fit<?, Double> fit, int group, Sizes sizes) {
    return fit.likelihood().predict(fit.posterior().group(group), sizes).get(0).distribution();
  }

  /**
   * A plain grid over log alpha and log beta. Given those, the time is Lomax(alpha + 1, beta + 11).
   */
  @Test
  void aWaitingTimeMatchesABruteForceGrid() {
    double[] sums = new double[3];
    for (double v = -45; v < 25; v += 0.2) {
      double alpha = Math.exp(-v);
      for (double z = -14; z < 3; z += 0.01) {
        double logBeta = Math.max(0, -v) + 2 + 8 * Math.sinh(z);
        double weight = Math.exp(v / 2) * Math.cosh(z);
        for (double time : new double[] {2, 9, 4, 30, 11}) {
          weight *=
              alpha
                  * Math.exp(-alpha * LogSpace.softplus(Math.log(time) - logBeta))
                  / (Math.exp(logBeta) + time);
        }
        double scale = Math.exp(logBeta) + 11;
        sums[0] += weight;
        sums[1] += weight * scale / alpha;
        sums[2] += weight * Math.exp(-(alpha + 1) * Math.log1p(20 / scale));
      }
    }
    Univariate time =
        predict(fit("exponential", "2 1, 9 1, 4 1, 30 1, 11 1", "hierarchical"), 4, Sizes.DEFAULT);
    assertClose(time.mean().orElseThrow(), sums[1] / sums[0], 1e-6);
    assertClose(time.probabilityAbove(20), sums[2] / sums[0], 1e-6);
    assertThat(time.sd()).isEmpty();
  }

  @Test
  void aCountsMomentsAreThoseOfItsProbabilities() {
    Fit<?, Double> fit = fit("binomial", "2 50, 9 60, 4 40, 30 90", "hierarchical");
    Univariate count = Models.outcome("binomial", 10).under(fit.marginal("p[2]"));
    double[] ks = IntStream.rangeClosed(0, 10).asDoubleStream().toArray();
    var rule = new Rule(ks, Arrays.stream(ks).map(count::density).toArray());
    assertClose(count.mean().orElseThrow(), rule.mean(), 1e-6);
    assertClose(count.sd().orElseThrow(), rule.sd(), 1e-6);
  }

  @Test
  void theLikeliestCountsOfARareEventStartAtZero() {
    Fit<?, Double> fit = fit("binomial", "0 200, 1 340, 0 150, 2 800", "hierarchical");
    Univariate count = Models.outcome("binomial", 100).under(fit.marginal("p[1]"));
    assertThat(count.highestDensity(0.95)).containsExactly(new Interval(0, count.quantile(0.95)));
  }

  /** Some draws of the population's mean pass the doubles, and still rank above a group's rate. */
  @Test
  void aProbabilitySurvivesDrawsThatOverflow() {
    Fit<?, Double> fit = fit("poisson", "7 10, 12 11, 5 9", "hierarchical");
    assertThat(Contrasts.probability(fit, "rate_population > rate[2]").value())
        .isBetween(
            fit.marginal("rate_population").probabilityAbove(2.5) - 0.01,
            fit.marginal("rate_population").probabilityAbove(0.3) + 0.01);
  }

  @Test
  void aGroupWithoutDataLacksTheMomentsThatItsRateLacks() {
    Univariate count =
        predict(fit("poisson", "2 5, 9 6, 4 4, 0 0", "hierarchical"), 3, Sizes.DEFAULT);
    assertThat(count.mean()).isEmpty();
    assertThat(count.cdf(count.median())).isGreaterThanOrEqualTo(0.5);
  }
}
