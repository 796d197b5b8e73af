package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Checks.assertClose;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.priorkit.core.Integral;
import org.priorkit.core.Method;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.Update;

class QuadratureTest {
  @ParameterizedTest
  @CsvFileSource(resources = "/quadrature.csv", delimiter = ';')
  void matchesMpmath(
      String likelihood,
      String row,
      String prior,
      double logEvidence,
      double mean,
      double sd,
      double lower,
      double median,
      double upper,
      double far,
      double tail) {
    Update<Double> update = Models.update(likelihood, row, prior);
    Univariate posterior = Univariate.of(update.posterior());
    assertThat(posterior.method()).isEqualTo(Method.QUADRATURE);
    assertClose(update.logEvidence().orElseThrow(), logEvidence, 1e-9);
    assertClose(posterior.mean().orElseThrow(), mean, 1e-9);
    assertClose(posterior.sd().orElseThrow(), sd, 1e-9);
    assertClose(posterior.quantile(0.025), lower, 1e-9);
    assertClose(posterior.median(), median, 1e-9);
    assertClose(posterior.upperQuantile(0.025), upper, 1e-9);
    assertClose(posterior.probabilityAbove(far), tail, 1e-8);
  }

  /** Singular ends, spikes, heavy tails and far modes, each against its closed form. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "beta(0.5, 0.5)",
        "beta(0.01, 0.02)",
        "beta(3, 1e9)",
        "beta(1e9, 0.5)",
        "beta(1e11, 1e13)",
        "gamma(0.001, 0.001)",
        "gamma(1e12, 1e-3)",
        "gamma(2, 1e12)",
        "invgamma(0.5, 3)",
        "invgamma(1, 3)",
        "invgamma(2, 1)",
        "invgamma(2.01, 1e-12)",
        "student_t(0.3, 5, 2)",
        "cauchy(1e9, 1e-3)",
        "student_t(2, 0, 1)",
        "student_t(2.5, 0, 1e12)",
        "lognormal(3, 6)",
        "normal(-1e12, 1)",
        "0.999*normal(0, 1) + 0.001*normal(1e4, 1e-3)",
        "0.4*uniform(0, 1) + 0.6*uniform(0.5, 3)"
      })
  void agreesWithClosedForms(String expression) {
    Univariate exact = Models.univariate(expression);
    Univariate numerical = Univariate.of(exact.space().integrate(exact.kernel()).distribution());
    assertThat(exact.kernel().logMass(numerical)).isCloseTo(0, within(1e-8));
    assertThat(numerical.mean().isPresent()).isEqualTo(exact.mean().isPresent());
    assertThat(numerical.sd().isPresent()).isEqualTo(exact.sd().isPresent());
    exact.sd().ifPresent(sd -> assertClose(numerical.sd().orElseThrow(), sd, 1e-8));
    exact
        .mean()
        .ifPresent(
            mean ->
                assertThat(numerical.mean().orElseThrow())
                    .isCloseTo(
                        mean, within(1e-8 * (mean == 0 ? exact.sd().orElse(1) : Math.abs(mean)))));
    for (double p : new double[] {1e-12, 0.02, 0.6, 0.97}) {
      double x = exact.quantile(p);
      assertClose(numerical.cdf(x), exact.cdf(x), 1e-8);
      assertClose(numerical.probabilityAbove(x), exact.probabilityAbove(x), 1e-8);
    }
  }

  @Test
  void findsAPeakThatNoLandmarkNames() {
    Univariate found =
        Univariate.fromDensity("spike", Range.REAL, x -> -0.5 * Math.pow((x - 123456) / 1e-4, 2));
    assertClose(found.mean().orElseThrow(), 123456, 1e-14);
    assertClose(found.sd().orElseThrow(), 1e-4, 1e-8);
  }

  @Test
  void integratesOverAKink() {
    Univariate laplace = Univariate.fromDensity("laplace", Range.REAL, x -> -Math.abs(x - 0.3) / 2);
    assertClose(laplace.sd().orElseThrow(), 2 * Math.sqrt(2), 1e-9);
    assertClose(laplace.probabilityAbove(100.3), Math.exp(-50) / 2, 1e-8);
  }

  @Test
  void tellsDivergenceFromFailure() {
    assertThat(Quadrature.integrate(Range.POSITIVE, x -> -Math.log1p(x), List.of()))
        .isInstanceOf(Integral.Divergent.class);
    assertThat(Quadrature.integrate(Range.UNIT, x -> Math.sin(1e9 * x), List.of()))
        .isInstanceOf(Integral.Undetermined.class);
  }

  /** Against an end, the variance is exponential with the slope of the log density as its rate. */
  @Test
  void aVariancePressedAgainstItsEndHasAnSd() {
    Univariate sd = Models.posterior("normal(mean=0)", "1e6", "on_sd(uniform(0, 10))").squareRoot();
    assertClose(sd.sd().orElseThrow(), 1e-9, 1e-8);
  }

  /**
   * With no events the posterior is exponential from the prior's end, a few doubles wide at last.
   */
  @ParameterizedTest
  @ValueSource(doubles = {1e9, 1e11, 1e12, 4e12, 1e13})
  void aPosteriorPressedAgainstAnEndKeepsItsMoments(double exposure) {
    Univariate posterior = Models.posterior("poisson", "0 " + exposure, "uniform(1, 2)");
    assertClose(posterior.sd().orElseThrow(), 1 / exposure, 1e-8);
    double step = Math.nextUp(1 + 1 / exposure) - 1;
    assertClose(posterior.probabilityAbove(1 + step), Math.exp(-exposure * step), 1e-8);
  }

  @Test
  void aProperPriorIsNeverCalledImproper() {
    assertThatThrownBy(() -> Models.posterior("estimate", "1e9 1e-6", "uniform(-1, 1)"))
        .hasMessageContaining("No accurate answer");
  }

  @Test
  void weightsThatRoundingWouldSpoilAreRefused() {
    String prior = "0.5*uniform(0.4, 0.5) + 0.5*uniform(0.4, 0.6)";
    assertThatThrownBy(() -> Models.posterior("binomial", "3e11 1e12", prior))
        .hasMessageContaining("weights");
  }

  @Test
  void aCeilingHoldsWhereNoFitDoes() {
    // The log of the integral is −1e18 + ln √π.
    double ceiling =
        Quadrature.logCeiling(Range.REAL, x -> -1e18 - (x - 3e9) * (x - 3e9), List.of());
    assertThat(ceiling).isBetween(-1e18, -0.99e18);
  }

  @Test
  void aTailThatCannotBeFollowedIsNotDropped() {
    DoubleUnaryOperator cutShort = x -> x > 1e30 ? Double.NaN : -1.01 * Math.log1p(x);
    assertClose(Quadrature.mass(Range.POSITIVE, cutShort, List.of()), 100, 1e-8);
  }
}
