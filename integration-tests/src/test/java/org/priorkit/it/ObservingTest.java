package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.priorkit.core.Fit;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Groups;
import org.priorkit.flat.Flat;
import org.priorkit.hierarchical.Hierarchical;
import org.priorkit.multivariate.multinomial.Dirichlet;
import org.priorkit.multivariate.multinomial.Multinomial;
import org.priorkit.multivariate.mvnormal.MvNormal;
import org.priorkit.multivariate.mvnormal.NormalInverseWishart;
import org.priorkit.multivariate.normal.NormalInverseGamma;
import org.priorkit.multivariate.normal.NormalMeanVariance;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.Estimate;
import org.priorkit.univariate.Exponential;
import org.priorkit.univariate.Gamma;
import org.priorkit.univariate.InverseGamma;
import org.priorkit.univariate.Normal;
import org.priorkit.univariate.NormalMean;
import org.priorkit.univariate.NormalVariance;

/** What the typed models observe and predict, against the textbook conjugate updates. */
class ObservingTest {
  @Test
  void aCensoredTimeAddsExposureButNoEvent() {
    var posterior =
        Exponential.model(Gamma.ofShapeRate(2, 3)).observe(5).observeCensored(4).posterior();
    assertThat(posterior.mean().orElseThrow()).isCloseTo((2 + 1) / (3 + 5 + 4.0), within(1e-14));
  }

  @Test
  void aMeanWeighsAsItsValuesDo() {
    // The precisions are 1 for the prior and 12 / 2² = 3 for the data.
    var posterior = NormalMean.withSd(2).model(Normal.of(0, 1)).observeMean(12, 8).posterior();
    assertThat(posterior.mean().orElseThrow()).isCloseTo(6, within(1e-13));
    assertThat(posterior.sd().orElseThrow()).isCloseTo(0.5, within(1e-13));
  }

  @Test
  void aSummarysSdHasTheDivisorNMinusOne() {
    var model =
        NormalMeanVariance.model(NormalInverseGamma.prior(0, 1, 2, 3)).observeSummary(3, 4, 2);
    // The shape is 2 + 3/2, and the scale 3 + (2 × 2² + (3/4) × 4²) / 2 = 13.
    assertThat(model.mean().mean().orElseThrow()).isCloseTo(3, within(1e-13));
    assertThat(model.variance().mean().orElseThrow()).isCloseTo(13 / 2.5, within(1e-13));
  }

  @Test
  void estimatesWeighByTheirPrecisions() {
    // The precisions are 1, 4 and 4, so the posterior is normal((4 × 3 + 4 × 6) / 9, 1/3).
    var model = Estimate.model(Normal.of(0, 1)).observe(3, 0.5).observe(6, 0.5);
    hasMoments(model.posterior(), 4, 1.0 / 9);
    hasMoments(model.predict(2), 4, 1.0 / 9 + 4);
  }

  @Test
  void theNextValueAddsItsOwnVarianceToTheMeans() {
    // The precisions are 1 and 4 / 2² = 1, and the values' mean is 6.
    var model = NormalMean.withSd(2).model(Normal.of(0, 1)).observe(3, 5, 7, 9);
    hasMoments(model.predict(), 3, 0.5 + 4);
  }

  @Test
  void aVarianceLearnsFromSquaresAboutTheKnownMean() {
    // The shape is 3 + 2/2, and the scale 2 + (2² + 4²) / 2 = 12.
    var model = NormalVariance.withMean(1).model(InverseGamma.ofShapeScale(3, 2)).observe(3, -3);
    hasMoments(model.posterior(), 12.0 / 3, 12.0 * 12 / (3 * 3 * 2));
    hasMoments(model.predict(), 1, 12.0 / 3);
  }

  @Test
  void theNextTimeIsLomax() {
    // Under gamma(3, 8), a time exceeds t with probability (1 + t/8)^(−3).
    var next = Exponential.model(Gamma.ofShapeRate(2, 3)).observe(5).predict();
    assertThat(next.probabilityAbove(8)).isCloseTo(0.125, within(1e-12));
  }

