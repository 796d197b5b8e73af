package org.priorkit.cli.output;

/** Makes users' text safe to show on a terminal. */
public final class Harmless {
  /** The bytes that may be part of a control character. */
  private static final boolean[] DOUBTFUL = Buffer.set(b -> b < ' ' || b > '~');

  private Harmless() {}

  /** Makes the {@link #text} from this index on safe. */
  static void guard(int from, Buffer buffer) {
    if (buffer.hasAny(from, DOUBTFUL)) {
      String text = text(buffer.text(from));
      buffer.cut(from).add(text);
    }
  }

  /** The text, with characters that move the cursor or reorder a line spelt out as escapes. */
  public static String text(String text) {
    int plain = 0;
    while (plain < text.length() && !isControl(text.charAt(plain))) {
      plain++;
    }
    if (plain == text.length()) {
      return text;
    }
    var safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isControl(c)) {
        safe.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      } else {
        safe.append(c);
      }
    }
    return safe.toString();
  }

  private static boolean isControl(char c) {
    return Character.isISOControl(c)
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
