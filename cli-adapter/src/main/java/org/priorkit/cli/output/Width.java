package org.priorkit.cli.output;

/** The columns that text takes on a terminal. */
final class Width {
  /** The first and last code point of the main ranges that are wide in Unicode Annex 11. */
  private static final int[] WIDE = {
    0x1100, 0x115F, 0x231A, 0x231B, 0x2614, 0x2615, 0x2705, 0x2705, 0x2728, 0x2728, 0x274C, 0x274C,
    0x2B50, 0x2B50, 0x2E80, 0x303E, 0x3041, 0x4DBF, 0x4E00, 0xA4CF, 0xA960, 0xA97F, 0xAC00, 0xD7A3,
    0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF01, 0xFF60, 0xFFE0, 0xFFE6, 0x1F300, 0x1F64F, 0x1F680,
        0x1F6FF,
    0x1F7E0, 0x1F7EB, 0x1F900, 0x1F9FF, 0x1FA70, 0x1FAFF, 0x20000, 0x3FFFD
  };

  private Width() {}

  /** The width of the text from this index on. */
  static int of(Buffer text, int from) {
    for (int i = from; i < text.size(); i++) {
      if (text.at(i) < 0) {
        return text.text(from).codePoints().map(Width::of).sum();
      }
    }
    return text.size() - from;
  }

  /** The width of some text. */
  static int of(String text) {
    return of(new Buffer().add(text), 0);
  }

  private static int of(int codePoint) {
    int type = Character.getType(codePoint);
    boolean joiningHangul = codePoint >= 0x1160 && codePoint <= 0x11FF;
    if (joiningHangul
        || type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT) {
      return 0;
    }
    for (int i = 0; i < WIDE.length; i += 2) {
      if (codePoint >= WIDE[i] && codePoint <= WIDE[i + 1]) {
        return 2;
      }
    }
    return 1;
  }
}
