package org.priorkit.core.data;

import java.util.AbstractList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.priorkit.core.check.Require;

/**
 * Data as statistics: one for all the rows, or one for each named group. The lists are not copied,
 * so that a million names can stay packed; they must not change.
 *
 * @param <S> the statistic
 * @param names the groups' distinct names; empty when all rows inform one posterior
 * @param statistics one for each name, or a single one when there are no names
 */
public record Groups<S extends Statistic<S>>(List<String> names, List<S> statistics) {
  /** Checks that names and statistics match. */
  public Groups {
    if (statistics.size() != Math.max(1, names.size())) {
      throw Require.failure("the number of statistics", statistics.size(), "one for each group");
    }
  }

  /** Rows that all inform one posterior. */
  public static <S extends Statistic<S>> Groups<S> single(S statistic) {
    return new Groups<>(List.of(), List.of(statistic));
  }

  /** Named groups, in the map's order. */
  public static <S extends Statistic<S>> Groups<S> of(Map<String, S> groups) {
    return new Groups<>(List.copyOf(groups.keySet()), List.copyOf(groups.values()));
  }

  /** Groups named 1, 2, 3 and so on. */
  public static <S extends Statistic<S>> Groups<S> numbered(List<S> statistics) {
    var names =
        new AbstractList<String>() {
          @Override
          public String get(int index) {
            return Integer.toString(Objects.checkIndex(index, size()) + 1);
          }

          @Override
          public int size() {
            return statistics.size();
          }
        };
    return new Groups<>(names, statistics);
  }

  /** The number of statistics. */
  public int size() {
    return statistics.size();
  }

  /** Whether the groups have names. */
  public boolean isGrouped() {
    return !names.isEmpty();
  }

  /** The categories seen in any group, in order of first appearance. */
  public List<String> labels() {
    var labels = new LinkedHashSet<String>();
    for (S statistic : statistics) {
      labels.addAll(statistic.labels());
    }
    return List.copyOf(labels);
  }
}
