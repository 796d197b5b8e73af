package org.priorkit.cli.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.priorkit.cli.table.Findings.Sign;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;

/** The statistics of consecutive rows, under one of the {@link Readings}. */
final class Sums<S extends Statistic<S>> {

  final Findings seen = new Findings();
  final TotalRows totals;

  /** The groups' names, if a column gives them. */
  final Names names = new Names();

  final GroupStatistics<S> statistics;
  long used;

  /** The share of the input that ends with these rows. */
  double progress = 1;

  /** The last row, if it is not counted yet. */
  @Nullable HeldRow held;

  /** Which of the {@link Table#captions} are empty in some counted row, as bits. */
  int gaps;

  private final Table<S> table;

  /** Without groups: the statistics of the chunks that were appended. */
  private final Runs<S> chunks = new Runs<>();

  private @Nullable RefusalException failure;
  private long failedLine;

  Sums(Table<S> table) {
    this.table = table;
    statistics = new GroupStatistics<>(table);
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

  /** Counts the row that is held back, if any, as data. */
  void release() {
    HeldRow row = held;
    if (row == null) {
      return;
    }
    held = null;
    gaps |= row.gaps();
    totals.add(false, row.values(), table.positions);
    try {
      if (!hasFailed()) {
        int group = table.eachRow ? statistics.size() : 0;
        statistics.merge(group, table.layout.summarize(Row.of(row.values())));
        used++;
      }
    } catch (RefusalException e) {
      fail(e, row.line());
    }
  }

  /** Adds the rows that follow these. */
  void append(Sums<S> later) {
    if (later.used > 0 || later.held != null || later.seen.has(Sign.TOTAL_ROW)) {
      release();
      held = later.held == null ? null : later.held.below(seen.lines, gaps);
    }
    gaps |= later.gaps;
    if (later.failure != null) {
      fail(later.failure, seen.lines + later.failedLine);
    }
    seen.append(later.seen);
    totals.append(later.totals);
    used += later.used;
    if (hasFailed()) {
      return;
    }
    int most = names.size() + later.names.size();
    if (most >= names.room()) {
      // Growing is costly. While each row is a new group, the rest of the file is taken to be
      // alike.
      double growth = most == used ? Math.min(16, 1.05 / later.progress) : 2;
      names.reserve((int) (most * Math.max(1.5, growth)));
    }
    int[] named = names.indices(later.names);
    if (isSingle()) {
      for (S whole : later.all()) {
        chunks.add(whole);
      }
    } else if (table.eachRow || names.size() == most) {
      statistics.addAll(later.statistics);
      statistics.reserve(names.room());
    } else {
      statistics.merge(named, later.statistics);
    }
  }

  private boolean isSingle() {
    return table.by < 0 && !table.eachRow;
  }

  private List<S> all() {
    return isSingle() ? chunks.merged(statistics.all()) : statistics.all();
  }

  Groups<S> groups() {
    List<S> all = all();
    return table.eachRow ? Groups.numbered(all) : new Groups<>(names, all);
  }
}
