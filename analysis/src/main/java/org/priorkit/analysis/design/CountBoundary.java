package org.priorkit.analysis.design;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Interval;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Require;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.numeric.Roots;

/** The boundary of counts: the least count on its upper side. */
final class CountBoundary extends Boundary {
  /** The most outcomes of the second arm that are summed over. */
  private static final int MOST_OUTCOMES = 200_000;

  /** Outcomes are walked in blocks of this many, each of which starts with a search of its own. */
  private static final int BLOCK = 128;

  /** No outcome of the first arm is above this. */
  private final double most;

  private final Map<Long, long[]> blocks = new ConcurrentHashMap<>();

  CountBoundary(Rule rule, List<Univariate> outcomes) {
    super(rule, outcomes);
    this.most = outcomes.get(0).space().upper();
  }

  /** The least count on the upper side of the boundary. */
  private long count(@Nullable Univariate other, long guess) {
    return Roots.first(
        y -> rule.decision().fires(probability((double) y, other)) == rule.upward(),
        (long) lowest,
        (long) highest,
        guess);
  }

  /** The same for a count of the second arm. Its trace mostly gives that outright. */
  private long count(Optional<Trace> trace, long y, long guess) {
    double traced = trace.isPresent() ? trace.get().at((double) y) : (double) guess;
    return trace.isPresent() && trace.get().settles(traced)
        ? (long) Math.max(lowest, Math.min(highest + 1, Math.ceil(traced)))
        : count(second((double) y), Math.round(traced));
  }

  /** Where the rule turns between two counts, by Newton's method. */
  private double crossing(long y, double guess) {
    Univariate other = second((double) y);
    double x = guess;
    for (int step = 0; step < 8 && x >= 1 && x < most - 2; step++) {
      double below = Math.floor(x);
      double near = miss(below, other);
      x = below + near / (near - miss(below + 1, other));
      if (x >= below && x <= below + 1) {
        return x;
      }
      if (!Double.isFinite(x) && step == 0) {
        x = (double) count(other, (long) guess) - 0.5;
      }
    }
    return Double.NaN;
  }

  @Override
  double success(Univariate outcome) {
    return beyond(outcome, (double) count(null, (long) bulk.center()));
  }

  @Override
  double success(Univariate outcome, Univariate other) {
    Interval reach = reach(List.of(other));
    if (reach.upper() - reach.lower() > MOST_OUTCOMES) {
      throw Require.failure(
          "the number of an arm's likely outcomes",
          reach.upper() - reach.lower(),
          "at most " + MOST_OUTCOMES + ". For so large an experiment, use normal(sd=S)");
    }
    long from = (long) reach.lower();
    long to = (long) reach.upper();
    // Earlier scenarios may have left every count known.
    var trace = new Lazy<>(() -> Trace.of(this::crossing, reach, bulk.center()));
    double[] sums = new double[(int) (to / BLOCK - from / BLOCK + 1)];
    Parallel.forEach(
        sums.length,
        i -> {
          long block = from / BLOCK + i;
          long[] counts =
              blocks.computeIfAbsent(
                  block, start -> LongStream.generate(() -> -1).limit(BLOCK).toArray());
          long previous = (long) bulk.center();
          long rise = 0;
          long start = Math.max(from, block * BLOCK);
          for (long y = start; y <= Math.min(to, block * BLOCK + BLOCK - 1); y++) {
            int at = (int) (y % BLOCK);
            counts[at] = counts[at] < 0 ? count(trace.get(), y, previous + rise) : counts[at];
            rise = y == start ? 0 : counts[at] - previous;
            previous = counts[at];
            sums[i] += other.density((double) y) * beyond(outcome, (double) counts[at]);
          }
        });
    return Math.min(1, Arrays.stream(sums).sum());
  }

  /** A count of the second arm, its distribution function, the boundary and the chance beyond. */
  private record Step(long y, double cdf, long count, double chance) {}

  /** The second arm's counts after one step, up to another. The chance moves one way over them. */
  private record Flight(Step from, Step to) {
    double most() {
      return (to.cdf - from.cdf)
          * (to.y - from.y > 1 ? Math.max(from.chance, to.chance) : to.chance);
    }

    double doubt() {
      return to.y - from.y > 1 ? (to.cdf - from.cdf) * Math.abs(to.chance - from.chance) : 0;
    }
  }

  /**
   * Whether the success of two arms of counts is surely below a power. The boundary rises with the
   * second arm's count, so a few of its points bound the sum, and more are added until that
   * decides.
   */
  boolean fallsShort(Univariate outcome, Univariate other, double power) {
    Interval reach = reach(List.of(other));
    Optional<Trace> trace = Trace.of(this::crossing, reach, bulk.center());
    BiFunction<Long, Long, Step> step =
        (y, guess) -> {
          long count = count(trace, y, guess);
          return new Step(y, other.cdf(y.doubleValue()), count, beyond(outcome, (double) count));
        };
    Step start = step.apply((long) reach.lower(), (long) lowest);
    var flights = new PriorityQueue<>(Comparator.comparingDouble((Flight f) -> -f.doubt()));
    flights.add(new Flight(start, step.apply((long) reach.upper(), (long) highest)));
    double bound = start.cdf * start.chance + flights.element().most();
    double doubt = flights.element().doubt();
    while (bound >= power && bound - doubt < power && flights.element().doubt() > 0) {
      Flight whole = flights.remove();
      long y = (whole.from.y + whole.to.y) / 2;
      Step middle = step.apply(y, (whole.from.count + whole.to.count) / 2);
      var left = new Flight(whole.from, middle);
      var right = new Flight(middle, whole.to);
      flights.addAll(List.of(left, right));
      bound += left.most() + right.most() - whole.most();
      doubt += left.doubt() + right.doubt() - whole.doubt();
    }
    return bound < power;
  }
}
