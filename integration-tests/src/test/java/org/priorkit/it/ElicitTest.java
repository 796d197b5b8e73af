package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Checks.assertClose;
import static org.priorkit.it.Models.univariate;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.priorkit.analysis.elicit.Approximation;
import org.priorkit.analysis.elicit.Elicit;
import org.priorkit.analysis.elicit.Elicited;
import org.priorkit.analysis.elicit.Kind;
import org.priorkit.analysis.elicit.Quantile;
import org.priorkit.core.Mixture;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Groups;
import org.priorkit.core.expression.Expression;
import org.priorkit.hierarchical.Hierarchical;
import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.Exponential;
import org.priorkit.univariate.Gamma;
import org.priorkit.univariate.Normal;
import org.priorkit.univariate.NormalMean;

class ElicitTest {
  private static Univariate randomMember(Kind kind, SplittableRandom random) {
    double shape = Math.exp(random.nextDouble(-1.5, 14));
    double scale = Math.exp(random.nextDouble(-27, 27));
    return univariate(
        switch (kind) {
          case BETA -> Expression.call("beta", shape, 1 + Math.exp(random.nextDouble(-1.5, 14)));
          case GAMMA, INVGAMMA -> Expression.call(kind.toString(), shape, scale);
          case NORMAL -> Expression.call("normal", scale * random.nextDouble(-99, 99), scale);
          case LOGNORMAL -> Expression.call("lognormal", Math.log(scale), 1 / Math.sqrt(shape));
        });
  }

  @ParameterizedTest
  @EnumSource
  void aMembersQuantilesAndMomentsGiveItBack(Kind kind) {
    var random = new SplittableRandom(kind.toString().hashCode());
    for (int round = 0; round < 40; round++) {
      Univariate member = randomMember(kind, random);
      List<Quantile> beliefs =
          IntStream.range(0, 2 + round % 3)
              .mapToDouble(i -> 0.25 * i + random.nextDouble(0.01, 0.2))
              .mapToObj(p -> new Quantile(p, member.quantile(p)))
              .toList();
      assertSameLaw(Elicit.fromQuantiles(kind, beliefs), member);
      member
          .sd()
          .ifPresent(
              sd ->
                  assertSameLaw(
                      Elicit.fromMeanAndSd(kind, member.mean().orElseThrow(), sd), member));
    }
  }

  private static void assertSameLaw(Elicited found, Univariate member) {
    for (double p : new double[] {0.01, 0.5, 0.99}) {
      assertThat(univariate(found.expression()).cdf(member.quantile(p)))
          .as("%s for %s", found, member)
          .isCloseTo(p, within(1e-7));
    }
  }

  @Test
  void aMisfitIsTheLeastAndIsShown() {
    // By symmetry the mean is 0, and no sd can meet both pairs.
    var beliefs =
        List.of(
            new Quantile(0.1, -3),
            new Quantile(0.25, -1),
            new Quantile(0.75, 1),
            new Quantile(0.9, 3));
    Elicited found = Elicit.fromQuantiles(Kind.NORMAL, beliefs);
    DoubleUnaryOperator misfit =
        sd ->
            beliefs.stream()
                .mapToDouble(q -> Math.pow(Normal.of(0, sd).cdf(q.value()) - q.p(), 2))
                .sum();
    double sd = found.distribution().sd().orElseThrow();
    assertThat(misfit.applyAsDouble(sd))
        .isLessThan(misfit.applyAsDouble(sd * 1.0001))
        .isLessThan(misfit.applyAsDouble(sd * 0.9999));
    assertThat(found.error()).isGreaterThan(0.01);
  }

  @Test
  void theGreatestEntropyIsFound() {
    // The widest normal is centred; the uniform is the widest of all betas.
    assertSameLaw(
        Elicit.fromInterval(Kind.NORMAL, 1e9 - 2, 1e9 + 2, 0.9),
        Normal.of(1e9, 2 / Normal.of(0, 1).quantile(0.95)));
    assertClose(
        Elicit.fromInterval(Kind.BETA, 0.2, 0.7, 0.5).distribution().sd().orElseThrow(),
        Math.sqrt(1 / 12.0),
        1e-5);
    var best = (Gamma) Elicit.fromInterval(Kind.GAMMA, 0, 5, 0.8).distribution();
    ToDoubleFunction<Univariate> entropy =
        law -> -Quadrature.discretize(law).map(law::logDensity).mean();
    for (double shape : new double[] {0.99 * best.shape(), 1.01 * best.shape()}) {
      Univariate rival = Gamma.ofShapeRate(shape, Gamma.ofShapeRate(shape, 1).quantile(0.8) / 5);
      assertThat(entropy.applyAsDouble(rival)).isLessThan(entropy.applyAsDouble(best));
    }
    for (Kind kind : Kind.values()) {
      Univariate found = Elicit.fromInterval(kind, 3e-7, 5e-6, 0.8).distribution();
      assertClose(found.cdf(5e-6) - found.cdf(3e-7), 0.8, 1e-6);
    }
  }

