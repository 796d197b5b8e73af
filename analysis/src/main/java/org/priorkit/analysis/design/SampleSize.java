package org.priorkit.analysis.design;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Roots;

/**
 * Finds the smallest design that reaches a power. Power rises with the size, but for counts in a
 * saw-tooth; so after bisection, smaller sizes are tried until the power is a whole tooth short.
 */
final class SampleSize {
  private static final double LARGEST = 1e8;

  /**
   * With two arms each size is costly and the teeth are small, so the walk back ends after so many
   * misses.
   */
  private static final int MOST_MISSES = 40;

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
    long best = Roots.first(steps -> worst(steps) >= power, high / 2 + 1, high - 1, high * 3 / 4);
    double tooth = tooth(best);
    int misses = 0;
    for (long steps = best - 1; steps >= 1 && tooth > 0 && worst(steps) > power - tooth; steps--) {
      misses = worst(steps) >= power ? 0 : misses + 1;
      best = misses == 0 ? steps : best;
      if (misses > MOST_MISSES && planned.arms().size() > 1) {
        break;
      }
    }
    return at(best);
  }

  /**
   * Moving the boundary by one count changes the power by at most the likeliest count's
   * probability.
   */
  private double tooth(long steps) {
    Design design = at(steps);
    return scenarios.stream()
        .flatMap(truths -> design.outcomes(truths).stream())
        .filter(Univariate::isDiscrete)
        .mapToDouble(law -> 1.5 * law.density(law.median()))
        .max()
        .orElse(0);
  }
}
