package org.priorkit.core.numeric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** The reference is the JDK's port of fdlibm. */
class ElementaryTest {
  private static final double[] EDGES = {
    0,
    -1,
    -2,
    0.7,
    -0.7,
    1e-300,
    Double.MIN_VALUE,
    1e300,
    -1e300,
    709,
    Double.MAX_VALUE,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    Double.NaN
  };

  @Test
  void eachIsWithinAFewUnitsInTheLastPlace() {
    var random = new SplittableRandom(5);
    DoubleStream spread =
        random
            .doubles(200_000, -12, 3)
            .map(power -> Math.pow(10, power) * random.nextDouble(-1, 1));
    DoubleStream.concat(DoubleStream.of(EDGES), spread.filter(x -> Math.abs(x) < 709))
        .forEach(
            x -> {
              assertNear(Elementary.exp(x), StrictMath.exp(x));
              assertNear(Elementary.log1p(x), StrictMath.log1p(x));
              assertNear(Elementary.expm1(x), StrictMath.expm1(x));
              assertNear(Elementary.sinh(x), StrictMath.sinh(x));
              assertNear(Elementary.hypot(x, x / 3), StrictMath.hypot(x, x / 3));
            });
  }

  private static void assertNear(double found, double wanted) {
    if (Double.compare(found, wanted) != 0) {
      assertThat(found).isCloseTo(wanted, within(4 * Math.ulp(wanted)));
    }
  }
}
