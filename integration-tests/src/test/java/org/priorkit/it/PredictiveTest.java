package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.priorkit.it.Checks.assertClose;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.priorkit.core.Interval;
import org.priorkit.core.Method;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.Binomial;

class PredictiveTest {
  /** The same distribution, with its family hidden, so that nothing can use a closed form. */
  private static Univariate disguised(Univariate law) {
    return Univariate.fromDensity(
        "disguised", law.space(), law::logDensity, law.landmarks().get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;beta(3, 9);trials;40",
        "binomial;beta(0.5, 0.7);trials;7",
        "poisson;gamma(2.5, 0.5);exposure;30",
        "exponential;gamma(4, 2);;",
        "exponential;gamma(1.5, 2);;",
        "exponential;gamma(0.5, 2);;",
        "normal(sd=2);normal(1, 3);;",
        "estimate;normal(1e6, 3);se;0.01",
        "normal(mean=5);invgamma(3, 2);;",
        "normal(mean=5);invgamma(0.8, 2);;"
      })
  void quadratureAgreesWithTheClosedForm(String model, String belief, String field, Double size) {
    Sizes sizes = field == null ? Sizes.DEFAULT : Sizes.of(field, size);
    Univariate exact = Models.predictive(model, Models.univariate(belief), sizes);
    Univariate numerical = Models.predictive(model, disguised(Models.univariate(belief)), sizes);
    assertThat(exact.method()).isEqualTo(Method.CLOSED_FORM);
    assertThat(numerical.mean().isPresent()).isEqualTo(exact.mean().isPresent());
    assertThat(numerical.sd().isPresent()).isEqualTo(exact.sd().isPresent());
    exact.mean().ifPresent(mean -> assertClose(numerical.mean().orElseThrow(), mean, 1e-8));
    exact.sd().ifPresent(sd -> assertClose(numerical.sd().orElseThrow(), sd, 1e-8));
    for (double p : new double[] {0.025, 0.5, 0.975}) {
      assertClose(numerical.quantile(p), exact.quantile(p), 1e-8);
      assertClose(numerical.density(exact.quantile(p)), exact.density(exact.quantile(p)), 1e-8);
    }
  }

  @Test
  void aFlatPriorMakesEveryCountEquallyLikely() {
    assertThat(Binomial.model(Beta.of(1, 1)).predict(9).median()).isEqualTo(4);
    Univariate many = Binomial.model(Beta.of(1, 1)).predict(999_999_999);
    assertClose(many.cdf(249_999_999), 0.25, 1e-9);
  }

  @Test
  void theShortestSetOfCountsIsTheLikeliestOnes() {
    Univariate count = Binomial.model(Beta.of(9, 21)).predict(30);
    Interval set = count.highestDensity(0.9).get(0);
    double mass = count.cdf(set.upper()) - count.probabilityBelow(set.lower());
    double least = Math.min(count.density(set.lower()), count.density(set.upper()));
    assertThat(mass).isGreaterThanOrEqualTo(0.9);
    assertThat(mass - least).isLessThan(0.9);
    assertThat(least)
        .isGreaterThan(Math.max(count.density(set.lower() - 1), count.density(set.upper() + 1)));
  }
}
