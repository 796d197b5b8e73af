package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Models.assertClose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.priorkit.core.Distribution;
import org.priorkit.core.ImproperException;
import org.priorkit.core.Interval;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Prior;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.Update;
import org.priorkit.core.data.Statistic;

/** The laws of inference, for every one-parameter likelihood under every prior that suits it. */
class ScalarLawsTest {
  record Pair(String likelihood, String prior, Function<SplittableRandom, double[]> row) {
    @Override
    public String toString() {
      return likelihood + " under " + prior;
    }
  }

  static Stream<Pair> pairs() {
    var unit =
        List.of(
            "beta(2.5, 7)",
            "beta(0, 0)",
            "diffuse(beta(3, 4))",
            "robust(beta(40, 3))",
            "uniform(0.1, 0.9)",
            "0.3*beta(0.2, 0.4) + 0.7*uniform(0, 0.5)");
    var rate =
        List.of(
            "gamma(2.5, 0.7)",
            "gamma(0, 0)",
            "diffuse(gamma(3, 4))",
            "robust(gamma(40, 3))",
            "lognormal(1, 2)",
            "halfnormal(2)",
            "halfcauchy(0.1)",
            "exponential(3)",
            "uniform(1, 5)",
            "0.5*gamma(1, 1) + 0.5*halfcauchy(2)");
    var mean =
        List.of(
            "normal(1, 3)",
            "diffuse(normal(-2, 1))",
            "robust(normal(9, 0.5), vague=cauchy(0, 5))",
            "student_t(3, -4, 0.2)",
            "cauchy(100, 1)",
            "uniform(-1, 2)",
            "halfnormal(4)",
            "0.5*normal(-3, 1) + 0.5*normal(3, 1)");
    var variance =
        List.of(
            "invgamma(2.5, 3)",
            "invgamma(0, 0)",
            "diffuse(invgamma(3, 4))",
            "on_sd(halfcauchy(2))",
            "on_sd(flat)",
            "on_variance(lognormal(0, 1))",
            "robust(invgamma(30, 3), vague=on_sd(lognormal(0, 2)))");
    return Stream.of(
            under("binomial", unit, r -> new double[] {1 + r.nextInt(9), 10 + r.nextInt(30)}),
            under("poisson", rate, r -> new double[] {1 + r.nextInt(9), r.nextDouble(0.2, 3)}),
            under(
                "exponential",
                rate,
                r -> new double[] {r.nextDouble(0.01, 2), r.nextInt(8) == 0 ? 0 : 1}),
            under("normal(sd=2)", mean, r -> new double[] {r.nextDouble(-3, 5)}),
            under("estimate", mean, r -> new double[] {r.nextDouble(-3, 5), r.nextDouble(0.5, 4)}),
            under("normal(mean=1)", variance, r -> new double[] {r.nextDouble(-3, 5)}))
        .flatMap(Function.identity());
  }

  private static Stream<Pair> under(
      String likelihood, List<String> priors, Function<SplittableRandom, double[]> row) {
    return Stream.concat(Stream.of("flat", "jeffreys"), priors.stream())
        .map(prior -> new Pair(likelihood, prior, row));
  }

  @ParameterizedTest
  @MethodSource("pairs")
  <S extends Statistic<S>> void obeysTheLaws(Pair pair) {
    Likelihood<S, Double> likelihood = Models.likelihood(pair.likelihood());
    Prior<Double> prior = Models.prior(pair.prior(), likelihood);
    var random = new SplittableRandom(pair.toString().hashCode());
    for (int round = 0; round < 3; round++) {
      List<S> rows =
          Stream.generate(() -> Models.row(likelihood, "", pair.row().apply(random)))
              .limit(12)
              .toList();
      S first = merged(rows.subList(0, 7));
      S second = merged(rows.subList(7, 12));
      Update<Double> whole = likelihood.update(prior, first.merge(second));
      Univariate posterior = Univariate.of(whole.posterior());
      assertThat(whole.logEvidence().isPresent()).isEqualTo(prior instanceof Distribution);

      bayesRuleHoldsPointwise(likelihood, prior, rows, whole, random);

      Update<Double> early = likelihood.update(prior, first);
      Update<Double> late = likelihood.update(early.posterior(), second);
      assertSame(Univariate.of(late.posterior()), posterior);
      whole
          .logEvidence()
          .ifPresent(
              log ->
                  assertClose(
                      early.logEvidence().orElseThrow() + late.logEvidence().orElseThrow(),
                      log,
                      1e-9));

      var shuffled = new ArrayList<>(rows);
      Collections.shuffle(shuffled, new Random(round));
      assertSame(Univariate.of(likelihood.update(prior, merged(shuffled)).posterior()), posterior);

      quantilesInvertTails(posterior);
      posterior
          .expression()
          .ifPresent(
              text -> assertThat(Models.prior(text, likelihood).expression()).contains(text));

      Kernel<Double> product = prior.kernel().times(likelihood.kernel(first.merge(second)));
      Univariate numerical =
          Univariate.of(Range.of(product.space()).integrate(product).distribution());
      assertSame(numerical, posterior);
      whole.logEvidence().ifPresent(log -> assertClose(product.logMass(numerical), log, 1e-9));

      highestDensityHoldsItsLevel(posterior, random.nextDouble(0.3, 0.99));
    }
  }

