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
