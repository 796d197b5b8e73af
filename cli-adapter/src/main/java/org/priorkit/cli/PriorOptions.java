package org.priorkit.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.expression.Expression;

/** The options that choose priors. Expressions come out in their tidy form. */
final class PriorOptions {
  private static final String DEFAULT = "jeffreys";

  private final Option prior;
  private final Option priorFor;

  PriorOptions(Syntax syntax) {
    prior =
        syntax.single(
            "--prior", "PRIOR", "The prior. Default: " + DEFAULT + ". See priorkit list.");
    priorFor = syntax.repeated("--prior-for", "GROUP=PRIOR", "Give one group its own prior.");
  }

  /** The prior of every group that has none of its own. */
  String common() {
    return Expression.parse(prior.value().orElse(DEFAULT)).toString();
  }

  /** The groups' own priors, by group. */
  Map<String, String> own() {
    var own = new LinkedHashMap<String, String>();
    for (String text : priorFor.values()) {
      int equals = separator(text);
      String group = text.substring(0, equals).strip();
      if (own.put(group, Expression.parse(text.substring(equals + 1)).toString()) != null) {
        throw new RefusalException(
            "Group " + Spelling.quoted(group) + " has two priors. Give it one.");
      }
    }
    return own;
  }

  /** The last equals sign outside brackets: both a group's name and a prior may hold others. */
  private int separator(String text) {
    int depth = 0;
    for (int at = text.length() - 1; at > 0; at--) {
      char c = text.charAt(at);
      depth += c == ')' ? 1 : c == '(' ? -1 : 0;
      if (c == '=' && depth <= 0) {
        return at;
      }
    }
    throw priorFor.invalid(text, "a group and its prior, such as \"control=beta(4, 16)\"");
  }

  /** Whether the prior is hierarchical. Asking refuses a misspelt name, before any long read. */
  boolean isPooled(Catalog catalog) {
    for (String own : own().values()) {
      catalog.isHierarchical(own);
    }
    // When groups have their own priors, the default need not be installed.
    return (prior.isGiven() || !priorFor.isGiven()) && catalog.isHierarchical(common());
  }
}
