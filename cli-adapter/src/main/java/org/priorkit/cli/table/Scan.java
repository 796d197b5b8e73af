package org.priorkit.cli.table;

import java.util.ArrayList;
import java.util.List;
import org.priorkit.cli.table.Findings.Sign;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;

/** One pass over a chunk, under one of the {@link Readings}. */
final class Scan<S extends Statistic<S>> implements Row {
  private static final byte[][] MISSING = Text.words("na,null,n/a,#n/a");
  private static final int LONGEST_NAME = 10_000;

  /** So many groups show whether a chunk has many. */
  private static final int TRIAL = 250;

  private final Table<S> table;
  private final Splitter row;
  private final Sums<S> sums;
  private final NumberCells numbers;
  private final boolean withoutTotals;
  private final int named;
  private final int expected;
  private final double[] values;

  /** Whether the groups have turned out to be scattered, after some of their rows were merged. */
  private boolean misled;

  private final Names labelIndex = new Names();
  private final List<String> labels = new ArrayList<>();
  private int labelLikeHeader = -1;
  private int label;

  private Scan(Table<S> table, Chunk chunk, int reading) {
    this.table = table;
    row = new Splitter(chunk, chunk.from, table.header.delimiter);
    sums = new Sums<>(table);
    numbers = new NumberCells(table, row, sums.seen, (reading & Readings.DECIMAL_COMMA) != 0);
    withoutTotals = (reading & Readings.WITHOUT_TOTALS) != 0;
    named = Math.max(1, table.header.named());
    values = table.fallbacks.clone();
    expected = table.recentGroups + table.recentGroups / 16;
    sums.progress = chunk.progress;
  }

  static <S extends Statistic<S>> Sums<S> of(Table<S> table, Chunk chunk, int reading) {
    var scan = new Scan<>(table, chunk, reading);
    if (!scan.run()) {
      scan = new Scan<>(table, chunk, reading);
      scan.sums.names.allowRepeats();
      scan.run();
    }
    return scan.sums;
  }

  @Override
  public double number(int position) {
    return values[position];
  }

  @Override
  public int size() {
    return values.length;
  }

  @Override
  public String label() {
    return labels.get(label);
  }

  /** Reads the rows. It gives up, and returns false, once it is {@link #misled}. */
  private boolean run() {
    try {
      while (row.next()) {
        readRow();
        if (misled) {
          return false;
        }
      }
    } catch (RefusalException e) {
      sums.fail(e, row.line);
    }
    sums.seen.lines = row.breaks();
    if (!sums.hasFailed()) {
      sums.statistics.settle();
    }
    table.recentGroups = sums.names.size();
    return true;
  }

  private void readRow() {
    int first = row.firstFilled(0);
    if (first == row.count) {
      return;
    }
    if (row.count != named || table.width != named) {
      table.checkWidth(row, named);
    }
    boolean complete = !isMissingName(table.by) && !isMissingName(table.label);
    int notWhole = -1;
    int[] columns = table.columns;
    for (int i = 0; i < columns.length; i++) {
      double value = numbers.read(columns[i], table.counts[i]);
      values[table.positions[i]] = value;
      complete &= !Double.isNaN(value);
      if (table.counts[i]
          && !(value >= 0 && value <= Require.MAX_COUNT && value == (double) (long) value)) {
        notWhole = notWhole < 0 ? columns[i] : notWhole;
      }
    }
    numbers.sample();
    if (!complete || (table.label >= 0 && readLabel())) {
      leaveOut(first);
      return;
    }
    if (row.count < named) {
      sums.seen.see(Sign.SHORT_ROW, table, row, row.count);
    }
    int caption = table.by > first && TotalRows.isCalled(row, table.by) ? table.by : first;
    boolean total = TotalRows.isCalled(row, caption) && !table.typed;
    boolean unusual = row.mayHaveGaps || row.count < table.used.length || sums.held != null;
    if (unusual && holdsBack(!total && notWhole < 0)) {
      return;
    }
    sums.totals.add(total, values, table.positions);
    if (total) {
      sums.seen.see(Sign.TOTAL_ROW, table, row, caption);
    }
    if (!(total && withoutTotals) && !sums.hasFailed()) {
      count(notWhole);
    }
  }

