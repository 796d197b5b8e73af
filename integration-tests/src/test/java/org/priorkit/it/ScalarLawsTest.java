package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Checks.assertClose;

import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.priorkit.core.ImproperException;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Row;

/** The laws of inference, for every one-parameter likelihood under every prior that suits it. */
class ScalarLawsTest {
  private static final List<String> UNIT =
      List.of(
          "beta(2.5, 7)",
          "beta(0, 0)",
          "diffuse(beta(3, 4))",
          "robust(beta(40, 3))",
          "uniform(0.1, 0.9)",
          "0.3*beta(0.2, 0.4) + 0.7*uniform(0, 0.5)");
  private static final List<String> RATE =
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
  private static final List<String> MEAN =
      List.of(
          "normal(1, 3)",
          "diffuse(normal(-2, 1))",
          "robust(normal(9, 0.5), vague=cauchy(0, 5))",
          "student_t(3, -4, 0.2)",
          "cauchy(100, 1)",
          "uniform(-1, 2)",
          "halfnormal(4)",
          "0.5*normal(-3, 1) + 0.5*normal(3, 1)");
  private static final List<String> VARIANCE =
      List.of(
          "invgamma(2.5, 3)",
          "invgamma(0, 0)",
          "diffuse(invgamma(3, 4))",
          "on_sd(halfcauchy(2))",
          "on_sd(flat)",
          "on_variance(lognormal(0, 1))",
          "robust(invgamma(30, 3), vague=on_sd(lognormal(0, 2)))");

  @Nested
  class BinomialPriors extends PriorLaws {
    BinomialPriors() {
      super(
          Models.likelihood("binomial"),
          UNIT,
          PriorLaws.randomDatasets(r -> Row.of(1 + r.nextInt(9), 10 + r.nextInt(30))));
    }
  }

  @Nested
  class PoissonPriors extends PriorLaws {
    PoissonPriors() {
      super(
          Models.likelihood("poisson"),
          RATE,
          PriorLaws.randomDatasets(r -> Row.of(1 + r.nextInt(9), r.nextDouble(0.2, 3))));
    }
  }

  @Nested
  class ExponentialPriors extends PriorLaws {
    ExponentialPriors() {
      super(
          Models.likelihood("exponential"),
          RATE,
          PriorLaws.randomDatasets(r -> Row.of(r.nextDouble(0.01, 2), r.nextInt(8) == 0 ? 0 : 1)));
    }
  }

  @Nested
  class MeanPriors extends PriorLaws {
    MeanPriors() {
      super(
          Models.likelihood("normal(sd=2)"),
          MEAN,
          PriorLaws.randomDatasets(r -> Row.of(r.nextDouble(-3, 5))));
    }
  }

  @Nested
  class EstimatePriors extends PriorLaws {
    EstimatePriors() {
      super(
          Models.likelihood("estimate"),
          MEAN,
          PriorLaws.randomDatasets(r -> Row.of(r.nextDouble(-3, 5), r.nextDouble(0.5, 4))));
    }
  }

  @Nested
  class VariancePriors extends PriorLaws {
    VariancePriors() {
      super(
          Models.likelihood("normal(mean=1)"),
          VARIANCE,
          PriorLaws.randomDatasets(r -> Row.of(r.nextDouble(-3, 5))));
    }
  }

  @Test
  void jeffreysGivesOneAnswerOnTheVarianceAndTheSdButFlatDoesNot() {
    String rows = "1.2, -0.4, 2.5, 0.3, -1.9";
    // On the sd, the Fisher information is 2 / sd², whose root is gamma(0, 0).
    Univariate onVariance = Models.posterior("normal(mean=0)", rows, "jeffreys");
    Univariate onSd = Models.posterior("normal(mean=0)", rows, "on_sd(gamma(0, 0))");
    double sd = onVariance.sd().orElseThrow();
    assertThat(onSd.mean().orElseThrow())
        .isCloseTo(onVariance.mean().orElseThrow(), within(1e-8 * sd));
    assertClose(onSd.sd().orElseThrow(), sd, 1e-8);
    for (double p : new double[] {1e-18, 1e-9, 0.025, 0.5}) {
      assertThat(onSd.quantile(p)).isCloseTo(onVariance.quantile(p), within(1e-8 * sd));
      assertClose(onSd.probabilityAbove(onVariance.upperQuantile(p)), p, 1e-8);
    }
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
