package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.priorkit.analysis.design.Design;
import org.priorkit.analysis.design.Truth;
import org.priorkit.cli.result.Value;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Univariate;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.expression.Expression;

/**
 * The option that gives a design's scenarios. Lists go pairwise, and a list of one value repeats.
 */
final class TruthOption {
  private static final int MOST_SCENARIOS = 1000;

  /** One scenario: a truth for each arm, and how each was written. */
  record Scenario(List<Truth> truths, List<Value> shown) {}

  private final Option option;

  TruthOption(Syntax syntax) {
    option =
        syntax.repeated(
            "--truth",
            "NAME=VALUES",
            "An arm's true values, such as \"p[A]=0.2,0.3\". A prior in place of a number gives the probability of success.");
  }

  List<Scenario> scenarios(Design design, Catalog catalog, Likelihood<?, Double> likelihood) {
    List<String> names = design.parameters();
    var lists = new TreeMap<Integer, List<String>>();
    for (String text : option.values()) {
      int equals = PriorOptions.separator(text);
      if (equals < 0) {
        throw option.invalid(
            text, "a parameter and its values, such as \"" + names.get(0) + "=0.2,0.3\"");
      }
      int arm = design.armOf(text.substring(0, equals));
      if (lists.put(arm, items(text.substring(equals + 1))) != null) {
        throw new RefusalException(
            "--truth gives "
                + names.get(arm)
                + " twice. List its values once, with commas between.");
      }
    }
    int count = lists.values().stream().mapToInt(List::size).max().orElse(1);
    for (int arm = 0; arm < names.size(); arm++) {
      int given = lists.getOrDefault(arm, List.of()).size();
      if (given == 0) {
        throw new RefusalException(
            names.get(arm)
                + " has no true value. Give one, as in --truth \""
                + names.get(arm)
                + "=0.2\".");
      }
      String name = "the number of truths of " + names.get(arm);
      if (given > MOST_SCENARIOS) {
        throw Require.failure(
            name, given, "at most " + MOST_SCENARIOS + ". Split them among runs.");
      }
      if (given != 1 && given != count) {
        throw Require.failure(name, given, "1, or the other arm's " + count);
      }
    }
    return IntStream.range(0, count)
        .mapToObj(
            i -> {
              List<String> texts =
                  lists.values().stream().map(list -> list.get(i % list.size())).toList();
              return new Scenario(
                  texts.stream().map(text -> truth(text, catalog, likelihood)).toList(),
                  texts.stream()
                      .map(
                          text ->
                              isNumber(text)
                                  ? Value.of(option.number(text))
                                  : Value.of(Expression.parse(text).toString()))
                      .toList());
            })
        .toList();
  }

  private static boolean isNumber(String text) {
    return !text.contains("*")
        && !text.contains("(")
        && !Character.isLetter(text.isEmpty() ? '0' : text.charAt(0));
  }

  private Truth truth(String text, Catalog catalog, Likelihood<?, Double> likelihood) {
    if (isNumber(text)) {
      return Truth.of(option.number(text));
    }
    if (catalog.prior(text, likelihood) instanceof Univariate belief) {
      return Truth.of(belief);
    }
    throw option.invalid(text, "a number or a proper prior");
  }

  /** Splits at the commas that are outside brackets. */
  private static List<String> items(String text) {
    var items = new ArrayList<String>();
    int depth = 0;
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      char c = at < text.length() ? text.charAt(at) : ',';
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (c == ',' && (depth == 0 || at == text.length())) {
        items.add(text.substring(start, at).strip());
        start = at + 1;
      }
    }
    return items;
  }
}
