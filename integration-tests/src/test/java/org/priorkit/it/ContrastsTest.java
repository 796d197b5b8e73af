package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.priorkit.it.Checks.assertClose;
import static org.priorkit.it.Models.univariate;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.gamma.LogBeta;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Ranking;
import org.priorkit.core.Fit;
import org.priorkit.core.Interval;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Groups;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.Gamma;
import org.priorkit.univariate.Normal;

class ContrastsTest {
  /**
   * For a whole a, P(beta(a, b) > beta(c, d)) = Σ over i < a of B(c + i, b + d) / ((b + i) B(1 + i,
   * b) B(c, d)).
   */
  private static double exactlyGreater(int a, double b, double c, double d) {
    return IntStream.range(0, a)
        .mapToDouble(
            i ->
                Math.exp(
                    LogBeta.value(c + i, b + d)
                        - Math.log(b + i)
                        - LogBeta.value(1 + i, b)
                        - LogBeta.value(c, d)))
        .sum();
  }

  @Test
  void twoBetasMatchTheFiniteSumHoweverSmall() {
    var random = new SplittableRandom(3);
    for (int i = 0; i < 300; i++) {
      int a = 1 + random.nextInt(40);
      double[] shapes = random.doubles(3, -2, 6).map(Math::exp).toArray();
      double exact = exactlyGreater(a, shapes[0], shapes[1], shapes[2]);
      Univariate x = Beta.of(a, shapes[0]);
      Univariate y = Beta.of(shapes[1], shapes[2]);
      assertClose(Contrasts.probabilityGreater(x, y), exact, 1e-8);
      assertClose(Contrasts.ratio(y, x).cdf(1), exact, 1e-8);
    }
  }

  @Test
  void equalPriorsWithTinyShapesTie() {
    for (Univariate law : List.of(Beta.of(0.001, 50), Beta.of(50, 0.001), Beta.of(0.001, 0.001))) {
      assertClose(Contrasts.probabilityGreater(law, law), 0.5, 1e-8);
    }
  }

  @Test
  void knownLawsOfDifferencesAndRatios() {
    // Cauchy scales add; two standard normals have a Cauchy ratio; two uniforms a triangular
    // difference.
    assertClose(
        Contrasts.difference(univariate("cauchy(1e9, 2)"), univariate("cauchy(1e9, 3)"))
            .quantile(0.75),
        5,
        1e-8);
    Univariate ratio = Contrasts.ratio(Normal.of(0, 1), Normal.of(0, 1));
    assertClose(ratio.quantile(0.1), Math.tan(-0.4 * Math.PI), 1e-8);
    assertClose(ratio.density(2), 1 / (5 * Math.PI), 1e-8);
    assertThat(ratio.mean()).isEmpty();
    Univariate triangle = Contrasts.difference(Beta.of(1, 1), Beta.of(1, 1));
    assertClose(triangle.probabilityAbove(0.9), 0.005, 1e-9);
    assertClose(triangle.highestDensity(0.75).get(0).upper(), 0.5, 1e-7);
  }

  @Test
  void aRatioHasOnlyTheMomentsThatExist() {
    // For beta(a, b): E[1 / Y] = (a + b − 1) / (a − 1), and E[1 / Y²] has one more such factor.
    Univariate both = Contrasts.ratio(Beta.of(1, 1), Beta.of(4, 0.5));
    assertClose(both.mean().orElseThrow(), 0.5 * 3.5 / 3, 1e-9);
    assertClose(both.sd().orElseThrow(), Math.sqrt(3.5 * 2.5 / 18 - Math.pow(3.5 / 6, 2)), 1e-8);
    assertThat(Contrasts.ratio(Beta.of(1, 1), Beta.of(2, 5)).sd()).isEmpty();
    assertThat(Contrasts.ratio(Beta.of(1, 1), Beta.of(1, 5)).mean()).isEmpty();
  }