  /** With log U = mu + z sigma, the entropy mu + log sigma is greatest at sigma = 1 / z. */
  @Test
  void anEndThatDoesNotBindIsIgnored() {

    assertClose(
        Elicit.fromInterval(Kind.LOGNORMAL, 1, 1e5, 0.9).distribution().quantile(0.1),
        1e5 * Math.exp(-2),
        1e-6);
    assertClose(
        Elicit.fromInterval(Kind.BETA, 0.5, 1 - 1e-9, 0.9).distribution().median(),
        1 - Elicit.fromInterval(Kind.BETA, 0, 0.5, 0.9).distribution().median(),
        1e-6);
  }

  @Test
  void aSizeIsInTheModelsUnits() {
    assertThat(Elicit.fromMeanAndSize(Kind.BETA, 0.2, 30)).hasToString("beta(6, 24)");
    assertThat(Elicit.fromMeanAndSize(Kind.GAMMA, 2, 10, Exponential.likelihood()))
        .hasToString("gamma(10, 5)");
    assertThat(Elicit.fromMeanAndSize(Kind.NORMAL, 2, 25, NormalMean.withSd(10)))
        .hasToString("normal(2, 2)");
  }

  @Test
  void theImpossibleSaysWhatIsPossible() {
    assertThatThrownBy(() -> Elicit.fromMeanAndSd(Kind.BETA, 0.1, 0.4))
        .hasMessageContaining("below 0.3");
    assertThatThrownBy(
            () ->
                Elicit.fromQuantiles(
                    Kind.GAMMA, List.of(new Quantile(0.5, 3), new Quantile(0.9, 2))))
        .hasMessageContaining("higher value");
    assertThatThrownBy(() -> Elicit.fromInterval(Kind.LOGNORMAL, 0, 5, 0.3))
        .hasMessageContaining("more mass");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.3*beta(4, 40) + 0.7*beta(30, 20)",
        "lognormal(-20, 1)",
        "student_t(3, 1e6, 2)",
        "halfnormal(2)",
        "0.9*normal(0, 1) + 0.1*normal(40, 0.1)"
      })
  void aMixtureIsAsCloseAsItSays(String expression) {
    assertApproximates(univariate(expression));
  }

  @Test
  void aNewGroupsPriorNeedsFewParts() {
    var studies =
        LongStream.range(0, 8)
            .mapToObj(i -> Binomial.Counts.of(8 + i * i % 13, 40 + 5 * i))
            .toList();
    var prior = Hierarchical.muTau(Normal.of(0, 2), univariate("halfnormal(1)"));
    assertApproximates(prior.fit(Binomial.likelihood(), Groups.numbered(studies)).newGroup());
  }

  private static void assertApproximates(Univariate target) {
    Elicited found = Approximation.of(target);
    Univariate printed = univariate(found.expression());
    assertThat(found.error()).isLessThanOrEqualTo(0.002);
    assertThat(found.expression().split("\\+", -1)).hasSizeLessThanOrEqualTo(4);
    for (double p = 0.0005; p < 1; p += 0.001) {
      assertThat(printed.cdf(target.quantile(p))).isCloseTo(p, within(found.error() * 1.02));
    }
  }

  @Test
  void drawsGiveBackTheirMixture() {
    Univariate source = univariate("0.3*gamma(40, 20) + 0.7*gamma(30, 3)");
    var random = new SplittableRandom(4);
    double[] draws = DoubleStream.generate(() -> source.draw(random)).limit(20_000).toArray();
    Elicited found =
        Approximation.within(
            Approximation.ofDraws(Kind.GAMMA, draws),
            Kind.GAMMA,
            Approximation.accuracyOfDraws(draws.length));
    assertThat(((Mixture<?>) found.distribution()).weights())
        .containsExactly(new double[] {0.7, 0.3}, within(0.015));
    assertClose(found.distribution().mean().orElseThrow(), 7.6, 0.02);
  }
}
