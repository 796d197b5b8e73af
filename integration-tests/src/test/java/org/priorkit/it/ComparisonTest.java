package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.priorkit.it.Checks.assertClose;
import static org.priorkit.it.Models.univariate;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.priorkit.analysis.compare.Candidate;
import org.priorkit.analysis.compare.Comparison;
import org.priorkit.analysis.compare.Conflict;
import org.priorkit.analysis.compare.Contamination;
import org.priorkit.analysis.compare.EffectiveSampleSize;
import org.priorkit.analysis.compare.PowerScaling;
import org.priorkit.core.AnyPrior;
import org.priorkit.core.Interval;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Groups;
import org.priorkit.mixture.Mixtures;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.Estimate;
import org.priorkit.univariate.Exponential;
import org.priorkit.univariate.Moments;
import org.priorkit.univariate.Normal;
import org.priorkit.univariate.NormalMean;

class ComparisonTest {
  private static OptionalDouble elir(String likelihood, AnyPrior prior) {
    return EffectiveSampleSize.of(Models.likelihood(likelihood), prior).orElseThrow().elir();
  }

  /**
   * A t has the information (df + 1) / ((df + 3) scale²); the others are worked by hand on the
   * link's scale.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;beta(0.001, 7);7.001",
        "binomial;beta(50, 0.5);50.5",
        "poisson;gamma(0.5, 4);4",
        "exponential;gamma(0.5, 4);0.5",
        "normal(sd=10);normal(3, 2);25",
        "normal(mean=0);invgamma(3, 9);6",
        "normal(sd=2);student_t(3, 1, 1);2.6666667",
        "binomial;uniform(0, 1);2",
        "poisson;exponential(3);3",
        "exponential;lognormal(1, 0.5);4",
        "exponential;halfnormal(3);2",
        "poisson;lognormal(2, 2);0.25"
      })
  void effectiveSampleSizesMatchFormulas(String likelihood, String prior, double size) {
    assertClose(elir(likelihood, univariate(prior)).orElseThrow(), size, 1e-5);
  }

  @Test
  void aSizeThatDivergesOrHasNoUnitIsAbsent() {
    assertThat(elir("binomial", univariate("0.5*beta(0.5, 3) + 0.5*beta(1, 1)"))).isEmpty();
    assertThat(elir("binomial", univariate("uniform(0.2, 0.6)"))).isEmpty();
    assertThat(EffectiveSampleSize.of(Estimate.likelihood(), Normal.of(0, 1))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.8*beta(4, 16) + 0.2*beta(1, 1)",
        "0.3*beta(0.5, 9) + 0.7*beta(30, 4)",
        "0.6*beta(9, 3) + 0.4*uniform(0, 1)"
      })
  void theExpectedPosteriorSizeIsThePriorsPlusN(String expression) {
    Univariate prior = univariate(expression);
    Univariate counts = Binomial.model(prior).predict(15);
    double expected =
        IntStream.rangeClosed(0, 15)
            .mapToDouble(
                y ->
                    counts.density(y)
                        * elir("binomial", Binomial.model(prior).observe(y, 15).posterior())
                            .orElseThrow())
            .sum();
    assertClose(expected, elir("binomial", prior).orElseThrow() + 15, 1e-5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "beta(4, 16)",
        "beta(0.5, 0.5)",
        "beta(1, 1)",
        "beta(7, 7)",
        "0.5*beta(40, 160) + 0.5*beta(90, 30)",
        "uniform(0.2, 0.5)"
      })
  void conflictIsTheSumOverCountsNoLikelier(String expression) {
    Univariate prior = univariate(expression);
    double[] chances =
        IntStream.rangeClosed(0, 60)
            .mapToDouble(
                y -> Math.exp(Binomial.model(prior).observe(y, 60).logEvidence().orElseThrow()))
            .toArray();
    for (int y = 0; y <= 60; y += 5) {
      double own = chances[y] * (1 + 1e-10);
      double sum = Arrays.stream(chances).filter(chance -> chance <= own).sum();
      assertClose(
          Conflict.of(Binomial.likelihood(), prior, Binomial.Counts.of(y, 60)).orElseThrow().p(),
          sum,
          1e-8);
    }
  }

  /** So many trials reveal p, and the check becomes the prior's own two tails. */
  @Test
  void conflictCopesWithABillionTrials() {
    Conflict conflict =
        Conflict.of(
                Binomial.likelihood(),
                Beta.of(7, 7),
                Binomial.Counts.of(800_000_000, 1_000_000_000))
            .orElseThrow();
    assertClose(conflict.p(), 2 * Beta.of(7, 7).cdf(0.2), 1e-6);
  }

