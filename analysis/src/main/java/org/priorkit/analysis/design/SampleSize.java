package org.priorkit.analysis.design;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Roots;

/**
 * Finds the smallest design that reaches a power. Sizes double until one does. For measurements,
 * bisection follows. For counts, power rises in a saw-tooth, so every smaller size is ruled out:
 * many at once where a bound allows, and one by one near the answer.
 */
final class SampleSize {
  private static final double LARGEST = 1e8;

  /** A bound must miss the power by this much, which is more than its own error. */
  private static final double MARGIN = 1e-8;

  /** Bounds only save time, so they are sought in just so many scenarios. */
  private static final int SCENARIOS_TRIED = 3;

  private final Design planned;
  private final double power;
  private final List<List<Truth>> scenarios;

  /** The arms' sizes for each step; they are rounded up if they must be whole. */
  private final double[] unit;

  private final boolean whole;
  private final Map<Long, Double> known = new HashMap<>();

  SampleSize(Design planned, double power, List<List<Truth>> scenarios) {
    this.planned = planned;
    this.power = power;
    this.scenarios = scenarios;
    double[] sizes = planned.arms().stream().mapToDouble(Arm::size).toArray();
    double least = Arrays.stream(sizes).min().orElseThrow();
    whole =
        Arrays.stream(sizes).allMatch(size -> size == Math.rint(size) && size <= Require.MAX_COUNT);
    // A ratio such as 2:3 is kept exactly. One such as 100:133 would make the steps too coarse.
    double common =
        whole
            ? BigInteger.valueOf((long) sizes[0])
                .gcd(BigInteger.valueOf((long) sizes[sizes.length - 1]))
                .doubleValue()
            : 0;
    double divisor = !whole ? 100 : least <= 10 * common ? common : least;
    unit = Arrays.stream(sizes).map(size -> size / divisor).toArray();
  }

  private Design at(long steps) {
    return planned.withSizes(
        Arrays.stream(unit)
            .map(size -> size * (double) steps)
            .map(size -> whole ? Math.ceil(size - 1e-9) : Numbers.round(size, 12))
            .toArray());
  }

  private double worst(long steps) {
    return known.computeIfAbsent(
        steps, at -> Arrays.stream(at(at).success(scenarios)).min().orElseThrow());
  }

  Design smallest() {
    long high = 1;
    while (worst(high) < power) {
      // A power that has levelled off below the target will not reach it.
      boolean level =
          high >= 16384
              && worst(high) - worst(high / 4) < (power - worst(high)) / 100
              && worst(high) > 0.3;
      boolean falling = high >= 16384 && worst(high) < worst(high / 16) / 2;
      if (level || falling || (double) high > LARGEST / (planned.arms().size() == 1 ? 1 : 100)) {
        throw new RefusalException(
            "No design reaches a power of "
                + Numbers.exact(power)
                + ": at the sizes "
                + at(high).arms().stream()
                    .map(arm -> Numbers.exact(arm.size()))
                    .collect(Collectors.joining(" and "))
                + " it is "
                + Numbers.rounded(worst(high), 3)
                + ". Ask for less, or give only truths under which the event holds.");
      }
      high *= 2;
    }
    if (!at(high).outcomes(scenarios.get(0)).get(0).isDiscrete()) {
      return at(Roots.first(steps -> worst(steps) >= power, high / 2 + 1, high - 1, high * 3 / 4));
    }
    // The weakest scenario is the likeliest to rule a size out.
    double[] success = at(high).success(scenarios);
    List<List<Truth>> weakestFirst =
        IntStream.range(0, success.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> success[i]))
            .map(scenarios::get)
            .toList();
    return at(firstBetween(1, high, weakestFirst).orElse(high));
  }

  /** The fewest steps from low to high that reach the power. */
  private OptionalLong firstBetween(long low, long high, List<List<Truth>> ordered) {
    if (high <= 2 * low && fallsShort(at(low), at(high), ordered)) {
      return OptionalLong.empty();
    }
    if (low == high) {
      return worst(low) >= power ? OptionalLong.of(low) : OptionalLong.empty();
    }
    long middle = (low + high) / 2;
    OptionalLong found = firstBetween(low, middle, ordered);
    return found.isPresent() ? found : firstBetween(middle + 1, high, ordered);
  }

  private boolean fallsShort(Design smaller, Design larger, List<List<Truth>> ordered) {
    return ordered.stream()
        .limit(SCENARIOS_TRIED)
        .anyMatch(truths -> smaller.fallsShortUpTo(larger, truths, power - MARGIN));
  }
}
