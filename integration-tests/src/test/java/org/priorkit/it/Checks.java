package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Predicate;

/** Comparisons that the tests of this package share. */
final class Checks {
  private Checks() {}

  static void assertClose(double actual, double expected, double relative) {
    assertThat(actual).isCloseTo(expected, within(relative * Math.abs(expected)));
  }

  /** The event happens in a share p of the draws, within four standard errors. */
  static <T> void assertShare(List<T> draws, Predicate<T> event, double p) {
    assertThat((double) draws.stream().filter(event).count() / draws.size())
        .isCloseTo(p, within(4 * Math.sqrt(p * (1 - p) / draws.size())));
  }
}
