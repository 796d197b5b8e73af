package org.priorkit.core.numeric;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.NaN;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LogSpaceTest {
  @Test
  void aNanAnywhereMakesTheSumNan() {
    double[] others = {5, NEGATIVE_INFINITY, POSITIVE_INFINITY};
    for (double a : others) {
      assertThat(LogSpace.sum(a, NaN)).isNaN();
      assertThat(LogSpace.sum(NaN, a)).isNaN();
      for (double b : others) {
        assertThat(LogSpace.sum(new double[] {NaN, a, b})).isNaN();
        assertThat(LogSpace.sum(new double[] {a, NaN, b})).isNaN();
        assertThat(LogSpace.sum(new double[] {a, b, NaN})).isNaN();
      }
    }
  }
}
