package org.priorkit.analysis.design;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Roots;

/**
 * Finds the smallest design that reaches a power. Sizes double until one does, and then the smaller
 * ones are searched: a strong prior can make the power rise and fall, and with counts it rises in a
 * saw-tooth.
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
    while (worst(high) < power && !isHopeless(high)) {
      high *= 2;
    }
    Design last = at(high);
    long steps =
        last.outcomes(scenarios.get(0)).get(0).isDiscrete()
            ? firstOfCounts(high)
            : firstOfMeasurements(high);
    if (worst(steps) < power) {
      throw new RefusalException(
          "No design reaches a power of "
              + Numbers.exact(power)
              + ": at the sizes "
              + last.arms().stream()
                  .map(arm -> Numbers.exact(arm.size()))
                  .collect(Collectors.joining(" and "))
              + " it is "
              + Numbers.rounded(worst(high), 3)
              + ". Ask for less, or give only truths under which the event holds.");
    }
    return at(steps);
  }

  /** Whether the power has levelled off below the target, or falls, or the sizes are too large. */
  private boolean isHopeless(long steps) {
    if (steps < 16384) {
      return false;
    }
    boolean level =
        worst(steps) - worst(steps / 4) < (power - worst(steps)) / 100 && worst(steps) > 0.3;
    return level
        || worst(steps) < worst(steps / 16) / 2
        || (double) steps > LARGEST / (planned.arms().size() == 1 ? 1 : 100);
  }

  /**
   * The fewest steps that reach the power, or else high. The power is smooth in the log of the
   * size, so a walk on that scale sees each of its summits.
   */
  private long firstOfMeasurements(long high) {
    long before = 1;
    for (long last = 1; last < high && worst(1) < power; ) {
      long next = last + Math.max(1, Long.highestOneBit(last) / 2);
      long top = next;
      if (worst(last) > worst(next) && worst(last) > worst(before) + 1e-6) {
        top =
            Math.round(
                Roots.peak(
                    x -> worst(Math.round(x)), (double) before, (double) last, (double) next));
      }
      if (worst(top) >= power) {
        return Roots.first(
            steps -> worst(steps) >= power,
            (top > last ? last : before) + 1,
            top - 1,
            (last + top) / 2);
      }
      before = last;
      last = next;
    }
    return worst(1) < power ? high : 1;
  }

  /**
   * The same for counts. Runs of sizes are ruled out in turn, each about as long as a bound allows.
   */
  private long firstOfCounts(long high) {
    // The weakest scenario is the likeliest to rule a size out.
    double[] success = at(high).success(scenarios);
    List<List<Truth>> weakestFirst =
        IntStream.range(0, success.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> success[i]))
            .map(scenarios::get)
            .toList();
    long low = 1;
    for (double run = 1; low < high; ) {
      long last = Math.min(high - 1, low + Math.min(low, (long) run - 1));
      if (fallsShort(at(low), at(last), weakestFirst) || (low == last && worst(low) < power)) {
        low = last + 1;
        run *= 1.15;
      } else if (low == last) {
        break;
      } else {
        run = Math.max(1, (double) (last - low + 1) / 2);
      }
    }
    return low;
  }

  private boolean fallsShort(Design smaller, Design larger, List<List<Truth>> ordered) {
    return ordered.stream()
        .limit(SCENARIOS_TRIED)
        .anyMatch(truths -> smaller.fallsShortUpTo(larger, truths, power - MARGIN));
  }
}
