package org.priorkit.core.check;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says what exists when a name does not. */
public final class Spelling {
  private static final int MOST_LISTED = 40;
  private static final int MOST_COMPARED = 10_000;
  private static final int LONGEST_SHOWN = 80;

  private Spelling() {}

  /**
   * The refusal of an unknown name, with the nearest spelling and the names that exist.
   *
   * @param kind what the name should be the name of, such as "prior"
   */
  public static RefusalException unknown(String kind, String name, Collection<String> known) {
    var message = new StringBuilder("There is no " + kind + " " + quoted(name) + ".");
    nearest(name, known).ifPresent(near -> message.append(" Did you mean " + quoted(near) + "?"));
    if (!known.isEmpty()) {
      message.append(" Choose from: ");
      message.append(
          known.stream()
              .limit(MOST_LISTED)
              .map(Spelling::shortened)
              .collect(Collectors.joining(", ")));
      message.append(known.size() > MOST_LISTED ? ", ... (" + known.size() + " in all)." : ".");
    }
    return new RefusalException(message.toString());
  }

  /** The user's text in quotes, cut short if it is long. */
  public static String quoted(String text) {
    return "'" + shortened(text) + "'";
  }

  private static String shortened(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST_SHOWN
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_SHOWN)) + "...";
  }

  private static Optional<String> nearest(String name, Collection<String> known) {
    if (name.length() > LONGEST_SHOWN) {
      return Optional.empty();
    }
    return known.stream()
        .limit(MOST_COMPARED)
        .filter(other -> other.length() <= LONGEST_SHOWN)
        .min(Comparator.comparingInt(other -> distance(name, other)))
        .filter(other -> 2 * distance(name, other) <= Math.max(name.length(), other.length()));
  }

  /** Levenshtein's distance, ignoring letter case. */
  private static int distance(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 0; i < a.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < b.length(); j++) {
        int replaced = diagonal + (a.regionMatches(true, i, b, j, 1) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replaced, Math.min(row[j], row[j + 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
