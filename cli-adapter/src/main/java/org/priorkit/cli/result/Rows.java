package org.priorkit.cli.result;

import java.util.BitSet;
import org.priorkit.core.GroupPosterior;
import org.priorkit.core.check.Require;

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

  /** Each group's place among the distinct groups. */
  private final int[] places;

  /** For each distinct group: the first that is it, and whether others are too. */
  private final int[] firsts;

  private final BitSet twinned = new BitSet();

  Rows(GroupPosterior<?> joint, int groups, int perGroup, int shared) {
    long rows = (long) perGroup * groups + shared;
    if (rows > MOST) {
      throw Require.failure("the number of rows to report", (double) rows, "at most " + MOST);
    }
    this.perGroup = perGroup;
    this.groupRows = perGroup * groups;
    this.shared = shared;
    places = new int[groups];
    int distinct = 0;
    for (int group = 0; group < groups; group++) {
      int twin = joint.twin(group);
      places[group] = twin == group ? distinct++ : places[twin];
    }
    firsts = new int[distinct];
    for (int group = 0, seen = 0; group < groups; group++) {
      if (places[group] == seen) {
        firsts[seen++] = group;
      } else {
        twinned.set(places[group]);
      }
    }
  }

  /** The number of rows. */
  public int size() {
    return groupRows + shared;
  }

  /** The number of rows before the shared ones. It is the same under every prior. */
  public int groupRows() {
    return groupRows;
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
    return firsts.length;
  }

  int firstGroup(int place) {
    return firsts[place];
  }

  /** The number of distinct rows. */
  public int distinct() {
    return firsts.length * perGroup + shared;
  }

  /** A row's place among the distinct rows. */
  public int place(int row) {
    return row < groupRows ? places[group(row)] * perGroup + kind(row) : row - size() + distinct();
  }

  /** The first row that has this place. */
  public int first(int place) {
    int group = group(place);
    return group < firsts.length
        ? place + (firsts[group] - group) * perGroup
        : place - distinct() + size();
  }

  /** Whether several rows have this place. */
  public boolean hasTwins(int place) {
    return twinned.get(group(place));
  }

  /** Whether an earlier row differs from this only in its group and its extra columns. */
  public boolean isRepeat(int row) {
    return first(place(row)) != row;
  }
}
