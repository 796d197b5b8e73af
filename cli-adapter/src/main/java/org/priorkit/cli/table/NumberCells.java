package org.priorkit.cli.table;

import org.priorkit.cli.table.Findings.Sign;
import org.priorkit.core.check.RefusalException;

/** Reads the cells that hold numbers, and records what they show of the decimal mark. */
final class NumberCells {
  private static final byte[][] YES = Text.words("true,yes");
  private static final byte[][] NO = Text.words("false,no");
  private static final int ROWS_SAMPLED = 100;

  private final Numeral numeral = new Numeral();
  private final Table<?> table;
  private final Splitter row;
  private final Findings seen;
  private final boolean decimalComma;

  /** Reads a number like 1,234 as if the decimal mark were a comma, or else a point. */
  NumberCells(Table<?> table, Splitter row, Findings seen, boolean decimalComma) {
    this.table = table;
    this.row = row;
    this.seen = seen;
    this.decimalComma = decimalComma;
  }

  /** The cell's value, or NaN if it has none. A count is not yet known to be whole. */
  double read(int column, boolean count) {
    if (column >= row.count) {
      return Double.NaN;
    }
    byte[] bytes = row.bytes;
    int from = row.start(column);
    int to = row.end(column);
    long whole = 0;
    int at = from;
    for (int digit; at < to && (digit = (bytes[at] - '0') & 0xff) <= 9; at++) {
      whole = 10 * whole + digit;
    }
    return at == to && to > from && to - from <= 15 ? (double) whole : readAny(column, count);
  }

  /** Why a cell that is not missing has no value, or no whole one. */
  RefusalException refusal(int column, boolean count) {
    String text = row.text(column);
    String fault;
    if (row.end(column) - row.start(column) > Numeral.LONGEST) {
      fault = " is longer than a number's limit of " + Numeral.LONGEST + " bytes. Round it.";
    } else if (text.endsWith("%")) {
      fault =
          " is a percentage. Write the "
              + (count ? "count itself." : "number that is meant, without the sign.");
    } else if (count) {
      fault =
          " is not a count: a whole number from 0 to 1e15. Correct it, or write NA if it is missing.";
    } else {
      fault = " is not a number in range. Correct it, or write NA if it is missing.";
    }
    return new RefusalException(table.describe(row, column) + fault);
  }

  private double readAny(int column, boolean count) {
    int from = row.start(column);
    int to = row.end(column);
    if (!numeral.read(row.bytes, from, to)) {
      return !count
          ? Double.NaN
          : Text.isAny(row.bytes, from, to, YES)
              ? 1
              : Text.isAny(row.bytes, from, to, NO) ? 0 : Double.NaN;
    }
    if (numeral.twoWay != 0) {
      return readTwoWay(column, count);
    }
    if (numeral.shown != 0) {
      seen.see(numeral.shown == '.' ? Sign.POINT : Sign.COMMA, table, row, column);
    }
    return count && numeral.rounded ? Double.NaN : numeral.value;
  }

  private double readTwoWay(int column, boolean count) {
    boolean comma = numeral.twoWay == ',';
    byte delimiter = table.header.delimiter;
    boolean onlyThousands = count && numeral.thousands % 1000 != 0;
    if (comma ? onlyThousands : delimiter == ',') {
      seen.see(Sign.POINT, table, row, column);
      return comma ? numeral.thousands : numeral.value;
    }
    seen.see(Sign.TWO_WAY, table, row, column);
    if (comma ? !count : delimiter == ';') {
      seen.see(
          onlyThousands ? Sign.COMMA : comma ? Sign.DOUBTFUL_COMMA : Sign.DOUBTFUL_POINT,
          table,
          row,
          column);
      if (!seen.has(Sign.POINT) && !seen.has(Sign.COMMA)) {
        double value = comma == decimalComma ? numeral.value : numeral.thousands;
        lookElsewhere();
        return value;
      }
    }
    return comma == decimalComma ? numeral.value : numeral.thousands;
  }

  /** Looks at the other columns of a chunk's first rows, in case a doubt comes up later. */
  void sample() {
    if (row.line < ROWS_SAMPLED) {
      lookElsewhere();
    }
  }

  private void lookElsewhere() {
    for (int column = 0; column < Math.min(row.count, table.used.length); column++) {
      if (!table.used[column]
          && numeral.read(row.bytes, row.start(column), row.end(column))
          && numeral.shown != 0) {
        seen.see(
            numeral.shown == '.' ? Sign.POINT_ELSEWHERE : Sign.COMMA_ELSEWHERE, table, row, column);
      }
    }
  }
}
