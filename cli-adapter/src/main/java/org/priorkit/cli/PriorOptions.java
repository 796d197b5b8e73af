package org.priorkit.cli;

import java.util.LinkedHashMap;
import java.util.List;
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

  private PriorOptions(Option prior, Syntax syntax) {
    this.prior = prior;
    priorFor = syntax.repeated("--prior-for", "GROUP=PRIOR", "Give one group its own prior.");
  }

  /** The options of a command that takes one prior. */
  static PriorOptions one(Syntax syntax) {
    String help = "The prior. Default: " + DEFAULT + ". See priorkit list.";
    return new PriorOptions(syntax.single("--prior", "PRIOR", help), syntax);
  }

  /** The options of a command that compares priors. */
  static PriorOptions several(Syntax syntax) {
    String help =
        "A prior to compare; yours comes first. To a single one, its robust and diffuse forms,"
            + " jeffreys and flat are added.";
    return new PriorOptions(syntax.repeated("--prior", "PRIOR", help), syntax);
  }

  /** Each prior that was given, as it was written. */
  List<String> given() {
    return prior.values();
  }

  /** The prior of every group that has none of its own. */
  String common() {
    return Expression.parse(prior.value().orElse(DEFAULT)).toString();
  }

  /** The groups' own priors, by group. */
  Map<String, String> own(DataOptions data) {
    if (priorFor.isGiven() && !data.isGrouped()) {
      throw new RefusalException("--prior-for needs groups. Name their column with --by.");
    }
    return own();
  }

  private Map<String, String> own() {
    var own = new LinkedHashMap<String, String>();
    for (String text : priorFor.values()) {
      int equals = separator(text);
      if (equals < 0) {
        throw priorFor.invalid(text, "a group and its prior, such as \"control=beta(4, 16)\"");
      }
      String group = text.substring(0, equals).strip();
      if (own.put(group, Expression.parse(text.substring(equals + 1)).toString()) != null) {
        throw new RefusalException(
            "Group " + Spelling.quoted(group) + " has two priors. Give it one.");
      }
    }
    return own;
  }

  /**
   * The last equals sign outside brackets: both a group's name and a prior may hold others. Else
   * −1.
   */
  static int separator(String text) {
    int depth = 0;
    for (int at = text.length() - 1; at > 0; at--) {
      char c = text.charAt(at);
      depth += c == ')' ? 1 : c == '(' ? -1 : 0;
      if (c == '=' && depth <= 0) {
        return at;
      }
    }
    return -1;
  }

  /** Whether any prior is hierarchical. Asking refuses a misspelt name, before any long read. */
  boolean isPooled(Catalog catalog) {
    for (String own : own().values()) {
      catalog.isHierarchical(own);
    }
    boolean pooled = false;
    for (String text : given()) {
      pooled |= catalog.isHierarchical(text);
    }
    return pooled;
  }
}
