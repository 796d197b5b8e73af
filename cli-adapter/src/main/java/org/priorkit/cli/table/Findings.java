package org.priorkit.cli.table;

import org.priorkit.core.check.Spelling;

/** What was seen in some rows beside their data: how often, and where first. */
final class Findings {
  /** A thing worth noting. */
  enum Sign {
    MISSING,
    SHORT_ROW,
    REPEATED_HEADER,
    TOTAL_ROW,
    /** A number that shows the decimal mark to be a point: 1.5 or 1,234,567. */
    POINT,
    /** A number that shows the decimal mark to be a comma: 1,5 or 1.234.567. */
    COMMA,
    /** The same, in a column that is not otherwise read. */
    POINT_ELSEWHERE,
    COMMA_ELSEWHERE,
    /** A number whose value depends on the decimal mark. */
    TWO_WAY,
    /** Such a number, for which a point cannot be presumed: 1,234. */
    DOUBTFUL_COMMA,
    /** The same with a point: 1.234 between semicolons. */
    DOUBTFUL_POINT
  }

  private static final int SIGNS = Sign.values().length;

  /** The number of lines looked at. */
  long lines;

  private final long[] counts = new long[SIGNS];
  private final long[] firstLines = new long[SIGNS];
  private final String[] details = new String[SIGNS];

  /** Counts a sign in a cell of the current row. */
  void see(Sign sign, Table<?> table, Splitter row, int column) {
    int i = slot(sign);
    if (counts[i]++ == 0) {
      firstLines[i] = row.line;
      details[i] =
          row.isEmpty(column)
              ? "nothing in column " + Spelling.quoted(table.header.names.get(column))
              : table.describe(row, column);
    }
  }

  /** Adds the findings of the lines that follow these. */
  void append(Findings later) {
    for (int i = 0; i < SIGNS; i++) {
      if (counts[i] == 0) {
        firstLines[i] = lines + later.firstLines[i];
        details[i] = later.details[i];
      }
      counts[i] += later.counts[i];
    }
    lines += later.lines;
  }

  long count(Sign sign) {
    return counts[slot(sign)];
  }

  boolean has(Sign sign) {
    return count(sign) > 0;
  }

  long firstLine(Sign sign) {
    return firstLines[slot(sign)];
  }

  /** The first sighting, as in "Line 3 has 'NA' in column 'y'". */
  String first(Sign sign, Table<?> table) {
    return table.place(firstLine(sign)) + " has " + details[slot(sign)];
  }

  /** A sentence such as "Skipped 2 rows with a missing value.", and the first sighting. */
  String report(String verb, Sign sign, String what, Table<?> table) {
    return verb
        + " "
        + count(sign)
        + (count(sign) == 1 ? " row " : " rows ")
        + what
        + ". "
        + first(sign, table)
        + ".";
  }

  @SuppressWarnings("EnumOrdinal") // Arrays keep the count of a sign to one increment.
  private static int slot(Sign sign) {
    return sign.ordinal();
  }
}
