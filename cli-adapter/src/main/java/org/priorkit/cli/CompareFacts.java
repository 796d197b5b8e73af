package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.priorkit.analysis.compare.Candidate;
import org.priorkit.analysis.compare.Comparison;
import org.priorkit.analysis.compare.Contamination;
import org.priorkit.analysis.compare.EffectiveSampleSize;
import org.priorkit.cli.result.Fact;
import org.priorkit.cli.result.Value;
import org.priorkit.core.Interval;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.expression.Event;

/** A comparison's figures, for programs. One that has no meaning for the model is absent. */
final class CompareFacts {
  private CompareFacts() {}

  /** The effective sample size. */
  static Fact size(Optional<EffectiveSampleSize> size) {
    if (size.isEmpty()) {
      return Fact.unshown("ess", Value.ABSENT);
    }
    OptionalDouble elir = size.get().elir();
    OptionalDouble moment = size.get().moment();
    return new Fact(
        "ess",
        new Value.Fields(List.of("elir", "moment"), List.of(value(elir), value(moment))),
        List.of(shown(elir) + " by local information, " + shown(moment) + " by moments"));
  }

  private static String shown(OptionalDouble size) {
    return size.isPresent() ? Numbers.rounded(size.getAsDouble(), 4) : "none";
  }

  private static Value value(OptionalDouble number) {
    return Value.of(number.orElse(Double.NaN));
  }

  /** What stands in place of an improper posterior. */
  static List<Fact> improper(RefusalException reason) {
    var facts =
        new ArrayList<>(
            List.of(Fact.of("improper_posterior", String.valueOf(reason.getMessage()))));
    facts.addAll(unanswered());
    return facts;
  }

  /** What stands in place of a fit's figures. */
  static List<Fact> unanswered() {
    return List.of(
        Fact.unshown("posterior", Value.ABSENT),
        Fact.unshown("log_evidence", Value.ABSENT),
        Fact.unshown("parameters", new Value.Items(List.of())),
        Fact.unshown("probabilities", new Value.Items(List.of())));
  }

  /** The figures of one prior. */
  static <S extends Statistic<S>, P> List<Fact> of(
      Comparison<S, P> comparison, Candidate<S, P> prior) {
    var facts = new ArrayList<Fact>();
    facts.add(size(prior.effectiveSampleSize()));
    boolean single = comparison.data().size() == 1;
    facts.add(
        Fact.unshown(
            "conflict_p",
            Optional.ofNullable(prior.conflicts().get(0))
                .filter(conflict -> single)
                .map(conflict -> Value.of(conflict.p()))
                .orElse(Value.ABSENT)));
    if (comparison.data().isGrouped()) {
      var groups = new ArrayList<Value>();
      prior
          .conflicts()
          .forEach(
              (group, conflict) ->
                  groups.add(
                      new Value.Fields(
                          List.of("group", "p"),
                          List.of(
                              Value.of(comparison.data().names().get(group)),
                              Value.of(conflict.p())))));
      facts.add(Fact.unshown("conflicts", new Value.Items(groups)));
    }
    facts.add(
        Fact.unshown(
            "power_scaling",
            prior
                .powerScaling()
                .<Value>map(
                    scaling ->
                        new Value.Fields(
                            List.of("prior", "likelihood"),
                            List.of(Value.of(scaling.prior()), Value.of(scaling.likelihood()))))
                .orElse(Value.ABSENT)));
    double logFactor = comparison.logBayesFactor(prior).orElse(Double.NaN);
    facts.add(Fact.unshown("bayes_factor", Value.of(Math.exp(logFactor))));
    facts.add(Fact.unshown("log_bayes_factor", Value.of(logFactor)));
    facts.add(
        Fact.unshown(
            "bayes_factor_depends_on_width",
            new Value.Truth(comparison.isBayesFactorArbitrary(prior))));
    return facts;
  }

  /** The figures of the whole. */
  static List<Fact> of(Comparison<?, ?> comparison, List<Event> events) {
    var facts = new ArrayList<Fact>();
    facts.add(
        Fact.unshown(
            "contamination",
            comparison
                .contamination()
                .map(near -> contamination(comparison, near, events))
                .orElse(Value.ABSENT)));
    comparison
        .decision()
        .ifPresent(rule -> facts.add(Fact.unshown("threshold", Value.of(rule.threshold()))));
    comparison
        .isDecisionStable()
        .ifPresent(stable -> facts.add(Fact.unshown("decision_stable", new Value.Truth(stable))));
    comparison
        .tipping()
        .ifPresent(tipping -> facts.add(Fact.unshown("tipping_weight", value(tipping.weight()))));
    facts.add(Fact.unshown("verdict", Value.of(String.join(" ", comparison.verdict()))));
    return facts;
  }

  private static Value contamination(
      Comparison<?, ?> comparison, Contamination near, List<Event> events) {
    var ranges = new ArrayList<Value>();
    var none = new Interval(Double.NaN, Double.NaN);
    for (Event event : events) {
      Interval range = comparison.contaminatedProbability(event).orElse(none);
      ranges.add(
          new Value.Fields(
              List.of("event", "lower", "upper"),
              List.of(Value.of(event.text()), Value.of(range.lower()), Value.of(range.upper()))));
    }
    Interval mean = near.mean().orElse(none);
    return new Value.Fields(
        List.of("epsilon", "mean_lower", "mean_upper", "probabilities"),
        List.of(
            Value.of(near.epsilon()),
            Value.of(mean.lower()),
            Value.of(mean.upper()),
            new Value.Items(ranges)));
  }
}
