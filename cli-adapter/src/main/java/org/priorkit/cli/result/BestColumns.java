package org.priorkit.cli.result;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.priorkit.analysis.Probability;
import org.priorkit.analysis.Ranking;
import org.priorkit.core.Method;
import org.priorkit.core.Quantity;
import org.priorkit.core.check.RefusalException;

/**
 * The columns of {@code --best}. Groups are ranked on each number; without groups, components are.
 */
final class BestColumns {
  private final int perGroup;
  private final int groups;
  private final int ranked;
  private final List<Ranking> rankings = new ArrayList<>();

  <P> BestColumns(Subject<P> subject, Ranking.Goal goal, int perGroup) {
    this.perGroup = perGroup;
    this.groups = subject.size();
    List<Quantity<P>> quantities = subject.quantities();
    if (groups > 1) {
      quantities.forEach(
          quantity -> rankings.add(Ranking.ofGroups(subject.named(), quantity, goal)));
      ranked = quantities.size();
      return;
    }
    String name = quantities.get(0).parameter().name();
    List<Quantity<P>> components =
        quantities.stream()
            .takeWhile(quantity -> quantity.parameter().name().equals(name))
            .toList();
    if (components.size() < 2) {
      throw new RefusalException("--best needs two or more groups. Name their column with --by.");
    }
    rankings.add(Ranking.ofComponents(subject.joint().group(0), components, goal));
    ranked = components.size();
  }

  private boolean applies(int row) {
    return row / perGroup < groups && row % perGroup < ranked;
  }

  private Ranking ranking(int row) {
    return rankings.get(groups > 1 ? row % perGroup : 0);
  }

  private int index(int row) {
    return groups > 1 ? row / perGroup : row;
  }

  private Probability chance(int row) {
    return ranking(row).probabilityBest(index(row));
  }

  List<Extra> columns() {
    var columns = new ArrayList<Extra>();
    columns.add(new Extra("p_best", this::applies, row -> chance(row).value()));
    columns.add(
        new Extra(
            "expected_loss",
            this::applies,
            row -> ranking(row).expectedLoss(index(row)).orElse(Double.NaN)));
    if (rankings.stream()
        .anyMatch(ranking -> ranking.probabilityBest(0).method() == Method.MONTE_CARLO)) {
      IntPredicate drawn = row -> applies(row) && chance(row).method() == Method.MONTE_CARLO;
      columns.add(new Extra("p_best_error", drawn, row -> chance(row).error()));
      columns.add(
          new Extra("expected_loss_error", drawn, row -> ranking(row).lossError(index(row))));
    }
    return columns;
  }
}
