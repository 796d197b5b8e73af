package org.priorkit.cli.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.data.Twins;

/**
 * Each group's statistic. While every group has a single row, the rows' numbers are held instead,
 * and as chunks are merged, equal rows are held once.
 */
final class GroupStatistics<S extends Statistic<S>> {
  private static final int BATCH = 64;

  private final Layout<S> layout;
  private List<S> plain = new ArrayList<>();
  private @Nullable NumberRows rows;

  /** Each group's place among the rows; null if each has its own. */
  private int @Nullable [] places;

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
    if (rows == null || more.rows == null || (places == null && size > 0) || more.places != null) {
      unpack();
      plain.addAll(more.all());
    } else {
      int end = size + more.size;
      int[] known = places == null ? new int[0] : places;
      places = end > known.length ? Arrays.copyOf(known, Math.max(end, 2 * size)) : known;
      rows.index(more.rows, places, size);
    }
    size += more.size;
  }

  /** Adds each statistic to its group. */
  void merge(int[] groups, List<S> more) {
    unpack();
    for (int from = 0; from < groups.length; from += BATCH) {
      int to = Math.min(groups.length, from + BATCH);
      // This loop only brings the statistics into the cache, so that the misses overlap.
      for (int i = from; i < to && !plain.isEmpty(); i++) {
        Class<?> unused = plain.get(Math.min(groups[i], plain.size() - 1)).getClass();
      }
      for (int i = from; i < to; i++) {
        merge(groups[i], more.get(i));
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

  private void unpack() {
    if (rows != null) {
      plain = new ArrayList<>(all());
      rows = null;
      places = null;
    }
  }

  List<S> all() {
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
