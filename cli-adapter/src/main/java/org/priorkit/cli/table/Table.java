package org.priorkit.cli.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;

/** Where a layout's fields are in the rows of one table. */
final class Table<S extends Statistic<S>> {
  /** Each costs a look in every row, and labels come early. */
  private static final int MOST_CAPTIONS = 8;

  final Layout<S> layout;
  final Header header;

  /** The number of lines above the data. */
  final int linesAbove;

  /** The number of cells in a usual row. */
  final int width;

  /** Whether the rows were typed on the command line, and so hold nothing but data. */
  final boolean typed;

  final boolean eachRow;

  /** The columns of the groups' names and of the label field, or -1. */
  final int by;

  final int label;

  /** For each number that a row supplies: its column, its place in a Row, and its kind. */
  final int[] columns;

  final int[] positions;
  final boolean[] counts;

  /** The numbers of a Row before any is read. */
  final double[] fallbacks;

  /** Whether each column is read. */
  final boolean[] used;

  /** The columns that are not read, and may label the rows. None if a name is read anyway. */
  final int[] captions;

  final List<String> vectorColumns = new ArrayList<>();
  final List<String> notes = new ArrayList<>();

  /** The number of groups in the chunk last read, for which the next makes room at once. */
  volatile int recentGroups;

  Table(Wanted<S> wanted, Header header, int linesAbove, int firstWidth, boolean typed) {
    this.layout = wanted.layout(header);
    this.header = header;
    this.linesAbove = linesAbove;
    this.width = Math.max(header.names.size(), firstWidth);
    this.typed = typed;
    Optional<String> groups = wanted.request.by();
    by = groups.isPresent() ? header.column(groups.get()) : -1;
    eachRow = by < 0 && wanted.request.eachRow();
    used = new boolean[header.names.size()];
    int size = 0;
    for (Field field : layout.fields()) {
      size += wanted.names(field).size();
      if (!wanted.isOptional(field)) {
        claim(field, wanted.names(field));
      }
    }
    fallbacks = new double[size];
    counts = new boolean[size];
    positions = new int[size];
    int[] found = new int[size];
    int numbers = 0;
    int position = 0;
    int labels = -1;
    for (Field field : layout.fields()) {
      for (String name : wanted.names(field)) {
        if (wanted.isOptional(field) && (!header.has(name) || used[header.column(name)])) {
          fallbacks[position] = field.fallback().orElseThrow();
          notes.add(
              "There is no column for "
                  + name
                  + ", so it is "
                  + Numbers.exact(fallbacks[position])
                  + " in every row.");
        } else if (field.kind() == Field.Kind.LABEL) {
          labels = header.column(name);
        } else {
          counts[numbers] = field.kind() == Field.Kind.COUNT;
          positions[numbers] = position;
          found[numbers] = header.column(name);
          used[found[numbers++]] = true;
        }
        position++;
      }
    }
    label = labels;
    columns = Arrays.copyOf(found, numbers);
    if (by >= 0) {
      used[by] = true;
    }
    captions = by < 0 && label < 0 ? unusedColumns() : new int[0];
    if (!hasUnusedColumn()) {
      notes.clear(); // No column can have been meant for the field.
    }
  }

  private void claim(Field field, List<String> names) {
    for (String name : names) {
      int column = header.column(name);
      if (field.kind() == Field.Kind.VECTOR) {
        if (used[column]) {
          throw new RefusalException(
              field.name() + " names the column " + Spelling.quoted(name) + " twice.");
        }
        vectorColumns.add(name);
      }
      used[column] = true;
    }
  }

  private int[] unusedColumns() {
    int[] unused = new int[MOST_CAPTIONS];
    int count = 0;
    for (int column = 0; column < used.length && count < unused.length; column++) {
      if (!used[column]) {
        unused[count++] = column;
      }
    }
    return Arrays.copyOf(unused, count);
  }

  private boolean hasUnusedColumn() {
    for (int column = 0; column < used.length; column++) {
      if (!used[column] && !header.names.get(column).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** The place of a row, given the number of lines of data above it. */
  String place(long line) {
    return (typed ? "Row " : "Line ") + (linesAbove + line + 1);
  }

  /** A cell of the row, for a message. */
  String describe(Splitter row, int column) {
    String name = column < used.length ? header.names.get(column) : "";
    return Spelling.quoted(row.text(column))
        + " in column "
        + (name.isEmpty() ? Integer.toString(column + 1) : Spelling.quoted(name));
  }

  /** Whether the row repeats the header, as where one export follows another. */
  boolean isHeader(Splitter row) {
    for (int column = 0; column < used.length; column++) {
      if (used[column]
          && (column >= row.count
              || !Text.folded(row.text(column)).equals(Text.folded(header.names.get(column))))) {
        return false;
      }
    }
    return !typed;
  }

  /** Refuses a row whose cells may have moved out of their columns. */
  void checkWidth(Splitter row, int named) {
    int extra = row.firstFilled(named);
    // Under a column with no name, words are remarks, but digits may be the rest of a number.
    boolean spills =
        row.firstFilled(used.length) < row.count
            || (extra == named
                && extra < row.count
                && used[named - 1]
                && Character.isDigit(row.bytes[row.start(extra)]));
    // Empty cells at the end are harmless, unless an empty last column could have been pushed
    // there.
    boolean uneven = row.count != width && row.count >= used.length && !used[named - 1];
    if (spills || (uneven && row.count > used.length)) {
      throw new RefusalException(
          "the row has "
              + row.count
              + " cells, but the header names "
              + named
              + (spills ? ": " + Spelling.quoted(row.text(extra)) + " is left over" : "")
              + ". Put quotes around a value that holds the delimiter.");
    }
    if (uneven && !isHeader(row)) {
      throw new RefusalException(
          "the row has "
              + row.count
              + " cells, but the first row of data has "
              + width
              + ". Put quotes around a value that holds the delimiter.");
    }
  }
}
