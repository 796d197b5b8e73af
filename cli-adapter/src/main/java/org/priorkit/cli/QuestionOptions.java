package org.priorkit.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.priorkit.analysis.Ranking;
import org.priorkit.cli.result.IntervalRule;
import org.priorkit.core.Sizes;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.expression.Event;
import org.priorkit.core.expression.Term;

/** The options that say what to report of a distribution. */
final class QuestionOptions {
  private final Option level;
  private final Option interval;
  private final Option prob;
  private final Option contrast;
  private final Option best;
  private final Option predict;
  private final Option quantile;
  private final Option cdf;
  private final Option density;

  QuestionOptions(Syntax syntax) {
    this(syntax, "--quantile");
  }

  /** For a command in which --quantile has another meaning. */
  QuestionOptions(Syntax syntax, String quantileName) {
    level = syntax.single("--level", "P", "The interval's probability. Default: 0.95.");
    interval =
        syntax.single(
            "--interval", "KIND", "central (the default), or hdi for the highest density.");
    prob =
        syntax.repeated("--prob", "EVENT", "The probability of an event, such as \"p[B] > p[A]\".");
    contrast =
        syntax.repeated(
            "--contrast", "EXPR", "Add a row for a difference or ratio, such as \"p[B] - p[A]\".");
    best =
        syntax.single(
            "--best",
            "max|min",
            "Add each group's probability of being best, and its expected loss.");
    predict =
        syntax.optionalValue("--predict", "FIELD=VALUE", "Add a row for future data of this size.");
    quantile = syntax.repeated(quantileName, "P", "Each parameter's quantile at P.");
    cdf = syntax.repeated("--cdf", "X", "Each parameter's probability of X or less.");
    density = syntax.repeated("--density", "X", "Each parameter's density at X.");
  }

  /** The first of these options that was given. */
  Optional<String> firstGiven() {
    for (Option option :
        List.of(level, interval, prob, contrast, best, predict, quantile, cdf, density)) {
      if (option.isGiven()) {
        return Optional.of(option.name());
      }
    }
    return Optional.empty();
  }

  /** Reads the options, so that a fault in them is refused before any data are read. */
  Questions questions() {
    double probability = level.isGiven() ? level.number() : 0.95;
    var rule =
        new IntervalRule(
            Require.fraction(level.name(), probability),
            interval.choice("central", "hdi").equals("hdi"));
    var events = new ArrayList<Event>();
    for (String text : prob.values()) {
      events.add(Event.parse(text));
    }
    List<Double> levels = numbers(quantile);
    for (double p : levels) {
      Require.probability(quantile.name(), p);
    }
    var contrasts = new ArrayList<Term>();
    for (String text : contrast.values()) {
      Term term = Term.parse(text);
      if (term.operator() == Term.Operator.NONE) {
        throw contrast.invalid(text, "a difference or a ratio, such as \"p[B] - p[A]\"");
      }
      contrasts.add(term);
    }
    Optional<Ranking.Goal> goal =
        best.isGiven()
            ? Optional.of(
                best.choice("max", "min").equals("max") ? Ranking.Goal.MAX : Ranking.Goal.MIN)
            : Optional.empty();
    return new Questions(
        rule, events, contrasts, goal, sizes(), new Points(levels, numbers(cdf), numbers(density)));
  }

  private static List<Double> numbers(Option option) {
    var numbers = new ArrayList<Double>();
    for (String text : option.values()) {
      numbers.add(option.number(text));
    }
    return numbers;
  }

  private Optional<Sizes> sizes() {
    var sizes = new LinkedHashMap<String, Double>();
    for (String text : predict.values()) {
      int equals = text.indexOf('=');
      if (equals > 0) {
        String field = text.substring(0, equals).strip();
        if (sizes.put(field, predict.number(text.substring(equals + 1))) != null) {
          throw new RefusalException(
              "--predict gives " + Spelling.quoted(field) + " twice. Give it once.");
        }
      } else {
        throw predict.invalid(text, "a size such as trials=10, or nothing");
      }
    }
    return predict.isGiven() ? Optional.of(new Sizes(sizes)) : Optional.empty();
  }
}
