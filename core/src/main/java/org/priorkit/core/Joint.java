package org.priorkit.core;

import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.priorkit.core.check.Spelling;

/**
 * The joint distribution of named parameters: a fit's posterior, or a prior.
 *
 * @param <P> the type of one group's parameter
 * @param groups the groups' names; empty if there is a single, unnamed one
 * @param quantities the numbers that each group reports
 * @param distribution the distribution of all the groups
 */
public record Joint<P>(
    List<String> groups, List<Quantity<P>> quantities, GroupPosterior<P> distribution) {
  /** A single distribution, whose numbers are these. */
  public static <P> Joint<P> of(Distribution<P> distribution, List<Quantity<P>> quantities) {
    return new Joint<>(List.of(), quantities, new SingleGroup<>(distribution));
  }

  /** A single distribution, whose numbers have the names that its space gives them. */
  public static <P> Joint<P> of(Distribution<P> distribution) {
    return of(distribution, distribution.space().quantities());
  }

  /** The number of groups, counting an unnamed one. */
  public int size() {
    return Math.max(1, groups.size());
  }

  /** The full name of one group's parameter, such as {@code p[A]}. */
  public String name(Parameter parameter, int group) {
    return (groups.isEmpty() ? parameter : parameter.in(groups.get(group))).toString();
  }

  /**
   * Finds a parameter by its full name.
   *
   * @throws org.priorkit.core.check.RefusalException if there is none; it lists those that exist
   */
  public Located<P> find(String name) {
    String wanted = name.strip();
    int open = wanted.indexOf('[');
    boolean indexed = open > 0 && wanted.endsWith("]");
    String base = indexed ? wanted.substring(0, open).strip() : wanted;
    String index = indexed ? wanted.substring(open + 1, wanted.length() - 1) : "";
    // A name may itself hold commas or quotes, so the text as it stands is tried first.
    for (String labels : List.of(index, tidy(index))) {
      for (Quantity<P> quantity : quantities) {
        int group = quantity.parameter().name().equals(base) ? group(labels, quantity) : -1;
        if (group >= 0) {
          return new Located<>(
              group, Optional.of(quantity), quantity.law().apply(distribution.group(group)));
        }
      }
    }
    List<Marginal> shared = distribution.shared();
    for (int i = 0; i < shared.size(); i++) {
      if (shared.get(i).parameter().toString().equals(wanted)) {
        return new Located<>(i, Optional.empty(), shared.get(i).distribution());
      }
    }
    throw Spelling.unknown("parameter", wanted, names());
  }

  /** The group that these labels name, if they end in the quantity's own; else −1. */
  private int group(String labels, Quantity<P> quantity) {
    List<String> own = quantity.parameter().index();
    int group = group(labels, String.join(",", own));
    return group < 0 && quantity.symmetric() ? group(labels, own.get(1) + "," + own.get(0)) : group;
  }

  private int group(String labels, String own) {
    if (groups.isEmpty()) {
      return labels.equals(own) ? 0 : -1;
    }
    String suffix = own.isEmpty() ? "" : "," + own;
    return labels.endsWith(suffix)
        ? groups.indexOf(labels.substring(0, labels.length() - suffix.length()))
        : -1;
  }

  /** Takes out quotes, and the spaces around labels. */
  private static String tidy(String index) {
    var labels = new StringJoiner(",");
    var label = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i < index.length(); i++) {
      char c = index.charAt(i);
      if (c == '"') {
        quoted = !quoted;
      } else if (c == ',' && !quoted) {
        labels.add(label.toString().strip());
        label.setLength(0);
      } else {
        label.append(c);
      }
    }
    return labels.add(label.toString().strip()).toString();
  }

  /** Every name, made on demand: there may be millions. */
  private List<String> names() {
    List<Marginal> shared = distribution.shared();
    return new AbstractList<>() {
      @Override
      public String get(int i) {
        if (i < shared.size()) {
          return shared.get(i).parameter().toString();
        }
        int at = i - shared.size();
        return name(quantities.get(at % quantities.size()).parameter(), at / quantities.size());
      }

      @Override
      public int size() {
        return shared.size() + Joint.this.size() * quantities.size();
      }
    };
  }
}
