package org.priorkit.cli.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Statistic;

/** Finds the header, and with it the delimiter: the first row that holds the wanted columns. */
final class HeaderSearch<S extends Statistic<S>> {
  static final int MOST_LINES = 1000;

  private final Chunk head;
  private final Wanted<S> wanted;
  private byte[] delimiters = {',', ';', '\t', '|'};
  private Header nearest = new Header(List.of(), Splitter.NONE);
  private long nearness = -1;
  private @Nullable RefusalException unreadable;

  private record Match(Header header, int end, int lines, boolean comment) {}

  private HeaderSearch(Chunk head, Wanted<S> wanted) {
    this.head = head;
    this.wanted = wanted;
  }

  /** The table that starts in this chunk, whose {@code from} moves past the header. */
  static <S extends Statistic<S>> Table<S> find(Chunk head, Wanted<S> wanted) {
    return new HeaderSearch<>(head, wanted).find();
  }

  private Table<S> find() {
    Match best = null;
    int at = 0;
    for (int line = 0; line < MOST_LINES && at < head.to; line++, at = nextLine(at)) {
      if (best != null && (at < best.end || isBlank(at, best.header.delimiter))) {
        continue;
      }
      Match match = match(at, line);
      // A title or a comment can hold the wanted names too; the header then comes next.
      if (match != null && (best == null || best.comment || isWider(match, best))) {
        best = match;
      } else if (best != null && !(best.comment && head.bytes[at] == '#')) {
        break;
      }
    }
    if (best == null) {
      throw unreadable != null ? unreadable : absent(at < head.to || !head.last);
    }
    head.from = best.end;
    return new Table<>(wanted, best.header, best.lines, firstWidth(best), false);
  }

  private RefusalException absent(boolean stoppedShort) {
    String limit =
        "The header must be within the first "
            + MOST_LINES
            + " lines and 1 MB: delete what is above it.";
    if (nearest.named() == 0) {
      return new RefusalException(stoppedShort ? limit : "The data is empty.");
    }
    RefusalException refusal = wanted.absent(nearest);
    return stoppedShort && wanted.found(nearest) == 0
        ? new RefusalException(refusal.getMessage() + " " + limit)
        : refusal;
  }

  private static boolean isWider(Match match, Match than) {
    return !match.comment && match.header.named() > than.header.named();
  }

  /** The row at this position under the delimiter that fits and gives the most cells, if any. */
  private @Nullable Match match(int at, int line) {
    Match best = null;
    RefusalException failure = null;
    int readable = 0;
    for (byte delimiter : delimiters) {
      var row = new Splitter(head, at, delimiter);
      try {
        row.next();
      } catch (RefusalException e) {
        failure = e;
        continue;
      }
      if (row.position() == head.to && !head.last) {
        continue; // The row may go on beyond the chunk.
      }
      readable++;
      List<String> names = row.texts();
      if (line == 0 && declaresDelimiter(names.get(0))) {
        return null;
      }
      boolean comment = names.get(0).startsWith("#");
      var header = new Header(names, names.size() == 1 ? Splitter.NONE : delimiter);
      if (comment && !wanted.fits(header)) {
        var bare = new ArrayList<>(names); // numpy writes its header as a comment.
        bare.set(0, names.get(0).substring(1).strip());
        var uncommented = new Header(bare, header.delimiter);
        header = wanted.fits(uncommented) ? uncommented : header;
      }
      if (!wanted.fits(header)) {
        consider(header, comment);
      } else if (best == null || names.size() > best.header.names.size()) {
        best = new Match(header, row.position(), line + row.breaks(), comment);
      }
    }
    // A row with too many cells can still be read as one cell, under another delimiter.
    if (failure != null
        && unreadable == null
        && (readable == 0 || nextLine(at) - at >= Splitter.MOST_COLUMNS)) {
      unreadable = failure.at("Line " + (line + 1));
    }
    return best;
  }

  /** Takes the delimiter from Excel's first line "sep=;". */
  private boolean declaresDelimiter(String cell) {
    boolean declares =
        cell.length() == 5
            && cell.regionMatches(true, 0, "sep=", 0, 4)
            && cell.charAt(4) < 128
            && cell.charAt(4) != '"';
    if (declares) {
      delimiters = new byte[] {(byte) cell.charAt(4)};
    }
    return declares;
  }

  /** Keeps the likeliest header for a refusal: by wanted names, then by cells that are words. */
  private void consider(Header header, boolean comment) {
    int words = 0;
    int filled = 0;
    for (String name : header.names) {
      filled += name.isEmpty() ? 0 : 1;
      words += !name.isEmpty() && Character.isLetter(name.codePointAt(0)) ? 1 : 0;
    }
    long score =
        (long) wanted.found(header) << 32 | (comment ? 0 : (long) words << 1) | Math.min(filled, 1);
    if (score > nearness) {
      nearness = score;
      nearest = header;
    }
  }

  private boolean isBlank(int from, byte delimiter) {
    for (int at = from; at < head.to && !Splitter.isBreak(head.bytes[at]); at++) {
      if (head.bytes[at] != delimiter && head.bytes[at] != ' ') {
        return false;
      }
    }
    return true;
  }

  /** The number of cells in the first row of data. */
  private int firstWidth(Match match) {
    var row = new Splitter(head, match.end, match.header.delimiter);
    try {
      while (row.next()) {
        if (row.firstFilled(0) < row.count) {
          return row.count;
        }
      }
      return 0;
    } catch (RefusalException e) {
      throw e.at("Line " + (match.lines + row.line + 1));
    }
  }

  private int nextLine(int from) {
    int at = from;
    while (at < head.to && !Splitter.isBreak(head.bytes[at])) {
      at++;
    }
    return at < head.to && head.bytes[at] == '\r' && head.bytes[at + 1] == '\n' ? at + 2 : at + 1;
  }
}
