package org.priorkit.univariate.special;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SamplersTest {
  private static final double[] LEVELS = {
    1e-5, 1e-4, 1e-3, 0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.99, 0.999, 0.9999,
    0.99999
  };
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  private final SplittableRandom random = new SplittableRandom(3);

  @Test
  void normalDrawsFollowTheirLaw() {
    assertLaw(10_000_000, () -> Ziggurat.normal(random), NORMAL::inverseCumulativeProbability);
  }

  @Test
  void exponentialDrawsFollowTheirLaw() {
    assertLaw(10_000_000, () -> Ziggurat.exponential(random), p -> -Math.log1p(-p));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.05, 0.3, 0.5, 1, 1.01, 2.5, 40, 1e5})
  void gammaDrawsFollowTheirLaw(double shape) {
    DoubleUnaryOperator quantile = GammaDistribution.of(shape, 1)::inverseCumulativeProbability;
    assertLaw(2_000_000, () -> new GammaSampler(shape).draw(random), quantile);
    assertLaw(100_000, () -> Math.exp(new GammaSampler(shape).drawLog(random)), quantile);
  }

  @Test
  void hugeShapesGiveNormalDraws() {
    assertLaw(
        500_000,
        () -> (new GammaSampler(1e15).draw(random) - 1e15) / Math.sqrt(1e15),
        NORMAL::inverseCumulativeProbability);
  }

  @Test
  void tinyShapesGiveUniformPowers() {
    assertLaw(100_000, () -> Math.exp(1e-100 * new GammaSampler(1e-100).drawLog(random)), p -> p);
  }

  @ParameterizedTest
  @CsvSource({
    "0.5, 0.5",
    "0.2, 0.9",
    "0.9, 0.8",
    "0.02, 0.6",
    "0.05, 3",
    "3, 0.7",
    "1, 1",
    "14.5, 6.5",
    "2, 1e6"
  })
  void betaDrawsFollowTheirLaw(double a, double b) {
    assertLaw(
        300_000,
        () -> new BetaSampler(a, b).draw(random),
        BetaDistribution.of(a, b)::inverseCumulativeProbability);
  }

  @Test
  void tinyShapesGiveABetaThatIsACoin() {
    double sum = 0;
    for (int i = 0; i < 100_000; i++) {
      sum += new BetaSampler(1e-100, 3e-100).draw(random);
    }
    assertThat(sum / 100_000).isCloseTo(0.25, within(0.006));
  }

  /** The count between each pair of quantiles is within 4.5 standard errors of its expectation. */
  private static void assertLaw(int size, DoubleSupplier draw, DoubleUnaryOperator quantile) {
    double[] cuts = Arrays.stream(LEVELS).map(quantile).toArray();
    int[] counts = new int[cuts.length + 1];
    for (int i = 0; i < size; i++) {
      int place = Arrays.binarySearch(cuts, draw.getAsDouble());
      counts[place < 0 ? ~place : place]++;
    }
    for (int i = 0; i < counts.length; i++) {
      double expected = size * ((i == cuts.length ? 1 : LEVELS[i]) - (i == 0 ? 0 : LEVELS[i - 1]));
      assertThat((double) counts[i]).isCloseTo(expected, within(4.5 * Math.sqrt(expected) + 1));
    }
  }
}
