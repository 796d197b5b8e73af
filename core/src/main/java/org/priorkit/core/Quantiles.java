package org.priorkit.core;

import java.util.function.DoubleFunction;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.numeric.Roots;

/** Inverts a distribution function. */
final class Quantiles {
  /** After a miss this small, one more Newton step leaves about its square. */
  private static final double CLOSE = 1e-7;

  private static final int NEWTON_STEPS = 30;

  /** A count's distribution function reaches a level that it misses only by rounding. */
  private static final double TIE = 1e-12;

  private static final long LARGEST_COUNT = 1L << 53;

  private Quantiles() {}

  /**
   * How far a point is from a quantile.
   *
   * @param miss a log ratio of probabilities that rises with x, and is 0 at the quantile
   * @param slope its derivative
   */
  record Balance(double miss, double slope) {}

  /** The point with this probability below it, or above it if {@code upper}. */
  static double of(Univariate law, double level, boolean upper) {
    return of(law, level, upper, law.center());
  }

  static double of(Univariate law, double level, boolean upper, double start) {
    if (level > 0.5) {
      return of(law, 1 - level, !upper, start);
    }
    if (level == 0) {
      return upper ? law.space().upper() : law.space().lower();
    }
    if (law.isDiscrete()) {
      return count(law, level, upper, start);
    }
    return newton(
        law.space(),
        start,
        x -> {
          double tail = upper ? law.probabilityAbove(x) : law.cdf(x);
          return new Balance(Math.log(upper ? level / tail : tail / level), law.density(x) / tail);
        });
  }

  private static double count(Univariate law, double level, boolean upper, double start) {
    long highest = (long) Math.min(LARGEST_COUNT, law.space().upper());
    long count =
        Roots.first(
            k ->
                upper
                    ? law.probabilityAbove((double) k) <= level * (1 + TIE)
                    : law.cdf((double) k) >= level * (1 - TIE),
            (long) law.space().lower(),
            highest,
            (long) start);
    if (count > LARGEST_COUNT) {
      throw new RefusalException(
          "A quantile of the count passes 9e15, where whole numbers lose digits. Predict less data,"
              + " or use a tighter prior.");
    }
    return (double) count;
  }

  /** Newton's method inside a shrinking bracket, with bisection where it strays. */
  static double newton(Range range, double start, DoubleFunction<Balance> balance) {
    double low = range.lower();
    double high = range.upper();
    double x = start > low && start < high ? start : Roots.middle(low, high);
    for (int steps = 0; ; steps++) {
      Balance at = balance.apply(x);
      if (!(at.miss() != 0 && !Double.isNaN(at.miss()))) {
        return x;
      }
      double step = -at.miss() / at.slope();
      // Toward a finite end, tails go as a power of the distance, so the step is taken in its log.
      // So is one away from it, if steps keep doubling the distance.
      double end = step < 0 ? range.lower() : range.upper();
      double next =
          Math.abs(step) < 1e-3 * Math.abs(x - end)
              ? x + step
              : end + (x - end) * Math.exp(step / (x - end));
      double distance = x - range.lower();
      if (steps > 2 && step > distance && Double.isInfinite(end)) {
        next = range.lower() + distance * Math.exp(Math.min(50, step / distance));
      } else if (steps > 2 && next == end && Double.isFinite(end)) {
        next = Math.nextAfter(end, x);
      }
      if (at.miss() < 0) {
        low = x;
      } else {
        high = x;
      }
      boolean settled = Math.abs(at.miss()) < CLOSE && Math.abs(step) < 1e-5 * Math.abs(x - end);
      if ((settled || (next == x && step != 0)) && next >= low && next <= high) {
        return next;
      }
      if (steps >= NEWTON_STEPS || !(next > low && next < high)) {
        next =
            steps % 3 < 2 && Double.isFinite(high - low) && !(low > 0 && high > 1e3 * low)
                ? low / 2 + high / 2
                : Roots.middle(low, high);
        if (next == low || next == high) {
          return low == range.lower() && Double.isFinite(low) ? low : high;
        }
      }
      x = next;
    }
  }
}
