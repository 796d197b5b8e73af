package org.priorkit.analysis.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.core.ImproperException;
import org.priorkit.core.Integral;
import org.priorkit.core.Interval;
import org.priorkit.core.Landmark;
import org.priorkit.core.Outcome;
import org.priorkit.core.Prior;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.Require;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.expression.Event;
import org.priorkit.core.expression.Term;
import org.priorkit.core.numeric.Roots;

/** The first arm's outcome at which a rule starts to fire, for each outcome of the second. */
final class Boundary {
  /** Outcomes beyond this much of either tail are left out. */
  private static final double COUNT_TAIL = 1e-13;

  private static final double REAL_TAIL = 1e-9;

  /** The most outcomes of the second arm that are summed over. */
  private static final int MOST_OUTCOMES = 200_000;

  /** Outcomes are walked in blocks of this many, each of which starts with a search of its own. */
  private static final int BLOCK = 128;

  /** One arm's data and prior. */
  record Side(Outcome outcome, Prior<Double> prior, Range range) {
    Univariate posterior(double y) {
      try {
        return Univariate.of(prior.update(outcome.kernel(y)).posterior());
      } catch (ImproperException improper) {
        throw improper.at("If an arm's outcome is " + Numbers.rounded(y));
      }
    }

    /**
     * 1 if the outcome rises with the parameter, as a count does, and −1 if it falls, as a waiting
     * time does.
     */
    int direction() {
      double start = Math.max(0, range.lower());
      double step = Math.min(1, (range.upper() - start) / 3);
      return outcome.given(start + 2 * step).mean().orElseThrow()
              > outcome.given(start + step).mean().orElseThrow()
          ? 1
          : -1;
    }
  }

  private final Decision decision;
  private final Side first;
  private final Optional<Side> second;

  /** Whether the rule fires above the boundary, and not below. */
  private final boolean upward;

  private final boolean discrete;
  private final double lowest;
  private final double highest;
  private final Landmark bulk;
  private final Map<Long, long[]> blocks = new ConcurrentHashMap<>();

  /** The boundary is sought only where one of the first arm's outcome distributions has mass. */
  Boundary(Decision decision, Side first, Optional<Side> second, List<Univariate> outcomes) {
    this.decision = decision;
    this.first = first;
    this.second = second;
    this.upward = decision.event().above() == first.direction() > 0;
    this.discrete = outcomes.get(0).isDiscrete();
    this.lowest = outcomes.stream().mapToDouble(law -> reach(law).lower()).min().orElseThrow();
    this.highest = outcomes.stream().mapToDouble(law -> reach(law).upper()).max().orElseThrow();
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

  /** The least count on the upper side of the boundary. */
  private long count(@Nullable Univariate other, long guess) {
    return Roots.first(
        y -> decision.fires(probability((double) y, other)) == upward,
        (long) lowest,
        (long) highest,
        guess);
  }

  /** The boundary of a continuous outcome, by a search outward from a guess. */
  private double point(@Nullable Univariate other, double guess) {
    DoubleUnaryOperator miss =
        y -> (upward ? 1 : -1) * (probability(y, other) - decision.threshold());
    double near = Math.max(lowest, Math.min(highest, guess));
    double nearMiss = miss.applyAsDouble(near);
    for (double step = nearMiss > 0 ? -bulk.width() : bulk.width(); ; step *= 3) {
      double far = Math.max(lowest, Math.min(highest, near + step));
      double farMiss = miss.applyAsDouble(far);
      if (farMiss * nearMiss <= 0) {
        return Roots.between(
            miss,
            near,
            nearMiss,
            far,
            farMiss,
            1e-11 * Math.min(decision.threshold(), 1 - decision.threshold()));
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
    if (!discrete) {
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
    if (reach.upper() - reach.lower() > MOST_OUTCOMES) {
      throw Require.failure(
          "the number of an arm's likely outcomes",
          reach.upper() - reach.lower(),
          "at most " + MOST_OUTCOMES + ". For so large an experiment, use normal(sd=S)");
    }
    long from = (long) reach.lower();
    long to = (long) reach.upper();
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
            counts[at] =
                counts[at] < 0 ? count(side.posterior((double) y), previous + rise) : counts[at];
            rise = y == start ? 0 : counts[at] - previous;
            previous = counts[at];
            sums[i] += other.density((double) y) * beyond(outcome, (double) counts[at]);
          }
        });
    return Math.min(1, Arrays.stream(sums).sum());
  }
}
