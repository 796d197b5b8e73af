package org.priorkit.analysis.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.core.ImproperException;
import org.priorkit.core.Integral;
import org.priorkit.core.Interval;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Prior;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.Require;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.expression.Event;
import org.priorkit.core.expression.Term;
import org.priorkit.core.numeric.Roots;
import org.priorkit.univariate.Normal;

/** The first arm's outcome at which a rule starts to fire, for each outcome of the second. */
final class Boundary {
  /** Outcomes beyond this much of either tail are left out. */
  private static final double COUNT_TAIL = 1e-13;

  private static final double REAL_TAIL = 1e-9;

  /** The most outcomes of the second arm that are summed over. */
  private static final int MOST_OUTCOMES = 200_000;

  /** Outcomes are walked in blocks of this many, each of which starts with a search of its own. */
  private static final int BLOCK = 128;

  /** One arm's prior, and the likelihood of each of its outcomes. */
  record Side(DoubleFunction<Kernel<Double>> likelihood, Prior<Double> prior) {
    Univariate posterior(double y) {
      try {
        return Univariate.of(prior.update(likelihood.apply(y)).posterior());
      } catch (ImproperException improper) {
        throw improper.at("If an arm's outcome is " + Numbers.rounded(y));
      }
    }
  }

  private static final Univariate STANDARD = Normal.of(0, 1);

  private final Decision decision;
  private final Side first;
  private final Optional<Side> second;

  /** Whether the rule fires above the boundary, and not below. */
  private final boolean upward;

  private final boolean discrete;

  /** The first arm's likely outcomes lie between these two, and none is above the third. */
  private final double lowest;

  private final double highest;
  private final double most;
  private final Landmark bulk;
  private final Map<Long, long[]> blocks = new ConcurrentHashMap<>();

  /** The boundary is sought only where one of the first arm's outcome distributions has mass. */
  Boundary(
      Decision decision,
      boolean upward,
      Side first,
      Optional<Side> second,
      List<Univariate> outcomes) {
    this.decision = decision;
    this.first = first;
    this.second = second;
    this.upward = upward;
    this.discrete = outcomes.get(0).isDiscrete();
    this.lowest = outcomes.stream().mapToDouble(law -> reach(law).lower()).min().orElseThrow();
    this.highest = outcomes.stream().mapToDouble(law -> reach(law).upper()).max().orElseThrow();
    this.most = outcomes.get(0).space().upper();
    this.bulk = outcomes.get(0).landmarks().get(0);
  }

  private static Interval reach(Univariate law) {
    double tail = law.isDiscrete() ? COUNT_TAIL : REAL_TAIL;
    return new Interval(law.quantile(tail), law.upperQuantile(tail));
  }

  private double probability(double y, @Nullable Univariate other) {
    Event event = decision.event();
    Univariate law = first.posterior(y);
    if (other != null) {
      law =
          event.term().operator() == Term.Operator.RATIO
              ? Contrasts.ratio(law, other)
              : Contrasts.difference(law, other);
    }
    return event.above()
        ? law.probabilityAbove(event.bound())
        : law.probabilityBelow(event.bound());
  }

  /**
   * How far an outcome is above the boundary, on the probit scale, where that is nearly straight.
   */
  private double miss(double y, @Nullable Univariate other) {
    return (upward ? 1 : -1)
        * (STANDARD.quantile(probability(y, other)) - STANDARD.quantile(decision.threshold()));
  }

  /** The least count on the upper side of the boundary. */
  private long count(@Nullable Univariate other, long guess) {
    return Roots.first(
        y -> decision.fires(probability((double) y, other)) == upward,
        (long) lowest,
        (long) highest,
        guess);
  }

  /** The same for a count of the second arm. Its trace mostly gives that outright. */
  private long count(Optional<Trace> trace, long y, long guess) {
    double traced = trace.isPresent() ? trace.get().at((double) y) : (double) guess;
    return trace.isPresent() && trace.get().settles(traced)
        ? (long) Math.max(lowest, Math.min(highest + 1, Math.ceil(traced)))
        : count(second.orElseThrow().posterior((double) y), Math.round(traced));
  }

  /** Where the rule turns between two counts, by Newton's method. */
  private double crossing(long y, double guess) {
    Univariate other = second.orElseThrow().posterior((double) y);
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

  /** The boundary of a continuous outcome, by a search outward from a guess. */
  private double point(@Nullable Univariate other, double guess) {
    DoubleUnaryOperator miss = y -> miss(y, other);
    double near = Math.max(lowest, Math.min(highest, guess));
    double nearMiss = miss.applyAsDouble(near);
    double reach = Math.min(1, 1e-6 + 2 * Math.abs(nearMiss)) * bulk.width();
    for (double step = nearMiss > 0 ? -reach : reach; ; step *= 3) {
      double far = Math.max(lowest, Math.min(highest, near + step));
      double farMiss = miss.applyAsDouble(far);
      if (farMiss * nearMiss <= 0) {
        return Roots.between(miss, near, nearMiss, far, farMiss, 1e-10);
      }
      if (far == near && (far == lowest || far == highest)) {
        return far;
      }
      near = far;
      nearMiss = farMiss;
    }
  }

  private double beyond(Univariate outcome, double boundary) {
    double last = discrete ? boundary - 1 : boundary;
    return upward ? outcome.probabilityAbove(last) : outcome.cdf(last);
  }

  /** With one arm. */
  double success(Univariate outcome) {
    return beyond(
        outcome,
        discrete ? (double) count(null, (long) bulk.center()) : point(null, bulk.center()));
  }

  /**
   * With two arms: the mean over the second's outcome of the chance that the first is beyond the
   * boundary.
   */
  double success(Univariate outcome, Univariate other) {
    Side side = second.orElseThrow();
    Interval reach = reach(other);
    return discrete ? sum(outcome, other, reach) : integral(outcome, other, side, reach);
  }

  private double integral(Univariate outcome, Univariate other, Side side, Interval reach) {
    var marks = new ArrayList<>(other.landmarks());
    double shift = bulk.center() - marks.get(0).center();
    DoubleUnaryOperator logTerm =
        y -> other.logDensity(y) + Math.log(beyond(outcome, point(side.posterior(y), y + shift)));
    Integral<Double> integral =
        Quadrature.integrate(new Range(reach.lower(), reach.upper()), logTerm, marks, 1e-7);
    Univariate weight = Univariate.of(integral.distribution());
    return Math.min(
        1, Math.exp(logTerm.applyAsDouble(weight.center()) - weight.logDensity(weight.center())));
  }

  private double sum(Univariate outcome, Univariate other, Interval reach) {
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
    Interval reach = reach(other);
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
