package org.priorkit.cli.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.priorkit.cli.table.Findings.Sign;
import org.priorkit.cli.table.TotalRows.Verdict;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Statistic;

/**
 * Two questions are answered only by the whole file: its decimal mark, and whether the rows called
 * "Total" are data. So from the first row that depends on one, sums are kept for both answers. A
 * reading is a set of answers, as bits.
 */
final class Readings<S extends Statistic<S>> {
  static final int DECIMAL_COMMA = 1;
  static final int WITHOUT_TOTALS = 2;
  private static final int ALL = 4;

  private final Table<S> table;

  /** The sums of each reading. Readings that do not differ share theirs. */
  private final List<Sums<S>> sums;

  /** The questions on which the sums differ. */
  private int open;

  /** No rows yet. */
  Readings(Table<S> table) {
    this(table, new Sums<>(table));
  }

  private Readings(Table<S> table, Sums<S> plain) {
    this.table = table;
    this.sums = new ArrayList<>(Collections.nCopies(ALL, plain));
  }

  /** The rows of a chunk. */
  static <S extends Statistic<S>> Readings<S> of(Table<S> table, Chunk chunk) {
    var readings = new Readings<>(table, Scan.of(table, chunk, 0));
    Findings seen = readings.sums.get(0).seen;
    readings.open =
        (seen.has(Sign.TWO_WAY) && !seen.has(Sign.POINT) ? DECIMAL_COMMA : 0)
            | (seen.has(Sign.TOTAL_ROW) ? WITHOUT_TOTALS : 0);
    for (int reading = 1; reading < ALL; reading++) {
      int same = reading & readings.open;
      readings.sums.set(
          reading, same == reading ? Scan.of(table, chunk, reading) : readings.sums.get(same));
    }
    return readings;
  }

  /** Adds the rows that follow these, and refuses as soon as every reading has failed. */
  void append(Readings<S> later) {
    int before = open;
    open |= later.open;
    for (int reading = 1; reading < ALL; reading++) {
      if ((reading & open) != reading) {
        sums.set(reading, sums.get(reading & open));
      } else if ((reading & before) != reading) {
        var fork = new Sums<>(table);
        fork.append(sums.get(reading));
        sums.set(reading, fork);
      }
    }
    boolean failed = true;
    for (int reading = 0; reading < ALL; reading++) {
      if ((reading & open) == reading) {
        sums.get(reading).append(later.sums.get(reading));
        failed &= sums.get(reading).hasFailed();
      }
    }
    if (failed) {
      sums.get(mark() | WITHOUT_TOTALS).throwFailure();
    }
  }

  /** The summary under the reading that the whole file bears out. */
  Summary<S> summary() {
    Sums<S> all = sums.get(mark());
    Findings seen = all.seen;
    var notes = new ArrayList<>(table.notes);
    int unlabelled = settleLastRow(all, notes);
    long totals = seen.count(Sign.TOTAL_ROW);
    boolean addUp = all.totals.addUp(totals, table.counts);
    Sums<S> right = addUp ? sums.get(mark() | WITHOUT_TOTALS) : all;
    DecimalMark.check(seen, table, notes);
    right.throwFailure();
    if (!addUp && all.totals.isSuspect(totals, table.counts)) {
      throw new RefusalException(
          seen.first(Sign.TOTAL_ROW, table)
              + ", but is not the sum of the rows above. Delete the row if it sums them up, or rename it if it is data.");
    }
    if (right.used == 0) {
      throw new RefusalException(
          seen.has(Sign.MISSING)
              ? "Every row has a missing value. " + seen.first(Sign.MISSING, table) + "."
              : "There are no rows of data under the header.");
    }
    note(notes, "Skipped", Sign.MISSING, "with a missing value");
    note(notes, "Ignored", Sign.REPEATED_HEADER, "repeating the header");
    note(notes, "Used", Sign.SHORT_ROW, "with fewer cells than the header");
    note(
        notes,
        addUp ? "Skipped" : "Used",
        Sign.TOTAL_ROW,
        addUp ? "totalling the others" : "named like a total, but not the sum of the others");
    if (table.header.delimiter == Splitter.NONE) {
      note(
          notes,
          "Read",
          Sign.COMMA,
          "as a number with a decimal comma, since the header has one column");
    }
    long skipped = seen.count(Sign.MISSING) + (addUp ? totals : 0) + unlabelled;
    return new Summary<>(
        right.groups(), right.used, skipped, List.copyOf(table.vectorColumns), List.copyOf(notes));
  }

  /**
   * Skips a last row that is an unlabelled total, or else counts it. It returns the rows skipped.
   */
  private int settleLastRow(Sums<S> all, List<String> notes) {
    HeldRow last = all.held;
    if (last != null && last.isUnlabelled()) {
      String place = table.place(last.line()) + " has no label";
      Verdict verdict = all.totals.judge(last.values(), table.positions, table.counts);
      if (verdict == Verdict.TOTAL) {
        notes.add("Skipped 1 row totalling the others. " + place + ".");
        return 1;
      }
      if (verdict == Verdict.SUSPECT && !all.hasFailed()) {
        throw new RefusalException(
            place
                + " and is as large as a total, but is not the sum of the rows above. Delete the row"
                + " if it sums them up, or label it if it is data.");
      }
      if (all.used > 1) {
        notes.add(place + ", but is no total, so it is used.");
      }
    }
    for (Sums<S> reading : sums) {
      reading.release();
    }
    return 0;
  }

  private void note(List<String> notes, String verb, Sign sign, String what) {
    Findings seen = sums.get(0).seen;
    if (seen.has(sign)) {
      notes.add(seen.report(verb, sign, what, table));
    }
  }

  private int mark() {
    return DecimalMark.isComma(sums.get(0).seen, table) ? DECIMAL_COMMA : 0;
  }
}
