package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.priorkit.multivariate.normal.NormalInverseGamma;
import org.priorkit.multivariate.normal.NormalMeanVariance;
import org.priorkit.univariate.Exponential;
import org.priorkit.univariate.Gamma;
import org.priorkit.univariate.Normal;
import org.priorkit.univariate.NormalMean;

/** Summaries and censored times, against the textbook conjugate updates. */
class ObservingTest {
  @Test
  void aCensoredTimeAddsExposureButNoEvent() {
    var posterior =
        Exponential.model(Gamma.ofShapeRate(2, 3)).observe(5).observeCensored(4).posterior();
    assertThat(posterior.mean().orElseThrow()).isCloseTo((2 + 1) / (3 + 5 + 4.0), within(1e-14));
  }

  @Test
  void aMeanWeighsAsItsValuesDo() {
    // The precisions are 1 for the prior and 12 / 2² = 3 for the data.
    var posterior = NormalMean.withSd(2).model(Normal.of(0, 1)).observeMean(12, 8).posterior();
    assertThat(posterior.mean().orElseThrow()).isCloseTo(6, within(1e-13));
    assertThat(posterior.sd().orElseThrow()).isCloseTo(0.5, within(1e-13));
  }

  @Test
  void aSummarysSdHasTheDivisorNMinusOne() {
    var model =
        NormalMeanVariance.model(NormalInverseGamma.prior(0, 1, 2, 3)).observeSummary(3, 4, 2);
    // The shape is 2 + 3/2, and the scale 3 + (2 × 2² + (3/4) × 4²) / 2 = 13.
    assertThat(model.mean().mean().orElseThrow()).isCloseTo(3, within(1e-13));
    assertThat(model.variance().mean().orElseThrow()).isCloseTo(13 / 2.5, within(1e-13));
  }
}
