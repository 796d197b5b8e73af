package org.priorkit.cli.output;

/** Fits text to a terminal of 100 columns. */
final class Page {
  static final int WIDTH = 100;

  private Page() {}

  /** Prints text after a lead, broken at spaces. Further lines are indented as far as the lead. */
  static void wrap(String lead, String text, Sheet out) {
    int indent = Width.of(lead);
    var line = new StringBuilder();
    var done = new StringBuilder(lead);
    for (String word : Harmless.text(text).split(" ", -1)) {
      if (line.length() > 0 && indent + Width.of(line + " " + word) > WIDTH) {
        done.append(line).append('\n').append(" ".repeat(indent));
        line.setLength(0);
      }
      line.append(line.length() > 0 ? " " : "").append(word);
    }
    out.print(done.append(line).append('\n').toString());
  }

  /** The text, or its start and an ellipsis if it is wider than this. */
  static String cut(String text, int width) {
    if (Width.of(text) <= width) {
      return text;
    }
    int end = 0;
    while (Width.of(text.substring(0, text.offsetByCodePoints(end, 1))) < width) {
      end = text.offsetByCodePoints(end, 1);
    }
    return text.substring(0, end).stripTrailing() + "…";
  }
}
