package org.priorkit.multivariate.mvnormal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.priorkit.core.Distribution;
import org.priorkit.core.Empirical;
import org.priorkit.core.ImproperException;
import org.priorkit.core.Method;
import org.priorkit.core.Parameter;
import org.priorkit.core.Prior;
import org.priorkit.core.Quantity;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.expression.Term;

class MvNormalTest {
  private static final double[][] SCALE = {{4, 1.5, -1}, {1.5, 2, 0.3}, {-1, 0.3, 3}};
  private static final double[] MEAN = {1, -2, 3};

  private static Distribution<MeanCovariance> jeffreys(double[]... rows) {
    MvNormal likelihood = MvNormal.of("a", "b", "c");
    return likelihood
        .model(Prior.of(likelihood.fisherBlocks().get(1).pow(0.5), "jeffreys"))
        .observe(rows)
        .posterior();
  }

  private static double[][] rows(int count, IntFunction<double[]> row) {
    return IntStream.range(0, count).mapToObj(row).toArray(double[][]::new);
  }

  private static List<MeanCovariance> draws(Distribution<MeanCovariance> law) {
    var random = new SplittableRandom(1);
    return IntStream.range(0, 40_000).mapToObj(i -> law.sample(random)).toList();
  }

  private static void agree(Univariate law, double[] draws) {
    Empirical seen = Empirical.withMoments(Range.REAL, draws, 2);
    double sd = law.sd().orElseThrow();
    assertThat(seen.mean().orElseThrow()).isCloseTo(law.mean().orElseThrow(), within(0.035 * sd));
    assertThat(seen.sd().orElseThrow()).isCloseTo(sd, within(0.04 * sd));
    for (double p : new double[] {0.05, 0.5, 0.95}) {
      assertThat(seen.cdf(law.quantile(p))).isCloseTo(p, within(0.035 * Math.sqrt(p * (1 - p))));
    }
  }

  @Test
  void jointDrawsMatchEveryMarginalAtAFractionalDf() {
    double[][] scale = new double[6][6];
    for (int cell = 0; cell < 36; cell++) {
      int i = cell / 6;
      int j = cell % 6;
      scale[i][j] = (i + 1) * (j + 1) * Math.pow(-0.7, Math.abs(i - j));
    }
    var law = NormalInverseWishart.of(new double[] {1, 2, 3, 4, 5, 6}, 2.5, 21.3, scale);
    List<MeanCovariance> draws = draws(law);
    for (Quantity<MeanCovariance> quantity : law.space().quantities()) {
      agree(quantity.law().apply(law), draws.stream().mapToDouble(quantity.value()).toArray());
    }
    agree(
        law.contrast(Parameter.of("mean", "2"), Term.Operator.DIFFERENCE, Parameter.of("mean", "1"))
            .orElseThrow(),
        draws.stream().mapToDouble(x -> x.mean[1] - x.mean[0]).toArray());
  }

  @Test
  void aConditionalTimesAMarginalIsSymmetric() {
    Parameter a = Parameter.of("mean", "1");
    Parameter b = Parameter.of("mean", "3");
    for (Distribution<?> law :
        List.of(
            NormalInverseWishart.of(MEAN, 2.5, 4.5, SCALE), MultivariateNormal.of(MEAN, SCALE))) {
      assertThat(
              law.marginal(b).logDensity(7.0)
                  + law.conditional(a, b).orElseThrow().apply(7).logDensity(-1.0))
          .isCloseTo(
              law.marginal(a).logDensity(-1.0)
                  + law.conditional(b, a).orElseThrow().apply(-1).logDensity(7.0),
              within(1e-12));
    }
  }

  @Test
  void momentsThatDoNotExistAreAbsent() {
    Parameter cov = Parameter.of("cov", "2", "1");
    assertThat(InverseWishart.of(4, SCALE).marginal(cov).mean()).isEmpty();
    assertThat(InverseWishart.of(6, SCALE).marginal(cov).mean()).hasValue(0.75);
    assertThat(InverseWishart.of(6, SCALE).marginal(cov).sd()).isEmpty();
  }

  @Test
  void dataFarFromZeroKeepTheirSpread() {
    Parameter cov = Parameter.of("cov", "a", "b");
    double near =
        jeffreys(rows(50, i -> new double[] {i % 7, i % 5, i % 3}))
            .marginal(cov)
            .mean()
            .orElseThrow();
    assertThat(
            jeffreys(rows(50, i -> new double[] {1e9 + i % 7, 1e9 + i % 5, i % 3}))
                .marginal(cov)
                .mean()
                .orElseThrow())
        .isCloseTo(near, within(1e-13));
  }

  @Test
  void anImproperPosteriorGivesItsCauseInAnyUnits() {
    assertThatThrownBy(() -> jeffreys(rows(9, i -> new double[] {i * 1e-20, i * i, 3e20 * i})))
        .isInstanceOf(ImproperException.class)
        .hasMessageContaining("'a', 'c' are collinear");
    assertThatThrownBy(() -> jeffreys(rows(9, i -> new double[] {i, 0.1, i * i})))
        .hasMessageContaining("'b' has no spread");
    assertThatThrownBy(() -> jeffreys(SCALE)).hasMessageContaining("too few rows");
    assertThat(jeffreys(rows(9, i -> new double[] {i * 1e-20, i * i, 1e20 * (i % 2)})).method())
        .isEqualTo(Method.CLOSED_FORM);
  }

  @Test
  void badMatricesAreRefusedByName() {
    assertThatThrownBy(() -> InverseWishart.of(4, new double[][] {{1, 2}, {2, 1}}))
        .hasMessageContaining("scale must be symmetric and positive definite");
    assertThatThrownBy(() -> MvNormalMean.withCov(new double[][] {{1, 0.2}, {0.3, 1}}))
        .hasMessageContainingAll("cov must", "entry [1,2] is 0.2");
    assertThatThrownBy(() -> MultivariateNormal.of(new double[2], SCALE))
        .hasMessageContaining("size of cov is 3");
    assertThatThrownBy(() -> MvNormalCovariance.withMean(new double[201]))
        .hasMessageContaining("1 to 200");
  }
}
