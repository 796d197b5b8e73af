package org.priorkit.univariate.special;

import static org.assertj.core.api.Assertions.assertThat;
import static org.priorkit.univariate.special.Checks.assertLog;
import static org.priorkit.univariate.special.Checks.assertRelative;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class IncompleteGammaTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  @Test
  void agreesWithMpmath() throws IOException {
    for (double[] row : Checks.rows("gamma.csv")) {
      IncompleteGamma gamma = IncompleteGamma.of(row[0]);
      assertRelative(gamma.lower(row[1]), row[2], 5e-12, row);
      assertRelative(gamma.upper(row[1]), row[3], 5e-12, row);
      assertLog(gamma.logDensity(row[1]), row[4], row);
      double quantile = row[2] < 0.5 ? gamma.lowerQuantile(row[2]) : gamma.upperQuantile(row[3]);
      assertRelative(quantile, row[1], 5e-12, row);
    }
  }

  /** The root of mpmath's regularized gammainc is 5.244206408277903e-302. */
  @Test
  void findsAMedianNearUnderflow() {
    assertRelative(IncompleteGamma.of(0.001).lowerQuantile(0.5) * 1e302, 5.244206408278, 1e-12);
  }

  @Test
  void includesTheEnds() {
    IncompleteGamma gamma = IncompleteGamma.of(2);
    for (double far : new double[] {1e30, 1e300, INFINITY}) {
      assertThat(new double[] {gamma.lower(far), gamma.upper(far)}).containsExactly(1, 0);
    }
    assertThat(new double[] {gamma.lower(0), gamma.upper(0)}).containsExactly(0, 1);
    assertThat(new double[] {gamma.lowerQuantile(0), gamma.upperQuantile(1)}).containsOnly(0);
    assertThat(new double[] {gamma.lowerQuantile(1), gamma.upperQuantile(0)})
        .containsOnly(INFINITY);
    assertThat(new double[] {gamma.logDensity(0), gamma.logDensity(INFINITY)})
        .containsOnly(-INFINITY);
    assertThat(IncompleteGamma.of(1).logDensity(0)).isZero();
  }
}
