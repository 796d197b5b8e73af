package org.priorkit.cli.result;

import org.priorkit.core.check.Require;
import org.priorkit.core.data.Twins;

/**
 * How the rows of {@link Estimates} are numbered: each parameter of each group, and then the shared
 * ones. Twin rows, whose groups have the same posterior, have one place among the distinct rows.
 */
public final class Rows {
  /** The figures are held in one array. */
  private static final int MOST = 400_000_000;

  private final int perGroup;
  private final int groupRows;
  private final int shared;

  private final Twins<?> twins;

  private final int distinctGroups;

  Rows(Twins<?> twins, int perGroup, int shared) {
    long rows = (long) perGroup * twins.size() + shared;
    if (rows > MOST) {
      throw Require.failure("the number of rows to report", (double) rows, "at most " + MOST);
    }
    this.perGroup = perGroup;
    this.groupRows = perGroup * twins.size();
    this.shared = shared;
    this.twins = twins;
    distinctGroups = twins.kinds().size();
  }

  /** The number of rows. */
  public int size() {
    return groupRows + shared;
  }

  /** The number of rows before the shared ones. It is the same under every prior. */
  public int groupRows() {
    return groupRows;
  }

  /** The number of rows that each group has. */
  public int perGroup() {
    return perGroup;
  }

  /** The group of a row that is not a shared one. */
  public int group(int row) {
    return perGroup == 1 ? row : row / perGroup;
  }

  /** A row's index among one group's parameters, which the shared ones follow. */
  public int kind(int row) {
    return row < groupRows ? row - group(row) * perGroup : perGroup + row - groupRows;
  }

  int distinctGroups() {
    return distinctGroups;
  }

  int firstGroup(int place) {
    return twins.first(place);
  }

  /** The number of distinct rows. */
  public int distinct() {
    return distinctGroups * perGroup + shared;
  }

  /** A row's place among the distinct rows. */
  public int place(int row) {
    return row < groupRows
        ? twins.place(group(row)) * perGroup + kind(row)
        : row - size() + distinct();
  }

  /** The first row that has this place. */
  public int first(int place) {
    int group = group(place);
    return group < distinctGroups
        ? place + (twins.first(group) - group) * perGroup
        : place - distinct() + size();
  }

  /** Whether several rows have this place. */
  public boolean hasTwins(int place) {
    return group(place) < distinctGroups && twins.copies(group(place)) > 1;
  }

  /** Whether an earlier row differs from this only in its group and its extra columns. */
  public boolean isRepeat(int row) {
    return first(place(row)) != row;
  }
}