  /** From scipy's quad on the two normal posteriors' distribution functions, cut at 1/4000. */
  @Test
  void powerScalingMatchesDirectIntegration() {
    PowerScaling scaling =
        PowerScaling.of(Estimate.likelihood(), Normal.of(0, 2), Estimate.of(5, 1)).orElseThrow();
    assertClose(scaling.prior(), 0.14447573, 1e-5);
    assertClose(scaling.likelihood(), 0.18123722, 1e-5);
    assertThat(
            PowerScaling.of(Binomial.likelihood(), Beta.of(1, 1), Binomial.Counts.of(3, 9))
                .orElseThrow()
                .prior())
        .isZero();
  }

  @Test
  void randomContaminationsStayInsideTheBoundsAndSpikesReachThem() {
    Contamination doubt =
        Contamination.of(Binomial.likelihood(), Beta.of(4, 16), Binomial.Counts.of(12, 20), 0.1);
    Interval means = doubt.mean().orElseThrow();
    Interval chances = doubt.probability(true, 0.35);
    var random = new SplittableRandom(2);
    var seen = new DoubleSummaryStatistics();
    for (int i = 0; i < 3000; i++) {
      double at = random.nextDouble();
      double size = Math.exp(random.nextDouble(0, 18));
      Univariate posterior =
          Binomial.model(Mixtures.of(0.9, Beta.of(4, 16), 0.1, Beta.of(at * size, (1 - at) * size)))
              .observe(12, 20)
              .posterior();
      seen.accept(posterior.mean().orElseThrow());
      assertThat(posterior.probabilityAbove(0.35)).isBetween(chances.lower(), chances.upper());
    }
    assertThat(seen.getMin()).isBetween(means.lower(), means.lower() + 1e-4);
    assertThat(seen.getMax()).isBetween(means.upper() - 1e-4, means.upper());
  }

  @Test
  void atTheTippingWeightTheProbabilityIsTheThreshold() {
    var comparison =
        Comparison.of(Binomial.likelihood(), Groups.single(Binomial.Counts.of(12, 20)))
            .priors("beta(4, 16)")
            .decide("p > 0.35", 0.95)
            .run();
    assertThat(comparison.candidates().stream().map(Candidate::label))
        .containsExactly(
            "beta(4, 16)", "robust(beta(4, 16))", "diffuse(beta(4, 16))", "jeffreys", "flat");
    double weight = comparison.tipping().orElseThrow().weight().orElseThrow();
    Univariate posterior =
        Binomial.model(Mixtures.robust(Beta.of(4, 16), weight, Beta.of(1, 1)))
            .observe(12, 20)
            .posterior();
    assertClose(posterior.probabilityAbove(0.35), 0.95, 1e-9);
    assertThat(comparison.isDecisionStable()).contains(false);
    assertThat(String.join(" ", comparison.verdict()))
        .contains("20 trials", "data contradict", "depends on the prior");
  }

  @Test
  void anImproperPosteriorGetsARowAndAnUndefinedFormANote() {
    var comparison =
        Comparison.of(Exponential.likelihood(), Groups.single(Exponential.Times.of(4, false)))
            .priors("halfcauchy(1)")
            .run();
    assertThat(
            comparison.candidates().stream()
                .map(candidate -> candidate.label() + " " + candidate.fit().isPresent()))
        .containsExactly("halfcauchy(1) true", "jeffreys false", "flat true");
    assertThat(comparison.notes()).hasSize(2);
    assertThat(comparison.logBayesFactor(comparison.candidates().get(2))).isEmpty();
    assertThat(comparison.candidates().get(0).conflicts()).isEmpty();
  }

  /**
   * The evidence is about exp(−y² / 4), so a point mass takes over as far as y / √2 from the data.
   */
  @Test
  void contaminationReachesFarFromContradictoryData() {
    var bounds =
        Contamination.of(NormalMean.withSd(1), Normal.of(0, 1), Moments.of(1e6), 0.1)
            .mean()
            .orElseThrow();
    assertClose(bounds.lower(), 1e6 - 1e6 / Math.sqrt(2), 1e-8);
    assertClose(bounds.upper(), 1e6 + 1e6 / Math.sqrt(2), 1e-8);
  }
}