  @Test
  void contrastQuantilesInvertTheirTails() {
    var laws =
        Stream.of(
                "beta(0.5, 30.5)",
                "beta(12.5, 0.5)",
                "beta(400, 9000)",
                "0.7*beta(20, 60) + 0.3*uniform(0.5, 0.8)",
                "gamma(0.5, 3)")
            .map(Models::univariate)
            .toList();
    for (Univariate x : laws) {
      for (Univariate y : laws) {
        for (Univariate law : List.of(Contrasts.difference(x, y), Contrasts.ratio(x, y))) {
          Interval interval = law.interval(0.95);
          assertClose(law.probabilityAbove(interval.lower()), 0.975, 1e-8);
          assertClose(law.cdf(interval.upper()), 0.975, 1e-8);
        }
      }
    }
  }

  /**
   * The least of exponentials is number i with probability rate(i) / Σ rate, and has the mean 1 / Σ
   * rate.
   */
  @ParameterizedTest
  @ValueSource(ints = {2, 5, 300})
  void theLeastOfExponentials(int size) {
    double[] rates = new SplittableRandom(size).doubles(size, 0.1, 9).toArray();
    double total = Arrays.stream(rates).sum();
    Ranking ranking =
        Ranking.of(
            Arrays.stream(rates).<Univariate>mapToObj(rate -> Gamma.ofShapeRate(1, rate)).toList(),
            Ranking.Goal.MIN);
    for (int i = 0; i < size; i++) {
      assertClose(ranking.probabilityBest(i).value(), rates[i] / total, 1e-8);
      assertClose(ranking.expectedLoss(i).orElseThrow(), 1 / rates[i] - 1 / total, 1e-8);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 9, 1000})
  void someGroupIsBest(int size) {
    var random = new SplittableRandom(size);
    var rows =
        random
            .longs(size, 1, 3000)
            .mapToObj(n -> Binomial.Counts.of(random.nextLong(n / 8 + 2), n))
            .toList();
    var fit = Fit.of(Binomial.likelihood(), Groups.numbered(rows), Beta.of(0.5, 0.5));
    for (Ranking.Goal goal : Ranking.Goal.values()) {
      Ranking ranking = Ranking.of(fit, goal);
      assertClose(
          IntStream.range(0, size).mapToDouble(i -> ranking.probabilityBest(i).value()).sum(),
          1,
          1e-8);
    }
  }

  @Test
  void aHopelessRivalKeepsItsTinyChance() {
    Ranking ranking = Ranking.of(List.of(Beta.of(20, 400), Beta.of(300, 100)), Ranking.Goal.MAX);
    assertClose(ranking.probabilityBest(0).value(), exactlyGreater(20, 400, 300, 100), 1e-8);
    assertThat(ranking.expectedLoss(1).orElseThrow())
        .isBetween(1e-130, ranking.probabilityBest(0).value());
  }

  @Test
  void anUnknownParameterListsThoseThatExist() {
    var fit =
        Fit.of(
            Binomial.likelihood(),
            Groups.numbered(List.of(Binomial.Counts.of(1, 2), Binomial.Counts.of(2, 2))),
            Beta.of(1, 1));
    assertThatThrownBy(() -> Contrasts.probability(fit, "p[3] > p[1]"))
        .hasMessageContaining("p[1], p[2]");
  }

