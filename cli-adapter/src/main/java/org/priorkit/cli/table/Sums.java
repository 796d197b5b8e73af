package org.priorkit.cli.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Statistic;

/** The statistics of consecutive rows, under one of the {@link Readings}. */
final class Sums<S extends Statistic<S>> {
  final Findings seen = new Findings();
  final TotalRows totals;

  /** The groups' names, if a column gives them. */
  final Names names = new Names();

  final ArrayList<S> statistics = new ArrayList<>();
  long used;

  private final Table<S> table;
  private @Nullable RefusalException failure;
  private long failedLine;

  Sums(Table<S> table) {
    this.table = table;
    this.totals = new TotalRows(table.columns.length);
  }

  /** Keeps the first refusal, which counts only if this reading turns out to be the right one. */
  void fail(RefusalException refusal, long line) {
    if (failure == null) {
      failure = refusal;
      failedLine = line;
    }
  }

  boolean hasFailed() {
    return failure != null;
  }

  void throwFailure() {
    if (failure != null) {
      throw failure.at(table.place(failedLine));
    }
  }

  /** Adds the rows that follow these. */
  void append(Sums<S> later) {
    if (later.failure != null) {
      fail(later.failure, seen.lines + later.failedLine);
    }
    seen.append(later.seen);
    totals.append(later.totals);
    used += later.used;
    if (hasFailed()) {
      return;
    }
    int[] named = names.indices(later.names);
    for (int i = 0; i < later.statistics.size(); i++) {
      int group = table.by >= 0 ? named[i] : table.eachRow ? statistics.size() : 0;
      merge(group, later.statistics.get(i));
    }
  }

  private void merge(int group, S statistic) {
    if (group == statistics.size()) {
      statistics.add(statistic);
    } else {
      statistics.set(group, statistics.get(group).merge(statistic));
    }
  }

  Groups<S> groups() {
    List<S> all = Collections.unmodifiableList(statistics);
    return table.eachRow ? Groups.numbered(all) : new Groups<>(names, all);
  }
}
