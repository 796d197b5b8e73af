package org.priorkit.analysis.compare;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.priorkit.core.expression.Expression;

/**
 * The priors of one fit, as expressions.
 *
 * @param prior the prior of every group that has none of its own
 * @param priorFor the priors of single groups, by the group's name
 */
public record Choice(String prior, Map<String, String> priorFor) {
  /** Tidies the expressions. */
  public Choice {
    prior = Expression.parse(prior).toString();
    var tidy = new LinkedHashMap<String, String>();
    priorFor.forEach((group, text) -> tidy.put(group, Expression.parse(text).toString()));
    priorFor = Collections.unmodifiableMap(tidy);
  }

  /** One prior for all groups. */
  public static Choice of(String prior) {
    return new Choice(prior, Map.of());
  }

  /** The same groups' priors, each changed. */
  Choice map(UnaryOperator<String> change) {
    var own = new LinkedHashMap<>(priorFor);
    own.replaceAll((group, text) -> change.apply(text));
    return new Choice(change.apply(prior), own);
  }

  Stream<String> all() {
    return Stream.concat(Stream.of(prior), priorFor.values().stream());
  }

  /**
   * A name for a person, for data with so many groups. It leaves out a common prior that no group
   * takes.
   */
  public String label(int groups) {
    var label = new StringJoiner("; ");
    priorFor.forEach((group, text) -> label.add(group + ": " + text));
    return priorFor.size() < groups
        ? label.add(priorFor.isEmpty() ? prior : "others: " + prior).toString()
        : label.toString();
  }
}
