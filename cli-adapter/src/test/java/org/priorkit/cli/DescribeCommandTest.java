package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class DescribeCommandTest {
  @Test
  void describesAPrior() {
    Run run = Run.of("describe beta(2,1) --quantile 0.25 --cdf 0.1 --cdf -1 --format json");
    assertThat(run.number("/quantiles/0/value")).isCloseTo(0.5, within(1e-11));
    assertThat(run.number("/cdf/0/value")).isCloseTo(0.01, within(1e-12));
    assertThat(run.number("/cdf/1/value")).isZero();
  }

  @Test
  void describesPredictionsGivenALikelihood() {
    // The count is uniform on 0 to 10, so its variance is (11² − 1) / 12.
    Run run = Run.of("describe flat --likelihood binomial --predict trials=10 --format json");
    assertThat(run.number("/parameters/1/sd")).isCloseTo(Math.sqrt(10), within(1e-12));
    Run.of("describe beta(1,1) --predict").isRefusedWith("--likelihood");
    Run.of("describe flat --likelihood poisson").isRefusedWith("improper");
  }

  @Test
  void givesTheEffectiveSampleSizeForAModel() {
    Run run = Run.of("describe gamma(3,4) --likelihood poisson --format json");
    assertThat(run.number("/ess/elir")).isCloseTo(4, within(1e-8));
    assertThat(run.number("/ess/moment")).isCloseTo(4, within(1e-8));
    assertThat(Run.of("describe normal(0,1) --likelihood estimate --format json").json())
        .containsEntry("/ess", "null");
    assertThat(Run.of("describe cauchy(0,1) --likelihood normal(sd=1) --format json").json())
        .containsEntry("/ess/moment", "null");
  }
}