  private static <S extends Statistic<S>> S merged(List<S> rows) {
    return rows.stream().reduce(S::merge).orElseThrow();
  }

  /** Posterior / (prior × each row's likelihood) is one constant, which is 1 / evidence. */
  private static <S extends Statistic<S>> void bayesRuleHoldsPointwise(
      Likelihood<S, Double> likelihood,
      Prior<Double> prior,
      List<S> rows,
      Update<Double> update,
      SplittableRandom random) {
    DoubleUnaryOperator logEvidence =
        theta ->
            prior.kernel().logValue(theta)
                + rows.stream().mapToDouble(row -> likelihood.kernel(row).logValue(theta)).sum()
                - update.posterior().logDensity(theta);
    double expected =
        update.logEvidence().orElse(logEvidence.applyAsDouble(update.posterior().center()));
    for (int i = 0; i < 5; i++) {
      assertThat(logEvidence.applyAsDouble(update.posterior().sample(random)))
          .isCloseTo(expected, within(1e-9));
    }
  }

  private static void quantilesInvertTails(Univariate law) {
    for (double p : new double[] {1e-12, 1e-5, 0.025, 0.4, 0.5, 0.9}) {
      double low = law.quantile(p);
      double high = law.upperQuantile(p);
      assertThat(law.cdf(low))
          .isCloseTo(p, within(1e-9 * p + 4 * Math.ulp(low) * law.density(low)));
      assertThat(law.probabilityAbove(high))
          .isCloseTo(p, within(1e-9 * p + 4 * Math.ulp(high) * law.density(high)));
    }
  }

  private static void highestDensityHoldsItsLevel(Univariate law, double level) {
    List<Interval> pieces = law.highestDensity(level);
    assertClose(
        pieces.stream().mapToDouble(piece -> law.cdf(piece.upper()) - law.cdf(piece.lower())).sum(),
        level,
        1e-8);
    double length = pieces.stream().mapToDouble(piece -> piece.upper() - piece.lower()).sum();
    for (double share = 0.05; share < 1; share += 0.1) {
      double start = share * (1 - level);
      assertThat(length)
          .isLessThanOrEqualTo((law.quantile(start + level) - law.quantile(start)) * (1 + 1e-8));
    }
  }

  private static void assertSame(Univariate actual, Univariate expected) {
    double sd = expected.sd().orElseThrow();
    assertThat(actual.mean().orElseThrow())
        .isCloseTo(expected.mean().orElseThrow(), within(1e-8 * sd));
    assertClose(actual.sd().orElseThrow(), sd, 1e-8);
    for (double p : new double[] {1e-18, 1e-9, 0.025, 0.5}) {
      double low = expected.quantile(p);
      double high = expected.upperQuantile(p);
      assertThat(actual.quantile(p)).isCloseTo(low, within(1e-8 * sd));
      assertClose(actual.probabilityAbove(high), expected.probabilityAbove(high), 1e-8);
    }
  }

  @Test
  void jeffreysGivesOneAnswerOnTheVarianceAndTheSdButFlatDoesNot() {
    String rows = "1.2, -0.4, 2.5, 0.3, -1.9";
    // On the sd, the Fisher information is 2 / sd², whose root is gamma(0, 0).
    Univariate onVariance = Models.posterior("normal(mean=0)", rows, "jeffreys");
    assertSame(Models.posterior("normal(mean=0)", rows, "on_sd(gamma(0, 0))"), onVariance);
    double flatOnVariance = Models.posterior("normal(mean=0)", rows, "flat").median();
    assertThat(Models.posterior("normal(mean=0)", rows, "on_sd(flat)").median())
        .isLessThan(0.8 * flatOnVariance);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;0 10;beta(0, 0);at least one success",
        "binomial;10 10;beta(0, 0);at least one failure",
        "poisson;0 0;jeffreys;exposure",
        "exponential;4 0;jeffreys;at least one event",
        "normal(mean=0);1, 2;flat;more values",
        "normal(mean=0);1;on_sd(flat);more values",
        "normal(mean=3);3, 3;jeffreys;differs from the mean",
        "normal(mean=3);3, 3;on_sd(halfcauchy(1));differs from the mean"
      })
  void anImproperPosteriorSaysWhatWouldMendIt(
      String likelihood, String rows, String prior, String mend) {
    assertThatThrownBy(() -> Models.update(likelihood, rows, prior))
        .isInstanceOf(ImproperException.class)
        .hasMessageContaining(mend);
  }
}
