package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Checks.assertClose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.analysis.design.Arm;
import org.priorkit.analysis.design.Design;
import org.priorkit.analysis.design.Truth;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Outcome;
import org.priorkit.core.Univariate;
import org.priorkit.core.expression.Event;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.Normal;

class DesignTest {
  private static Design design(
      String model, String event, double threshold, String... sizesAndPriors) {
    Likelihood<?, Double> likelihood = Models.likelihood(model);
    var arms = new ArrayList<Arm>();
    for (int i = 0; i < sizesAndPriors.length; i += 2) {
      String name = sizesAndPriors.length == 2 ? "" : i == 0 ? "A" : "B";
      arms.add(
          new Arm(
              name,
              Double.parseDouble(sizesAndPriors[i]),
              Models.prior(sizesAndPriors[i + 1], likelihood)));
    }
    return Design.of(likelihood, arms, Decision.of(event, threshold));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;p[B] > p[A];30;robust(beta(4, 16));50;jeffreys;0.3;0.45",
        "binomial;p[A] / p[B] < 0.9;300;flat;200;flat;beta(30, 70);beta(40, 60)",
        "poisson;rate[B] - rate[A] < -0.2;12.5;lognormal(0, 1);20;gamma(2, 1);2;1",
        "normal(sd=2);mean[B] - mean[A] > 0.1;10;robust(normal(0, 0.3));25;flat;0.5;normal(1.5, 1)",
        "normal(sd=2);mean[A] < mean[B];10;student_t(3, 0, 1);25;normal(0, 5);0;1",
        "exponential;rate[A] > rate[B];10;jeffreys;15;gamma(2, 1);2;1"
      })
  void agreesWithSimulation(
      String model,
      String event,
      String sizeA,
      String priorA,
      String sizeB,
      String priorB,
      String truthA,
      String truthB) {
    Design design = design(model, event, 0.9, sizeA, priorA, sizeB, priorB);
    List<Truth> truths =
        Stream.of(truthA, truthB)
            .map(
                text ->
                    text.contains("(")
                        ? Truth.of(Models.univariate(text))
                        : Truth.of(Double.parseDouble(text)))
            .toList();
    Event rule = Event.parse(event);
    var random = new SplittableRandom(8);
    int rounds = 3000;
    int fired = 0;
    for (int round = 0; round < rounds; round++) {
      var posteriors = new ArrayList<Univariate>();
      for (int i = 0; i < 2; i++) {
        Arm arm = design.arms().get(i);
        Outcome outcome = Models.outcome(model, arm.size());
        double theta =
            truths.get(i) instanceof Truth.Fixed fixed
                ? fixed.value()
                : ((Truth.Uncertain) truths.get(i)).belief().draw(random);
        posteriors.add(
            Univariate.of(
                arm.prior().update(outcome.kernel(outcome.given(theta).draw(random))).posterior()));
      }
      Univariate x = posteriors.get(design.armOf(rule.term().first()));
      Univariate y = posteriors.get(design.armOf(rule.term().second()));
      double below =
          (event.contains("/") ? Contrasts.ratio(x, y) : Contrasts.difference(x, y))
              .cdf(rule.bound());
      fired += (rule.above() ? 1 - below : below) > 0.9 ? 1 : 0;
    }
    assertThat(design.success(List.of(truths))[0]).isCloseTo((double) fired / rounds, within(0.03));
  }

  @Test
  void equalsTheSumOverEveryPairOfCounts() {
    double sum = 0;
    for (int a = 0; a <= 12; a++) {
      for (int b = 0; b <= 17; b++) {
        boolean fires =
            Contrasts.probabilityGreater(Beta.of(1 + b, 18 - b), Beta.of(4 + a, 28 - a)) > 0.95;
        sum +=
            fires
                ? Math.exp(Textbook.logBinomial(a, 12, 0.3) + Textbook.logBinomial(b, 17, 0.5))
                : 0;
      }
    }
    assertClose(
        design("binomial", "p[B] > p[A]", 0.95, "12", "beta(4, 16)", "17", "flat")
            .success(0.3, 0.5),
        sum,
        1e-10);
  }

  /**
   * Under flat priors the rule is the z-test, which needs 2 (z(0.975) + z(0.8))² (sd / effect)² an
   * arm.
   */
  @Test
  void flatNormalArmsGiveTheZTest() {
    Design design = design("normal(sd=2)", "mean[B] > mean[A]", 0.975, "10", "flat", "10", "flat");
    assertClose(design.success(5, 5), 0.025, 1e-6);
    assertThat(design.sizedFor(0.8, List.of(List.of(Truth.of(0), Truth.of(1)))).arms())
        .extracting(Arm::size)
        .containsExactly(63.0, 63.0);
  }

  /**
   * Equal counts give exactly ½, which does not pass it. So by symmetry, success is half of no tie.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"20;jeffreys", "20;uniform(0, 1)", "2000;flat"})
  void aTieWithTheThresholdDoesNotFire(int size, String prior) {
    double tie =
        IntStream.rangeClosed(0, size)
            .mapToDouble(y -> Math.exp(2 * Textbook.logBinomial(y, size, 0.3)))
            .sum();
    assertClose(
        design("binomial", "p[B] > p[A]", 0.5, "" + size, prior, "" + size, prior)
            .success(0.3, 0.3),
        (1 - tie) / 2,
        1e-10);
  }

  @Test
  void theSizeIsTheSmallestDespiteTheSawTooth() {
    Design design = design("binomial", "p > 0.02", 0.95, "10", "jeffreys");
    int first =
        IntStream.iterate(1, n -> n + 1)
            .filter(n -> design.withSizes(n).success(0.05) >= 0.8)
            .findFirst()
            .orElseThrow();
    assertThat(design.sizedFor(0.8, List.of(List.of(Truth.of(0.05)))).arms().get(0).size())
        .isEqualTo(first);
    assertThatThrownBy(() -> design.sizedFor(0.8, List.of(List.of(Truth.of(0.01)))))
        .hasMessageContaining("No design reaches");
  }

  /** The walk follows the boundary count by count, from the plain probabilities. */
  @ParameterizedTest
  @ValueSource(
      strings = {"beta(3, 7)", "robust(beta(30, 70))", "robust(beta(600, 1400), weight=0.99)"})
  void largeArmsEqualAWalkAlongTheBoundary(String prior) {
    var control = Binomial.model(Models.prior(prior, Binomial.likelihood()));
    double[] chances = new double[1501];
    Arrays.setAll(chances, b -> Math.exp(Textbook.logBinomial(b, 1500, 0.35)));
    double sum = 0;
    int b = 0;
    for (int a = 150; a < 450; a++) {
      Univariate first = control.observe(a, 1000).posterior();
      while (Contrasts.probabilityGreater(Beta.of(1 + b, 1501 - b), first) <= 0.9) {
        b++;
      }
      sum +=
          Math.exp(Textbook.logBinomial(a, 1000, 0.3))
              * Arrays.stream(chances, b, chances.length).sum();
    }
    assertClose(
        design("binomial", "p[B] > p[A]", 0.9, "1000", prior, "1500", "flat").success(0.3, 0.35),
        sum,
        1e-10);
  }

  /**
   * A hopeful prior lets a few data fire the rule under a bad truth, until more data overrule it.
   */
  @Test
  void measurementsFindASummitBetweenDoublings() {
    Design design = design("normal(sd=1)", "mean > 0", 0.9, "1", "normal(0.1, 0.1)");
    double[] powers =
        IntStream.rangeClosed(1, 600)
            .mapToDouble(n -> design.withSizes(n).success(-0.02))
            .toArray();
    double power = Arrays.stream(powers).max().orElseThrow() - 1e-5;
    int first =
        1
            + IntStream.range(0, powers.length)
                .filter(i -> powers[i] >= power)
                .findFirst()
                .orElseThrow();
    assertThat(IntStream.range(0, 10).mapToDouble(k -> powers[(1 << k) - 1]))
        .allMatch(found -> found < power);
    assertThat(design.sizedFor(power, List.of(List.of(Truth.of(-0.02)))).arms().get(0).size())
        .isEqualTo(first);
  }

  /** Rare events make long teeth, and a strong prior makes power rise and fall again. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;p[B] - p[A] > 0.005;1;flat;1;flat;0.0005;0.02;0.8",
        "binomial;p[A] < p[B];2;robust(beta(4, 16));3;jeffreys;0.2;0.4;0.8",
        "binomial;p[B] > p[A];1;flat;1;flat;0.9;0.99;0.9",
        "binomial;p[B] > p[A];1;beta(20, 20);1;beta(26, 16);0.45;0.55;0.55",
        "poisson;rate[A] / rate[B] < 0.8;1;gamma(1, 1);1;gamma(1, 1);0.002;0.03;0.7"
      })
  void twoArmsGetTheFirstSizeThatAScanFinds(
      String model,
      String event,
      int sizeA,
      String priorA,
      int sizeB,
      String priorB,
      double truthA,
      double truthB,
      double power) {
    Design design = design(model, event, 0.9, "" + sizeA, priorA, "" + sizeB, priorB);
    int steps = 1;
    while (design.withSizes(steps * sizeA, steps * sizeB).success(truthA, truthB) < power) {
      steps++;
    }
    assertThat(design.sizedFor(power, List.of(List.of(Truth.of(truthA), Truth.of(truthB)))).arms())
        .extracting(Arm::size)
        .containsExactly((double) steps * sizeA, (double) steps * sizeB);
  }

  /** With normal priors, the posterior means' difference is normal before the data, too. */
  @Test
  void scenariosOfMeasurementsShareOneBoundary() {
    Design design =
        design("normal(sd=2)", "mean[B] > mean[A]", 0.9, "8", "normal(1, 1)", "20", "normal(0, 2)");
    double shareA = 2 / 3.0;
    double shareB = 5 / 5.25;
    double needed = Normal.of(0, Math.sqrt(1 / 3.0 + 1 / 5.25)).quantile(0.9);
    double sd = Math.sqrt(shareA * shareA * 4 / 8 + shareB * shareB * 4 / 20);
    double[][] truths = {{0, 0}, {0, 1.5}, {-3, -1}, {300, 211}, {40, 0}, {0, 40}};
    double[] success =
        design.success(
            Arrays.stream(truths)
                .map(both -> List.of(Truth.of(both[0]), Truth.of(both[1])))
                .toList());
    for (int i = 0; i < truths.length; i++) {
      double gap = shareB * truths[i][1] - shareA * truths[i][0] - (1 - shareA);
      assertThat(success[i]).isCloseTo(Normal.of(gap, sd).probabilityAbove(needed), within(1e-7));
    }
  }

  /** Under Jeffreys priors, waiting times give the F test, whose size is exact. */
  @Test
  void aRuleThatCannotFireHasNoSuccess() {
    Design design =
        design("exponential", "rate[B] > rate[A]", 0.975, "300", "jeffreys", "10000", "jeffreys");
    assertClose(design.success(7, 7), 0.025, 1e-6);
    assertThat(design.success(50, 1)).isZero();
    assertThat(design.success(1, 50)).isOne();
    assertThat(
            design("normal(sd=1)", "mean[B] > mean[A]", 0.6, "1e7", "flat", "1", "flat")
                .success(0, -100))
        .isZero();
    assertThat(
            design
                .success(
                    List.of(List.of(Truth.of(1), Truth.of(1)), List.of(Truth.of(50), Truth.of(1))))[
                1])
        .isZero();
  }
}
