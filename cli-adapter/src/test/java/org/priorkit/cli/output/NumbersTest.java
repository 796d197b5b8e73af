package org.priorkit.cli.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NumbersTest {
  @Test
  void exactNumbersReadBack() {
    var random = new SplittableRandom(1);
    for (int i = 0; i < 20_000; i++) {
      double x = Double.longBitsToDouble(random.nextLong());
      if (Double.isFinite(x)) {
        assertThat(Double.parseDouble(new Buffer().exact(x).toString())).isEqualTo(x);
      }
    }
  }

  @Test
  void roundingStaysWithinTheSpreadAndTheNumber() {
    var random = new SplittableRandom(2);
    for (int i = 0; i < 20_000; i++) {
      double x = random.nextGaussian() * Math.pow(10, random.nextInt(-20, 20));
      double spread = Math.abs(x) * Math.pow(10, random.nextDouble(-13, 6));
      String text = Rounding.add(x, Rounding.places(spread), new Buffer()).toString();
      assertThat(Double.parseDouble(text))
          .isCloseTo(x, within(Math.min(spread / 100, Math.abs(x) / 19)));
    }
  }

  @Test
  void roundsAsAPersonWould() {
    assertThat(Rounding.add(0.3, Rounding.places(0.0823), new Buffer())).hasToString("0.3000");
    assertThat(Rounding.add(9.99e-7, 2, new Buffer())).hasToString("1.0e-6");
    assertThat(Rounding.significant(0.9999987, new Buffer())).hasToString("0.9999987");
  }
}
