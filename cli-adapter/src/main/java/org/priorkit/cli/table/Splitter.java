package org.priorkit.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.priorkit.core.check.RefusalException;

/**
 * Splits a chunk into rows and trimmed cells, in place, with the quoting of RFC 4180.
 *
 * <p>FastCSV 4.4, with a callback handler that did the same work for each cell and made no strings,
 * took 1.5 times the processor time on ten million rows, and 1.3 times on a million groups. It also
 * hands over decoded characters, whereas names are packed, and bad bytes are traced to their line,
 * as UTF-8.
 */
final class Splitter {
  /** The delimiter of a table with one column. */
  static final byte NONE = '\n';

  static final int MOST_COLUMNS = 20_000;

  final byte[] bytes;

  /** The number of cells in the row. */
  int count;

  /** False only if none of those cells is empty. */
  boolean mayHaveGaps;

  /** The number of line breaks before the row. */
  int line;

  private final int to;
  private final byte delimiter;
  private final boolean[] stops = new boolean[256];
  private int[] starts = new int[16];
  private int[] ends = new int[16];
  private boolean[] quoted = new boolean[16];
  private int position;
  private int breaks;
  private boolean ascii;

  Splitter(Chunk chunk, int from, byte delimiter) {
    this.bytes = chunk.bytes;
    this.position = from;
    this.to = chunk.to;
    this.delimiter = delimiter;
    bytes[to] = '\n';
    stops['\n'] = stops['\r'] = stops['"'] = stops[0] = stops[delimiter] = true;
    Arrays.fill(stops, 128, 256, true);
  }

  /** Moves to the next row, if there is one. */
  boolean next() {
    int at = position;
    line = breaks;
    if (at >= to) {
      return false;
    }
    byte[] text = bytes;
    boolean[] stop = stops;
    int cells = 0;
    byte b;
    ascii = true;
    mayHaveGaps = false;
    do {
      if (cells == starts.length) {
        widen();
      }
      int start = at;
      while (!stop[(b = text[at]) & 0xff]) {
        at++;
      }
      if ((b == delimiter || isBreak(b)) && (at == start || isTrimmed(start, at))) {
        starts[cells] = start;
        ends[cells] = at;
        quoted[cells] = false;
        if (at == start) {
          mayHaveGaps = true;
        }
      } else {
        mayHaveGaps = true;
        at = unusualCell(cells, start, at);
        b = text[at];
      }
      cells++;
      at++;
    } while (!isBreak(b));
    if (!ascii || at - position >= Chunk.SIZE) {
      checkText(at - 1);
    }
    count = cells;
    breaks++;
    position = b == '\r' && at < to && text[at] == '\n' ? at + 1 : at;
    return true;
  }

  /** Where the next row starts. */
  int position() {
    return Math.min(position, to);
  }

  /** The number of line breaks before the next row. */
  int breaks() {
    return breaks;
  }

  int start(int cell) {
    return starts[cell];
  }

  int end(int cell) {
    return ends[cell];
  }

  boolean isEmpty(int cell) {
    return cell >= count || starts[cell] == ends[cell];
  }

  /** The first cell from this one on that is not empty, or {@link #count}. */
  int firstFilled(int from) {
    int cell = from;
    while (cell < count && starts[cell] == ends[cell]) {
      cell++;
    }
    return cell;
  }

  /** Whether the cell's bytes are its {@link #text}: there are no doubled quotes to undo. */
  boolean isVerbatim(int cell) {
    return !quoted[cell];
  }

  String text(int cell) {
    String text = new String(bytes, starts[cell], ends[cell] - starts[cell], UTF_8);
    return quoted[cell] ? text.replace("\"\"", "\"") : text;
  }

  List<String> texts() {
    var texts = new ArrayList<String>(count);
    for (int cell = 0; cell < count; cell++) {
      texts.add(text(cell));
    }
    return texts;
  }

  static boolean isBreak(byte b) {
    return b == '\n' || b == '\r';
  }

