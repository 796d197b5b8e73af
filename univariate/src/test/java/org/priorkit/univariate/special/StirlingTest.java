package org.priorkit.univariate.special;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.univariate.special.Checks.assertRelative;

import java.io.IOException;
import org.apache.commons.numbers.gamma.LogGamma;
import org.junit.jupiter.api.Test;

class StirlingTest {
  @Test
  void risingFactorialAgreesWithMpmath() throws IOException {
    for (double[] row : Checks.rows("rising.csv")) {
      assertRelative(Stirling.logRising(row[0], row[1]), row[2], 1e-13, row);
    }
  }

  @Test
  void theFittedStirlingErrorAgreesWithCommons() {
    for (double x = 1e-3; x < 12; x *= 1.01) {
      double expected =
          LogGamma.value(x + 1) - (x + 0.5) * Math.log(x) + x - Math.log(2 * Math.PI) / 2;
      assertThat(Stirling.error(x)).as("at %s", x).isCloseTo(expected, within(2e-15 * (1 + x)));
    }
  }
}
