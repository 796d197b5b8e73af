package org.priorkit.univariate.special;

import static org.assertj.core.api.Assertions.assertThat;
import static org.priorkit.univariate.special.Checks.assertLog;
import static org.priorkit.univariate.special.Checks.assertRelative;
import static org.priorkit.univariate.special.Checks.logUniform;

import java.io.IOException;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IncompleteBetaTest {
  @Test
  void agreesWithMpmath() throws IOException {
    for (double[] row : Checks.rows("beta.csv")) {
      IncompleteBeta beta = IncompleteBeta.of(row[0], row[1]);
      double x = row[2];
      assertRelative(beta.lower(x), row[3], 5e-12, row);
      assertRelative(beta.upper(x), row[4], 5e-12, row);
      assertRelative(IncompleteBeta.of(row[1], row[0]).upper(1 - x, x), row[3], 5e-12, row);
      assertLog(beta.logDensity(x), row[5], row);
      if (Math.min(row[3], row[4]) > 1e-305) {
        double quantile = row[3] < 0.5 ? beta.lowerQuantile(row[3]) : beta.upperQuantile(row[4]);
        assertRelative(quantile, x, 5e-12, row);
      }
    }
  }

  /** Each x agrees with mpmath's, to within its tolerance. */
  @ParameterizedTest
  @CsvSource({
    "75, 66334470, 0.9999999999990905, 2.308079609249178e-06, 1e-12",
    "1e11, 1e13, 0.995, 0.009901070347, 1e-10",
    "200, 2, 1e-60, 0.48970503636005447, 1e-12",
    "1000, 1e9, 0.025, 9.389721085563963e-07, 1e-12"
  })
  void findsHardQuantiles(double a, double b, double p, double x, double tolerance) {
    assertRelative(IncompleteBeta.of(a, b).lowerQuantile(p), x, tolerance);
  }

  @ParameterizedTest
  @CsvSource({"0.3, 300, 1e-4", "1e-3, 1e9, 1e-12", "1e-3, 2e15, 1e-300", "1e-100, 2e15, 1e-300"})
  void quantileInvertsTheTail(double smallest, double largest, double deepest) {
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < 10_000; i++) {
      double a = logUniform(random, smallest, largest);
      double b = logUniform(random, smallest, largest);
      double p = logUniform(random, deepest, 1);
      IncompleteBeta beta = IncompleteBeta.of(a, b);
      double x = beta.lowerQuantile(p);
      assertThat(p)
          .isBetween(beta.lower(below(x)) * (1 - 1e-12), beta.lower(above(x)) * (1 + 1e-12));
      x = beta.upperQuantile(p);
      assertThat(p)
          .isBetween(beta.upper(above(x)) * (1 - 1e-12), beta.upper(below(x)) * (1 + 1e-12));
    }
  }

  private static double below(double x) {
    return Math.max(0, x * (1 - 1e-11) - 1e-307);
  }

  private static double above(double x) {
    return Math.min(1, x * (1 + 1e-11) + 1e-307);
  }

  @Test
  void tailsAreComplementaryEverywhere() {
    SplittableRandom random = new SplittableRandom(2);
    for (int i = 0; i < 30_000; i++) {
      double smallest = i % 2 == 0 ? 1e-100 : 1e-3;
      double a = logUniform(random, smallest, 2e15);
      double b = logUniform(random, smallest, 2e15);
      double x = logUniform(random, i % 3 == 0 ? Double.MIN_VALUE : 1e-17, 1);
      IncompleteBeta beta = IncompleteBeta.of(a, b);
      assertRelative(beta.lower(x) + beta.upper(x), 1, 1e-13, a, b, x);
      assertThat(Math.min(beta.lower(x), beta.upper(x))).isNotNegative();
      assertThat(beta.logDensity(x)).isFinite();
    }
  }

  @Test
  void includesTheEnds() {
    IncompleteBeta beta = IncompleteBeta.of(1, 3);
    assertThat(new double[] {beta.lower(0), beta.upper(0), beta.lower(1), beta.upper(1)})
        .containsExactly(0, 1, 1, 0);
    assertThat(new double[] {beta.lowerQuantile(0), beta.lowerQuantile(1)}).containsExactly(0, 1);
    assertThat(new double[] {beta.upperQuantile(0), beta.upperQuantile(1)}).containsExactly(1, 0);
    assertLog(beta.logDensity(0), Math.log(3));
    assertThat(beta.logDensity(1)).isEqualTo(Double.NEGATIVE_INFINITY);
    assertThat(IncompleteBeta.of(0.5, 3).logDensity(0)).isEqualTo(Double.POSITIVE_INFINITY);
  }
}
