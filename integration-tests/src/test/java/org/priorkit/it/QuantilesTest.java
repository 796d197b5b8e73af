package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Checks.assertClose;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.priorkit.core.Interval;
import org.priorkit.univariate.Beta;

/** Quantiles and highest-density sets where the density has gaps, poles or plateaus. */
class QuantilesTest {
  @Test
  void aQuantileBetweenDistantPartsIsExact() {
    assertThat(Models.univariate("0.5*normal(-10, 1) + 0.5*normal(14, 1)").median())
        .isCloseTo(2, within(1e-12));
  }

  @Test
  void highestDensitySetsSplitAndHandlePlateaus() {
    // The arcsine law has the quantile sin²(πp / 2).
    List<Interval> ends = Beta.of(0.5, 0.5).highestDensity(0.8);
    assertThat(ends).hasSize(2);
    assertClose(ends.get(0).upper(), Math.pow(Math.sin(0.2 * Math.PI), 2), 1e-9);
    assertThat(ends.get(1).upper()).isEqualTo(1);
    assertClose(Beta.of(1, 1).highestDensity(0.9).get(0).lower(), 0.05, 1e-9);
  }
}
