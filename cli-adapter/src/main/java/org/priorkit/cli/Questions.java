package org.priorkit.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Probability;
import org.priorkit.analysis.Ranking;
import org.priorkit.cli.output.Format;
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
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.Require;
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
 * @param quantiles the probabilities whose quantiles are wanted
 * @param cdfs the points at which the distribution function is wanted
 * @param densities the points at which the density is wanted
 */
record Questions(
    IntervalRule rule,
    List<Event> events,
    List<Term> contrasts,
    Optional<Ranking.Goal> best,
    Optional<Sizes> sizes,
    List<Double> quantiles,
    List<Double> cdfs,
    List<Double> densities) {
  /** The most answers at points: each is given for every row. */
  private static final int MOST_ANSWERS = 100_000;

  /** The predictions that were asked for, given a distribution of the likelihood's parameter. */
  <P> Function<Distribution<P>, List<Marginal>> predictions(Likelihood<?, P> likelihood) {
    return belief -> sizes.isPresent() ? likelihood.predict(belief, sizes.get()) : List.of();
  }

  /** The same interval and predictions, and no other question. */
  Questions estimatesOnly() {
    return new Questions(
        rule, List.of(), List.of(), Optional.empty(), sizes, List.of(), List.of(), List.of());
  }

  /** Which interval the estimates hold. */
  List<Fact> interval(Format format) {
    String kind = rule.highestDensity() ? "highest density" : "central";
    return List.of(
        Fact.unshown("level", Value.of(rule.level())),
        new Fact(
            "interval",
            Value.of(rule.highestDensity() ? "hdi" : "central"),
            format == Format.TABLE
                ? List.of(Numbers.rounded(100 * rule.level(), 15) + "% " + kind)
                : List.of()));
  }

  /** The estimates, and the answers to all else that was asked. */
  List<Section> answer(Subject<?> subject, Format format) {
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
    var estimates = new Estimates(subject, rows, best, rule, format != Format.CSV);
    var sections = new ArrayList<Section>(interval(format));
    sections.add(estimates);
    sections.add(new Answers("probabilities", probabilities));
    long points = (long) estimates.size() * (quantiles.size() + cdfs.size() + densities.size());
    if (points > MOST_ANSWERS) {
      throw Require.failure(
          "the number of answers to --quantile, --cdf and --density",
          (double) points,
          "at most " + MOST_ANSWERS);
    }
    if (points > 0) {
      Map<String, Univariate> laws = laws(subject);
      rows.forEach(row -> laws.put(row.parameter().toString(), row.distribution()));
      sections.add(
          atPoints(
              "quantiles",
              "p",
              quantiles,
              laws,
              "quantile(",
              ", ",
              Univariate::quantile,
              Univariate::quantileError));
      sections.add(
          atPoints(
              "cdf", "x", cdfs, laws, "P(", " <= ", Univariate::cdf, Univariate::probabilityError));
      sections.add(
          atPoints(
              "densities",
              "x",
              densities,
              laws,
              "density(",
              ", ",
              Univariate::density,
              Univariate::densityError));
    }
    return sections;
  }

  private static <P> Map<String, Univariate> laws(Subject<P> subject) {
    var laws = new LinkedHashMap<String, Univariate>();
    for (int group = 0; group < subject.size(); group++) {
      for (Marginal marginal : subject.marginals(subject.joint().group(group))) {
        laws.put(subject.name(marginal.parameter(), group), marginal.distribution());
      }
    }
    for (Marginal marginal : subject.joint().shared()) {
      laws.put(marginal.parameter().toString(), marginal.distribution());
    }
    return laws;
  }

  private static Answers atPoints(
      String key,
      String pointKey,
      List<Double> points,
      Map<String, Univariate> laws,
      String opening,
      String joint,
      ToDoubleBiFunction<Univariate, Double> function,
      ToDoubleBiFunction<Univariate, Double> error) {
    var answers = new ArrayList<Answers.Answer>();
    for (Map.Entry<String, Univariate> law : laws.entrySet()) {
      for (double point : points) {
        double value = function.applyAsDouble(law.getValue(), point);
        answers.add(
            new Answers.Answer(
                opening + law.getKey() + joint + Numbers.exact(point) + ")",
                new Value.Fields(
                    List.of("parameter", pointKey),
                    List.of(Value.of(law.getKey()), Value.of(point))),
                value,
                error.applyAsDouble(law.getValue(), value)));
      }
    }
    return new Answers(key, answers);
  }
}
