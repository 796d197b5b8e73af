package org.priorkit.cli.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.data.Tally;
import org.priorkit.core.data.Twins;

/**
 * Each group's statistic. While every group has a single row, the rows' numbers are held instead,
 * and as chunks are merged, equal rows are held once.
 */
final class GroupStatistics<S extends Statistic<S>> {
  private static final int BATCH = 64;

  private final Layout<S> layout;

  /** The groups are in one of these two. */
  private @Nullable NumberRows rows;

  private final List<S> plain = new ArrayList<>();

  /** Each group's place among the rows; null if each has its own. */
  private int @Nullable [] places;

  /** Further rows of the groups. Many groups have one row, and need no tally. */
  private final List<@Nullable Tally<S>> tallies = new ArrayList<>();

  private int size;

  GroupStatistics(Table<S> table) {
    layout = table.layout;
    rows = table.label < 0 ? new NumberRows(table.fallbacks.length) : null;
  }

  /** Starts the next group of a chunk with a row, which has these numbers. */
  void start(Row row, double[] numbers) {
    // The layout may refuse the row, and must do so while its line is known.
    S statistic = layout.summarize(row);
    if (rows == null) {
      plain.add(statistic);
    } else {
      rows.add(numbers);
    }
    size++;
  }

  /** Adds a further row to a group. */
  void add(int group, Row row) {
    while (tallies.size() <= group) {
      tallies.add(null);
    }
    Tally<S> tally = tallies.get(group);
    if (tally == null) {
      tally = layout.tally();
      tallies.set(group, tally);
    }
    tally.add(row);
  }

  /** Makes room for so many groups in all. */
  void reserve(int count) {
    if (places != null) {
      places = count > places.length ? Arrays.copyOf(places, count) : places;
    } else if (rows != null && size > 0) {
      rows.reserve(count);
    }
  }

  /** Adds groups that are all new. */
  void addAll(GroupStatistics<S> more) {
    NumberRows added = more.soleRows();
    if (rows == null || added == null) {
      unpack();
      plain.addAll(more.all());
    } else {
      int end = size + more.size;
      int[] known = places == null ? new int[0] : places;
      places = end > known.length ? Arrays.copyOf(known, Math.max(end, 2 * size)) : known;
      rows.index(added, places, size);
    }
    size += more.size;
  }

  /** Adds each of some more groups to the group here that it is part of, or starts the next. */
  void merge(int[] groups, GroupStatistics<S> more) {
    unpack();
    NumberRows added = more.soleRows();
    List<S> statistics = more.all();
    for (int i = 0; i < groups.length; i++) {
      if (i % BATCH == 0) {
        fetch(added == null ? plain : tallies, groups, i);
      }
      if (added == null || groups[i] == size) {
        merge(groups[i], statistics.get(i));
      } else {
        add(groups[i], added.row(i));
      }
    }
  }

  /** Only brings a batch of elements into the cache, so that the misses overlap. */
  private static void fetch(List<? extends @Nullable Object> list, int[] indices, int from) {
    int known = list.size();
    for (int i = from; i < Math.min(indices.length, from + BATCH); i++) {
      Object element = indices[i] < known ? list.get(indices[i]) : null;
      // A test of the class reads the object, and no compiler can drop it.
      if (element instanceof Void) {
        throw new AssertionError();
      }
    }
  }

  /** Adds to a group, or starts the next. */
  void merge(int group, S statistic) {
    unpack();
    if (group == size) {
      plain.add(statistic);
      size++;
    } else {
      plain.set(group, plain.get(group).merge(statistic));
    }
  }

  /** Merges the tallies into the statistics. */
  void settle() {
    for (int group = 0; group < tallies.size(); group++) {
      Tally<S> tally = tallies.set(group, null);
      if (tally != null) {
        merge(group, tally.statistic());
      }
    }
    tallies.clear();
  }

  /** The groups' rows, if each has just one, and one of its own. */
  private @Nullable NumberRows soleRows() {
    return places == null && tallies.isEmpty() ? rows : null;
  }

  private void unpack() {
    if (rows != null) {
      List<S> kinds = List.copyOf(rows.statistics(layout));
      plain.addAll(places == null ? kinds : Twins.of(kinds, places, size));
      rows = null;
      places = null;
    }
  }

  List<S> all() {
    settle();
    if (rows == null) {
      return plain;
    }
    List<S> kinds = rows.statistics(layout);
    return places == null ? kinds : Twins.of(kinds, places, size);
  }

  int size() {
    return size;
  }
}