  @Test
  void eachColumnOfTheNextRowIsStudents() {
    var prior = NormalInverseWishart.of(new double[] {0, 0}, 1, 4, new double[][] {{2, 1}, {1, 3}});
    var next = MvNormal.of("a", "b").model(prior).observe(new double[] {2, 6}).predict();
    // Now n = 2, df = 5, and the scale's diagonal is 2 + 2²/2 and 3 + 6²/2. A column's variance is
    // its entry times (n + 1) / (n (df − 3)).
    assertThat(next).hasSize(2);
    hasMoments(next.get(0).distribution(), 1, 4 * 0.75);
    hasMoments(next.get(1).distribution(), 3, 21 * 0.75);
  }

  @Test
  void aShareIsBeta() {
    var prior = Dirichlet.of(List.of("a", "b", "c"), 1, 2, 3);
    assertThat(prior.alpha("b")).isEqualTo(2);
    // This is beta(2 + 4, 1 + 3).
    hasMoments(Multinomial.model(prior).observe("b", 4).share("b"), 0.6, 0.6 * 0.4 / 11);
  }

  @Test
  void eachGroupOfAFitPredictsFromItsOwnPosterior() {
    var groups = groups(Binomial.Counts.of(1, 8), Binomial.Counts.of(5, 8));
    var fit = Fit.of(Binomial.likelihood(), groups, Beta.of(1, 1));
    // This is the beta-binomial of 5 trials under beta(6, 4).
    hasMoments(
        fit.predictions(1, Sizes.of("trials", 5)).get(0).distribution(),
        5 * 0.6,
        5 * 0.6 * 0.4 * (10 + 5) / (10 + 1));
  }

  @Test
  void singleTrialsUpdateABetaPopulationsMeanAsTheyWouldOneRate() {
    // These hyperpriors make alpha / (alpha + beta) a beta(2, 3). A group's only trial succeeds
    // with just that probability, so the posterior is beta(2 + 2, 3 + 1).
    var groups =
        groups(Binomial.Counts.of(1, 1), Binomial.Counts.of(1, 1), Binomial.Counts.of(0, 1));
    var pooled =
        Hierarchical.alphaBeta(Gamma.ofShapeRate(2, 1), Gamma.ofShapeRate(3, 1))
            .fit(Binomial.likelihood(), groups);
    hasMoments(pooled.populationMean(), 0.5, 0.25 / 9, 1e-6);
  }

  @Test
  void aNormalPopulationsMeanIsAsUncertainAsOneEstimateAndTauTogether() {
    // With mu flat, one estimate says nothing of tau, and mu is normal(7, √(3² + tau²)). Under
    // gamma(4, 2), tau² has the mean 4 × 5 / 2².
    var pooled =
        Hierarchical.muTau(Flat.of(Estimate.likelihood()), Gamma.ofShapeRate(4, 2))
            .fit(Estimate.likelihood(), Groups.of(Map.of("only", Estimate.of(7, 3))));
    hasMoments(pooled.populationMean(), 7, 9 + 5, 1e-6);
  }

  private static Groups<Binomial.Counts> groups(Binomial.Counts... counts) {
    var named = new LinkedHashMap<String, Binomial.Counts>();
    for (Binomial.Counts group : counts) {
      named.put("g" + named.size(), group);
    }
    return Groups.of(named);
  }

  private static void hasMoments(Univariate law, double mean, double variance) {
    hasMoments(law, mean, variance, 1e-12);
  }

  private static void hasMoments(Univariate law, double mean, double variance, double tolerance) {
    assertThat(law.mean().orElseThrow()).isCloseTo(mean, within(tolerance));
    assertThat(law.sd().orElseThrow()).isCloseTo(Math.sqrt(variance), within(tolerance));
  }
}