  /** For beta(a, 1), −log X is exponential with the rate a; for beta(1, a), −log(1 − X) is. */
  @ParameterizedTest
  @ValueSource(doubles = {1e-9, 0.001, 0.05})
  void massBeyondTheDoublesStillCounts(double unit) {
    double a = 2 * unit;
    double c = 3 * unit;
    Univariate ratio = Contrasts.ratio(Beta.of(a, 1), Beta.of(c, 1));
    assertClose(ratio.cdf(1e-200), 0.6 * Math.pow(1e-200, a), 1e-8);
    assertClose(ratio.probabilityAbove(7), 0.4 * Math.pow(7, -c), 1e-8);
    assertThat(ratio.mean()).isEmpty();
    assertClose(
        Contrasts.ratio(Beta.of(1, a), Beta.of(3, c)).mean().orElseThrow(),
        (2 + c) / 2 / (1 + a),
        1e-8);

    // P(X − Y > z) = E[1 − (Y + z)^a], and Y^c is uniform.
    double above =
        IntStream.range(0, 200_000)
            .mapToDouble(i -> Math.pow((i + 0.5) / 200_000, 1 / c) + 1e-6)
            .map(x -> Math.max(0, -Math.expm1(a * Math.log(x))))
            .average()
            .orElseThrow();
    assertClose(
        Contrasts.difference(Beta.of(a, 1), Beta.of(c, 1)).probabilityAbove(1e-6), above, 1e-6);

    for (Ranking.Goal goal : Ranking.Goal.values()) {
      Ranking ranking =
          Ranking.of(
              IntStream.rangeClosed(1, 9)
                  .<Univariate>mapToObj(
                      i -> goal == Ranking.Goal.MAX ? Beta.of(i * unit, 1) : Beta.of(1, i * unit))
                  .toList(),
              goal);
      assertClose(ranking.probabilityBest(3).value(), 4.0 / 45, 1e-8);
      assertClose(
          ranking.expectedLoss(8).orElseThrow(),
          45 * unit / (45 * unit + 1) - 9 * unit / (9 * unit + 1),
          1e-6);
    }
  }

  @Test
  void ratiosAtTheEdgesOfTheDoubles() {
    // As the first shapes go to 0, the median tends to exp(ψ(10) − ψ(40)).
    Univariate flat = Contrasts.ratio(Beta.of(1e-5, 40), Beta.of(1e-5, 10));
    double harmonic = IntStream.range(10, 40).mapToDouble(k -> 1.0 / k).sum();
    assertClose(flat.median(), Math.exp(-harmonic), 2e-6);
    assertThatThrownBy(Contrasts.ratio(Beta.of(1e-8, 40), Beta.of(1e-8, 10))::median)
        .hasMessageContaining("flat to within rounding");
    assertThat(flat.interval(0.95)).isEqualTo(new Interval(0, Double.POSITIVE_INFINITY));
    // The numerator is 1 to nine digits.
    Univariate divisor = Beta.of(5.5, 0.5);
    assertClose(Contrasts.ratio(Beta.of(1e9, 0.5), divisor).median(), 1 / divisor.median(), 1e-8);
  }

  /** Small shapes put poles at the ends of both ranges. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "beta(20.5, 0.5);beta(0.5, 20.5);false",
        "beta(3000, 0.5);beta(0.02, 3.5);false",
        "beta(0.5, 0.5);beta(3000, 0.001);false",
        "beta(20.5, 0.5);beta(20.5, 0.5);true",
        "beta(1, 0.001);beta(0.1, 0.5);true",
        "gamma(0.001, 3000);gamma(1, 20.5);false"
      })
  void aDensityIsTheSlopeOfItsDistributionFunction(String first, String second, boolean ratio) {
    Univariate x = Models.univariate(first);
    Univariate y = Models.univariate(second);
    Univariate law = ratio ? Contrasts.ratio(x, y) : Contrasts.difference(x, y);
    double z = law.quantile(0.3);
    double step = 1e-4 * Math.min(Math.abs(z), Math.abs(Math.abs(z) - 1));
    assertClose(law.density(z), (law.cdf(z + step) - law.cdf(z - step)) / (2 * step), 1e-5);
    assertClose(
        law.highestDensity(0.9).stream()
            .mapToDouble(piece -> law.cdf(piece.upper()) - law.cdf(piece.lower()))
            .sum(),
        0.9,
        1e-6);
  }

  /** Much of this difference lies nearer to 1 than doubles can tell. */
  @Test
  void aHighestDensitySetThatMissesItsLevelIsRefused() {
    Univariate law = Contrasts.difference(Beta.of(3.5, 0.02), Beta.of(0.02, 0.5));
    assertThatThrownBy(() -> law.highestDensity(0.9)).hasMessageContaining("central interval");
  }
}
