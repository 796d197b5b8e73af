package org.priorkit.cli.table;

/** Tells a row that sums up the others from one that is only called "Total", or has no label. */
final class TotalRows {
  private static final byte[][] WORDS =
      Text.words(
          "total,totals,grand total,subtotal,sum,all,overall,mean,average,gesamt,summe,insgesamt,"
              + "totale,totaal,suma,Итого,итого,Всего,всего,합계,총계,合計,合计,总计,総計");

  /** For each first byte, a bit for each length that a word can have, with a colon or without. */
  private static final int[] LENGTHS = new int[256];

  static {
    for (byte[] word : WORDS) {
      LENGTHS[(word[0] | 0x20) & 0xff] |= 3 << word.length;
    }
  }

  /** The sum of each column of numbers, over the rows called totals and over the others. */
  private final double[] called;

  private final double[] others;
  private long otherRows;
  private boolean endsWithTotal;

  TotalRows(int numbers) {
    called = new double[numbers];
    others = new double[numbers];
  }

  /** Whether this cell, which is not empty, calls its row a total. */
  static boolean isCalled(Splitter row, int cell) {
    int from = row.start(cell);
    int to = row.end(cell);
    return (LENGTHS[(row.bytes[from] | 0x20) & 0xff] >>> (to - from) & 1) != 0
        && Text.isAny(row.bytes, from, row.bytes[to - 1] == ':' ? to - 1 : to, WORDS);
  }

  void add(boolean total, double[] values, int[] positions) {
    double[] sums = total ? called : others;
    for (int i = 0; i < sums.length; i++) {
      sums[i] += values[positions[i]];
    }
    otherRows += total ? 0 : 1;
    endsWithTotal = total;
  }

  void append(TotalRows later) {
    for (int i = 0; i < called.length; i++) {
      called[i] += later.called[i];
      others[i] += later.others[i];
    }
    otherRows += later.otherRows;
    endsWithTotal = later.endsWithTotal || (endsWithTotal && later.otherRows == 0);
  }

  /**
   * Whether these rows add up to the others: in every count, or without counts in some column.
   * Subtotals with a grand total add up to twice as much.
   */
  boolean addUp(long rows, boolean[] counts) {
    return rows > 0
        && (otherRows >= 2 * rows || (otherRows == 1 && rows == 1 && endsWithTotal))
        && (addUpTo(called, 1, counts, 0) || (rows > 2 && addUpTo(called, 2, counts, 0)));
  }

  /** Some total must match that is not 0, or for a count, that is above {@code trivial}. */
  private boolean addUpTo(double[] totals, int times, boolean[] counts, int trivial) {
    boolean some = false;
    for (int i = 0; i < totals.length; i++) {
      // Real numbers are often saved rounded, while their total was taken before rounding.
      double slack = counts[i] ? 0 : 1e-4 * Math.abs(totals[i]);
      boolean same = Math.abs(totals[i] - times * others[i]) <= slack;
      if (counts[i] && !same) {
        return false;
      }
      some |= same && Math.abs(totals[i]) > (counts[i] ? trivial : 0);
    }
    return some;
  }

  /** Whether the one such row is the last, and its counts are large enough for a total. */
  boolean isSuspect(long rows, boolean[] counts) {
    return rows == 1
        && endsWithTotal
        && otherRows > 1
        && called.length > 0
        && reach(called, counts);
  }

  private boolean reach(double[] totals, boolean[] counts) {
    for (int i = 0; i < totals.length; i++) {
      if (counts[i] && totals[i] < others[i]) {
        return false;
      }
    }
    return true;
  }

  /** What a last row with no label is taken for. */
  enum Verdict {
    TOTAL,
    SUSPECT,
    DATA
  }

  /**
   * Judges a last row with no label. That is weaker evidence than a name, so one other row is too
   * few, and counts of 0 and 1, which often add up by chance, show nothing.
   */
  Verdict judge(double[] values, int[] positions, boolean[] counts) {
    double[] last = new double[others.length];

    boolean large = false;
    for (int i = 0; i < last.length; i++) {
      last[i] = values[positions[i]];

      large |= counts[i] && last[i] > 1;
    }
    if (otherRows < 2) {
      return Verdict.DATA;
    }
    if (addUpTo(last, 1, counts, 1)) {
      return Verdict.TOTAL;
    }
    return large && reach(last, counts) ? Verdict.SUSPECT : Verdict.DATA;
  }
}
