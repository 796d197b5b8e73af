package org.priorkit.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.priorkit.core.Integral;
import org.priorkit.core.Interval;
import org.priorkit.core.Kernel;
import org.priorkit.core.Univariate;

/** The laws that more than one contract holds. */
final class Laws {
  private Laws() {}

  /** One test for each subject, under its name. */
  static <T> Stream<DynamicTest> each(List<T> subjects, Consumer<T> law) {
    assertTrue(!subjects.isEmpty(), "the factory must give something to test");
    return DynamicTest.stream(subjects.stream(), String::valueOf, law::accept);
  }

  /** Unlike JUnit's own comparison, it fails on two NaNs or two infinities. */
  static void near(double expected, double actual, double tolerance, String what) {
    if (!(Math.abs(actual - expected) <= tolerance)) {
      fail(what + " is " + actual + ", but must be within " + tolerance + " of " + expected);
    }
  }

  static void close(double expected, double actual, double relative, String what) {
    near(expected, actual, relative * Math.abs(expected), what);
  }

  static void quantilesInvertTails(Univariate law) {
    for (double p : new double[] {1e-12, 1e-5, 0.025, 0.4, 0.5, 0.9}) {
      double low = law.quantile(p);
      double high = law.upperQuantile(p);
      // The true quantile lies between neighbouring whole numbers, or within four doubles.
      double down = law.isDiscrete() ? 1 : 4 * Math.ulp(low);
      double up = law.isDiscrete() ? 1 : 4 * Math.ulp(high);
      between(law.cdf(low - down), p, law.cdf(law.isDiscrete() ? low : low + down), "quantile");
      between(
          law.probabilityAbove(law.isDiscrete() ? high : high + up),
          p,
          law.probabilityAbove(high - up),
          "upperQuantile");
    }
  }

  private static void between(double least, double p, double most, String what) {
    assertTrue(
        least <= p * (1 + 1e-9) && most >= p * (1 - 1e-9),
        () -> "the tail at " + what + "(" + p + ") lies between " + least + " and " + most);
  }

  /** The set has its probability, and no interval with that probability is shorter. */
  static void highestDensityHoldsItsLevel(Univariate law, double level) {
    List<Interval> pieces = law.highestDensity(level);
    close(
        level,
        pieces.stream().mapToDouble(piece -> law.cdf(piece.upper()) - law.cdf(piece.lower())).sum(),
        1e-8,
        "the probability of the highest-density set");
    double length = pieces.stream().mapToDouble(piece -> piece.upper() - piece.lower()).sum();
    for (double share = 0.05; share < 1; share += 0.1) {
      double start = share * (1 - level);
      assertTrue(
          length <= (law.quantile(start + level) - law.quantile(start)) * (1 + 1e-8),
          "an interval is shorter than the highest-density set");
    }
  }

  /** A kernel's log differs from that of its normalised form by one constant. */
  static <P> void proportionalToItsForm(Kernel<P> kernel, List<P> points) {
    if (kernel.form().isPresent()
        && kernel.form().get().normalize() instanceof Integral.Finite<P> member) {
      double logMass = kernel.logMass(member.distribution());
      for (P theta : points) {
        double log = kernel.logValue(theta);
        near(
            logMass,
            log - member.distribution().logDensity(theta),
            1e-9 * (1 + Math.abs(log)),
            "log(kernel / form)");
      }
    }
  }

  /** Two routes to one distribution agree in the moments, and far into both tails. */
  static void same(Univariate expected, Univariate actual) {
    assertEquals(expected.mean().isPresent(), actual.mean().isPresent(), "whether it has a mean");
    assertEquals(expected.sd().isPresent(), actual.sd().isPresent(), "whether it has an sd");
    double spread = expected.sd().orElseGet(() -> expected.quantile(0.9) - expected.quantile(0.1));
    near(expected.mean().orElse(0), actual.mean().orElse(0), 1e-8 * spread, "the mean");
    close(expected.sd().orElse(0), actual.sd().orElse(0), 1e-8, "the sd");
    for (double p : new double[] {1e-18, 1e-9, 0.025, 0.5}) {
      double low = expected.quantile(p);
      double high = expected.upperQuantile(p);
      double scale = expected.sd().orElse(spread + Math.abs(low));
      near(low, actual.quantile(p), 1e-8 * scale, "quantile(" + p + ")");
      close(expected.probabilityAbove(high), actual.probabilityAbove(high), 1e-8, "the upper tail");
    }
  }
}
