package org.priorkit.cli.table;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.data.TwinSearch;

/**
 * Each group's statistic, as chunks are merged. While every group comes in one chunk alone, equal
 * statistics are held once, and another thread finds them.
 */
final class GroupStatistics<S extends Statistic<S>> {
  /** A second thread is not worth starting for fewer. */
  private static final int MANY = 20_000;

  private static final int BATCH = 64;

  private List<S> plain = new ArrayList<>();
  private @Nullable TwinSearch<S> search;
  private @Nullable ForkJoinTask<?> searching;
  private int size;

  /** Adds groups that are all new. */
  void addAll(List<S> more) {
    if (size == 0 && more.size() >= TwinSearch.FEWEST) {
      search = new TwinSearch<>();
    }
    TwinSearch<S> idle = idleSearch();
    if (idle == null) {
      plain.addAll(more);
    } else if (size < MANY) {
      idle.add(more);
    } else {
      searching = ForkJoinTask.adapt(() -> idle.add(more)).fork();
    }
    size += more.size();
  }

  /** Adds each statistic to its group. */
  void merge(int[] groups, List<S> more) {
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
    if (search != null) {
      plain = new ArrayList<>(all());
      search = null;
    }
    if (group == size) {
      plain.add(statistic);
      size++;
    } else {
      plain.set(group, plain.get(group).merge(statistic));
    }
  }

  List<S> all() {
    TwinSearch<S> idle = idleSearch();
    return idle == null ? plain : idle.twins();
  }

  int size() {
    return size;
  }

  private @Nullable TwinSearch<S> idleSearch() {
    if (searching != null) {
      searching.join();
    }
    return search;
  }
}