  /** Counts the row that was held back, and says whether this one is held in its place. */
  private boolean holdsBack(boolean mayBeHeld) {
    sums.release();
    int gaps = 0;
    for (int i = 0; i < table.captions.length; i++) {
      gaps |= row.isEmpty(table.captions[i]) ? 1 << i : 0;
    }
    if (mayBeHeld && (gaps & ~sums.gaps) != 0) {
      sums.held = HeldRow.of(table, row, values, gaps & ~sums.gaps);
    }
    return sums.held != null;
  }

  /** A refusal here may hold for this reading only, so the scan goes on for what settles that. */
  private void count(int notWhole) {
    try {
      if (notWhole >= 0) {
        throw numbers.refusal(notWhole, true);
      }
      if (table.eachRow) {
        sums.statistics.start(this, values);
      } else {
        int group = table.by < 0 ? 0 : index(sums.names, table.by);
        if (group == sums.statistics.size()) {
          sums.statistics.start(this, values);
          if (group == TRIAL) {
            foresee();
          }
        } else {
          sums.statistics.add(group, this);
        }
      }
      sums.used++;
    } catch (RefusalException e) {
      sums.fail(e, row.line);
    }
  }

  /** If few groups have had a second row so far, finding those that do is left to the merge. */
  private void foresee() {
    if (sums.used < TRIAL + TRIAL / 8) {
      misled = sums.used > TRIAL;
      sums.names.allowRepeats();
    }
    sums.names.reserve(expected);
    sums.statistics.reserve(expected);
  }

  /** Reads the label, and says whether the row is the header again. */
  private boolean readLabel() {
    label = index(labelIndex, table.label);
    if (label == labels.size()) {
      labels.add(Text.composed(labelIndex.get(label)));
      if (label().equalsIgnoreCase(table.header.names.get(table.label))) {
        labelLikeHeader = label;
      }
    }
    return label == labelLikeHeader && table.isHeader(row);
  }

  private int index(Names names, int column) {
    int from = row.start(column);
    int to = row.end(column);
    if (to - from > LONGEST_NAME) {
      throw new RefusalException(
          table.describe(row, column)
              + " is longer than the limit of "
              + LONGEST_NAME
              + " bytes. Shorten it.");
    }
    return row.isVerbatim(column)
        ? names.index(row.bytes, from, to)
        : names.index(row.text(column));
  }

  /**
   * Skips a row that lacks a value or repeats the header, and refuses any other without numbers.
   */
  private void leaveOut(int first) {
    int missing =
        isMissingName(table.by) ? table.by : isMissingName(table.label) ? table.label : -1;
    int wrong = -1;
    for (int i = table.columns.length - 1; i >= 0; i--) {
      if (isMissing(table.columns[i])) {
        missing = table.columns[i];
      } else if (Double.isNaN(values[table.positions[i]])) {
        wrong = i;
      }
    }
    // A lone cell of text among several columns is a footnote or a heading.
    boolean remark = missing >= 0 && !table.typed && row.firstFilled(first + 1) == row.count;
    if (missing >= 0 && (wrong < 0 || remark)) {
      sums.seen.see(Sign.MISSING, table, row, missing);
    } else if (table.isHeader(row)) {
      sums.seen.see(Sign.REPEATED_HEADER, table, row, first);
    } else {
      throw numbers.refusal(table.columns[wrong], table.counts[wrong]);
    }
  }

  private boolean isMissing(int column) {
    return row.isEmpty(column)
        || Text.isAny(row.bytes, row.start(column), row.end(column), MISSING);
  }

  /** A name is missing only in capitals: Na is sodium, and null may be an arm of a trial. */
  private boolean isMissingName(int column) {
    if (column < 0 || row.isEmpty(column)) {
      return column >= 0;
    }
    byte last = row.bytes[row.end(column) - 1];
    return (last == 'A' || last == 'L') && isMissing(column);
  }
}
