package org.priorkit.cli.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.priorkit.cli.table.Findings.Sign;
import org.priorkit.core.check.RefusalException;

/** Settles from a whole file whether 1,234 and 1.234 have a decimal mark or a thousands mark. */
final class DecimalMark {
  private DecimalMark() {}

  /** The kind of sighting that shows the mark; null if there is none, or they disagree. */
  static @Nullable Sign witness(Findings seen, Table<?> table) {
    boolean point = seen.has(Sign.POINT);
    if (point || seen.has(Sign.COMMA)) {
      return point == seen.has(Sign.COMMA) ? null : point ? Sign.POINT : Sign.COMMA;
    }
    point = seen.has(Sign.POINT_ELSEWHERE);
    if (point == seen.has(Sign.COMMA_ELSEWHERE) || !isDoubtful(seen)) {
      return null;
    }
    // Another column may hold a date (24.12) or a list (1,2), so it cannot overrule the delimiter.
    byte delimiter = table.header.delimiter;
    if (point) {
      return delimiter == ';' && seen.has(Sign.DOUBTFUL_COMMA) ? null : Sign.POINT_ELSEWHERE;
    }
    return delimiter == ',' ? null : Sign.COMMA_ELSEWHERE;
  }

  static boolean isComma(Findings seen, Table<?> table) {
    Sign witness = witness(seen, table);
    return witness == Sign.COMMA || witness == Sign.COMMA_ELSEWHERE;
  }

  /** Refuses a number that the file leaves open, and notes one that it settled. */
  static void check(Findings seen, Table<?> table, List<String> notes) {
    if (!seen.has(Sign.TWO_WAY)) {
      return;
    }
    String open = ", whose mark may set off decimals or thousands";
    if (seen.has(Sign.POINT) && seen.has(Sign.COMMA)) {
      throw new RefusalException(
          seen.first(Sign.TWO_WAY, table)
              + open
              + ", and the file is of both kinds. "
              + seen.first(Sign.POINT, table)
              + ". "
              + seen.first(Sign.COMMA, table)
              + ". Write all numbers one way.");
    }
    Sign witness = witness(seen, table);
    Sign doubt =
        seen.has(Sign.DOUBTFUL_COMMA)
            ? Sign.DOUBTFUL_COMMA
            : seen.has(Sign.DOUBTFUL_POINT) ? Sign.DOUBTFUL_POINT : Sign.TWO_WAY;
    if (witness == null && isDoubtful(seen)) {
      throw new RefusalException(
          seen.first(doubt, table)
              + open
              + ", and no other number settles it. If decimals, add a 0 at its end; if thousands, add"
              + (doubt == Sign.DOUBTFUL_COMMA ? " .0" : " ,0")
              + " or remove the marks.");
    }
    boolean comma = isComma(seen, table);
    if (witness != null && (comma || isDoubtful(seen))) {
      notes.add(
          seen.first(doubt, table)
              + ". The decimal mark is taken to be a "
              + (comma ? "comma: " : "point: ")
              + seen.first(witness, table)
              + ".");
    }
  }

  private static boolean isDoubtful(Findings seen) {
    return seen.has(Sign.DOUBTFUL_COMMA) || seen.has(Sign.DOUBTFUL_POINT);
  }
}
