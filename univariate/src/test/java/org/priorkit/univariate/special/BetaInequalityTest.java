package org.priorkit.univariate.special;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BetaInequalityTest {
  private static OptionalDouble greater(double a, double b, double c, double d) {
    return BetaInequality.greater(IncompleteBeta.of(a, b), IncompleteBeta.of(c, d));
  }

  /** From mpmath: Σ B(c + i, b + d) / ((b + i) B(1 + i, b) B(c, d)) over i below a whole a. */
  @ParameterizedTest
  @CsvSource({
    "3, 7.5, 4.5, 6.25, 0.248935526725951",
    "1, 0.5, 0.5, 0.5, 0.63661977236758134",
    "21, 80.5, 12.5, 88.5, 0.94718502530835525",
    "5, 900, 700.5, 300.5, 6.6509421897641032e-270",
    "2000, 8000.5, 2100.5, 7900.5, 0.039318140338463985",
    "12, 1000000000000.0, 30.5, 1000000000000.0, 0.0017683102803872552",
    "2, 0.001, 40.5, 0.001, 0.49837053939825569",
    "30, 1e-100, 1000000000000000.0, 1e-100, 0.5",
    "300, 2.5, 1000000000.0, 10000000.0, 0.69232822442525675"
  })
  void matchesTheFiniteSum(double a, double b, double c, double d, double expected) {
    assertThat(greater(a, b, c, d).orElseThrow()).isCloseTo(expected, withinPercentage(1e-9));
  }

  /** Against a uniform the probability is the mean, and against itself it is a half. */
  @Test
  void keepsItsLawsAtAnyShapes() {
    var random = new SplittableRandom(5);
    int answered = 0;
    for (int i = 0; i < 5000; i++) {
      double a = Math.pow(10, random.nextDouble(i % 2 == 0 ? -100 : -3, 15));
      double b = Math.pow(10, random.nextDouble(i % 3 == 0 ? -100 : -3, 15));
      assertThat(greater(a, b, 1, 1).orElseThrow()).isCloseTo(a / (a + b), withinPercentage(1e-9));
      OptionalDouble even = greater(a, b, a, b);
      even.ifPresent(p -> assertThat(p).isCloseTo(0.5, withinPercentage(1e-9)));
      answered += even.isPresent() ? 1 : 0;
    }
    assertThat(answered).isGreaterThan(3000);
  }

  @Test
  void declinesAComplementThatWouldLoseDigits() {
    assertThat(greater(1e-10, 1, 1, 1e12)).isEmpty();
  }
}
