package org.priorkit.univariate.special;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Reference files and comparisons that the tests of this package share. */
final class Checks {
  private Checks() {}

  /** The rows of a reference file, below its source line and header. */
  static List<double[]> rows(String name) throws IOException {
    try (InputStream in = Checks.class.getResourceAsStream(name)) {
      List<double[]> rows =
          new String(in.readAllBytes(), UTF_8)
              .lines()
              .skip(2)
              .map(
                  line -> Arrays.stream(line.split(",")).mapToDouble(Double::parseDouble).toArray())
              .toList();
      assertThat(rows).isNotEmpty();
      return rows;
    }
  }

  /** Compares relatively, down to where doubles run out. */
  static void assertRelative(double actual, double expected, double tolerance, double... row) {
    assertThat(actual)
        .as(() -> Arrays.toString(row))
        .isCloseTo(expected, within(tolerance * Math.abs(expected) + 1e-305));
  }

  /** Compares logarithms: absolutely while they are small, and relatively beyond. */
  static void assertLog(double actual, double expected, double... row) {
    assertThat(actual)
        .as(() -> Arrays.toString(row))
        .isCloseTo(expected, within(2e-13 + 5e-14 * Math.abs(expected)));
  }

  static double logUniform(RandomGenerator random, double low, double high) {
    return Math.exp(random.nextDouble(Math.log(low), Math.log(high)));
  }
}
