package org.priorkit.analysis.design;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.core.ImproperException;
import org.priorkit.core.Interval;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Prior;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.expression.Event;
import org.priorkit.core.expression.Term;
import org.priorkit.univariate.Normal;

/** The first arm's outcome at which a rule starts to fire, for each outcome of the second. */
abstract sealed class Boundary permits CountBoundary, RealBoundary {
  /** Outcomes beyond this much of either tail are left out. */
  private static final double COUNT_TAIL = 1e-13;

  static final double REAL_TAIL = 1e-9;

  private static final Univariate STANDARD = Normal.of(0, 1);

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

  /**
   * A decision, and the arms that it is about.
   *
   * @param upward whether the rule fires above the boundary, and not below
   */
  record Rule(Decision decision, boolean upward, Side first, Optional<Side> second) {}

  final Rule rule;

  /** The first arm's likely outcomes lie between these two. */
  final double lowest;

  final double highest;
  final Landmark bulk;

  /** The boundary is sought only where one of the first arm's outcome distributions has mass. */
  Boundary(Rule rule, List<Univariate> outcomes) {
    this.rule = rule;
    Interval reach = reach(outcomes);
    this.lowest = reach.lower();
    this.highest = reach.upper();
    this.bulk = outcomes.get(0).landmarks().get(0);
  }

  /** The chance that the rule fires, with one arm. */
  abstract double success(Univariate outcome);

  /**
   * With two arms: the mean over the second's outcome of the chance that the first is beyond the
   * boundary.
   */
  abstract double success(Univariate outcome, Univariate other);

  /** The outcomes that are likely under any of these distributions. */
  static Interval reach(List<Univariate> laws) {
    double tail = laws.get(0).isDiscrete() ? COUNT_TAIL : REAL_TAIL;
    return new Interval(
        laws.stream().mapToDouble(law -> law.quantile(tail)).min().orElseThrow(),
        laws.stream().mapToDouble(law -> law.upperQuantile(tail)).max().orElseThrow());
  }

  /** The second arm's posterior after this outcome. */
  final Univariate second(double y) {
    return rule.second().orElseThrow().posterior(y);
  }

  /** The event's probability after the first arm's outcome, given the second's posterior. */
  final double probability(double y, @Nullable Univariate other) {
    Event event = rule.decision().event();
    Univariate law = rule.first().posterior(y);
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
  final double miss(double y, @Nullable Univariate other) {
    return (rule.upward() ? 1 : -1)
        * (STANDARD.quantile(probability(y, other))
            - STANDARD.quantile(rule.decision().threshold()));
  }

  /**
   * The chance that the rule fires, where the upper side of the boundary starts at this outcome.
   */
  final double beyond(Univariate outcome, double boundary) {
    double last = outcome.isDiscrete() ? boundary - 1 : boundary;
    return rule.upward() ? outcome.probabilityAbove(last) : outcome.cdf(last);
  }
}
