package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Probability;
import org.priorkit.analysis.Ranking;
import org.priorkit.cli.result.Answers;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Fact;
import org.priorkit.cli.result.IntervalRule;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.Subject;
import org.priorkit.cli.result.Value;
import org.priorkit.core.Distribution;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Marginal;
import org.priorkit.core.Parameter;
import org.priorkit.core.Sizes;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.expression.Event;
import org.priorkit.core.expression.Term;

/**
 * What to report of a distribution.
 *
 * @param rule the credible set
 * @param events the events whose probabilities are wanted
 * @param contrasts the differences and ratios that get rows
 * @param best which end is best, if the groups are to be ranked
 * @param sizes how much future data to predict, if any
 * @param points where the distribution functions are wanted
 */
record Questions(
    IntervalRule rule,
    List<Event> events,
    List<Term> contrasts,
    Optional<Ranking.Goal> best,
    Optional<Sizes> sizes,
    Points points) {

  /** The predictions that were asked for, given a distribution of the likelihood's parameter. */
  <P> Function<Distribution<P>, List<Marginal>> predictions(Likelihood<?, P> likelihood) {
    return belief -> sizes.isPresent() ? likelihood.predict(belief, sizes.get()) : List.of();
  }

  /** The same interval and predictions, and no other question. */
  Questions estimatesOnly() {
    return new Questions(rule, List.of(), List.of(), Optional.empty(), sizes, Points.NONE);
  }

  /** Which interval the estimates hold. */
  List<Fact> interval() {
    String kind = rule.highestDensity() ? "highest density" : "central";
    return List.of(
        Fact.unshown("level", Value.of(rule.level())),
        new Fact(
            "interval",
            Value.of(rule.highestDensity() ? "hdi" : "central"),
            List.of(Numbers.rounded(100 * rule.level(), 15) + "% " + kind)));
  }

  /**
   * The estimates, and the answers to all else that was asked.
   *
   * @param detailed whether to keep each group's posterior and weights, which CSV does not show
   */
  List<Section> answer(Subject<?> subject, boolean detailed) {
    points.checkNumber(subject, contrasts.size());
    var probabilities = new ArrayList<Answers.Answer>();
    for (Event event : events) {
      Probability answer = Contrasts.probability(subject.named(), event);
      var question =
          new Value.Fields(
              List.of("event", "method"),
              List.of(Value.of(event.text()), Value.of(answer.method().toString())));
      probabilities.add(
          new Answers.Answer("P(" + event.text() + ")", question, answer.value(), answer.error()));
    }
    var rows = new ArrayList<Marginal>();
    for (Term term : contrasts) {
      rows.add(new Marginal(Parameter.of(term.toString()), Contrasts.of(subject.named(), term)));
    }
    var estimates = new Estimates(subject, rows, best, rule, detailed);
    var sections = new ArrayList<Section>(interval());
    sections.add(estimates);
    sections.add(new Answers("probabilities", probabilities));
    sections.addAll(points.answers(subject, rows));
    return sections;
  }
}