  /** Whether this quote has only spaces, or a byte order mark, before it in its cell. */
  static boolean opensCell(byte[] bytes, int from, int quote, byte delimiter) {
    int at = quote;
    while (at > from && bytes[at - 1] != delimiter && !isBreak(bytes[at - 1])) {
      int blank = Text.blankBefore(bytes, from, at);
      if (blank == 0) {
        return false;
      }
      at -= blank;
    }
    return true;
  }

  /** The position of the quote that closes this one, or {@code to}. */
  static int closingQuote(byte[] bytes, int quote, int to) {
    for (int at = quote + 1; at < to; at++) {
      if (bytes[at] == '"' && (++at == to || bytes[at] != '"')) {
        return at - 1;
      }
    }
    return to;
  }

  private boolean isTrimmed(int start, int end) {
    return bytes[start] > ' ' && bytes[end - 1] > ' ';
  }

  /** Reads a cell with quotes, padding or other scripts, and says where it ends. */
  private int unusualCell(int cell, int start, int stop) {
    int at = stop;
    int open = -1;
    int close = -1;
    int before = breaks;
    quoted[cell] = false;
    for (; bytes[at] != delimiter && !isBreak(bytes[at]); at++) {
      ascii &= bytes[at] > 0;
      if (bytes[at] == '"' && open < 0 && opensCell(bytes, start, at, delimiter)) {
        open = at;
        close = at = closingQuote(bytes, open, to);
        if (close == to) {
          throw new RefusalException("a quote opens here and does not close within 1 MB.");
        }
        lookInside(cell, open + 1, close);
      }
    }
    trim(cell, start, at);
    if (open >= 0 && ends[cell] == close + 1) {
      trim(cell, open + 1, close);
    } else if (breaks > before) {
      throw new RefusalException("a quote opens here and does not close at the end of a cell.");
    }
    return at;
  }

  private void lookInside(int cell, int from, int end) {
    for (int at = from; at < end; at++) {
      byte b = bytes[at];
      if (b <= '"') {
        ascii &= b > 0;
        quoted[cell] |= b == '"';
        breaks += b == '\n' || (b == '\r' && bytes[at + 1] != '\n') ? 1 : 0;
      }
    }
  }

  private void trim(int cell, int from, int end) {
    int first = from;
    int last = end;
    for (int blank; first < last && (blank = Text.blankAt(bytes, first, last)) > 0; ) {
      first += blank;
    }
    for (int blank; first < last && (blank = Text.blankBefore(bytes, first, last)) > 0; ) {
      last -= blank;
    }
    starts[cell] = first;
    ends[cell] = last;
  }

  private void checkText(int end) {
    if (end - position >= Chunk.SIZE - 1) {
      throw new RefusalException(
          "the row is longer than the limit of 1 MB. Remove the columns that are not needed.");
    }
    // Decoding replaces a malformed sequence, so only UTF-8 comes back the same.
    String text = new String(bytes, position, end - position, UTF_8);
    boolean sound = text.indexOf(0) < 0;
    if (sound && text.indexOf('\ufffd') >= 0) {
      byte[] again = text.getBytes(UTF_8);
      sound = Arrays.equals(again, 0, again.length, bytes, position, end);
    }
    if (!sound) {
      throw new RefusalException(
          "this is not UTF-8 text. Save the table as CSV in UTF-8, or name its encoding, as in"
              + (text.indexOf(0) < 0 ? " --encoding windows-1252." : " --encoding UTF-16."));
    }
  }

  private void widen() {
    if (starts.length == MOST_COLUMNS) {
      throw new RefusalException(
          "the row has more than the limit of "
              + MOST_COLUMNS
              + " cells. Remove the columns that are not needed.");
    }
    int length = Math.min(2 * starts.length, MOST_COLUMNS);
    starts = Arrays.copyOf(starts, length);
    ends = Arrays.copyOf(ends, length);
    quoted = Arrays.copyOf(quoted, length);
  }
}
