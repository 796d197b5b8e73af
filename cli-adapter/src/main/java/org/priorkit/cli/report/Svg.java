package org.priorkit.cli.report;

import org.priorkit.cli.output.Html;
import org.priorkit.core.check.Numbers;

/** A drawing with a horizontal axis. Its classes are styled by {@link HtmlPage}. */
final class Svg {
  static final int WIDTH = 720;
  static final int TOP = 22;
  static final int RIGHT = WIDTH - 28;

  private final StringBuilder body = new StringBuilder();
  private final Axis axis;
  private final int left;
  private final int bottom;

  /** Draws the axis along the bottom of the plotting area. */
  Svg(Axis axis, int left, int bottom) {
    this.axis = axis;
    this.left = left;
    this.bottom = bottom;
    for (Axis.Tick tick : axis.ticks()) {
      double x = x(tick.value());
      line("grid", x, TOP, x, bottom + 4);
      text("middle", x, bottom + 18, tick.label());
    }
    line("axis", left, bottom, RIGHT, bottom);
    text("middle", (left + RIGHT) / 2.0, bottom + 39, shortened(axis.caption(), 90));
  }

  double x(double value) {
    return left + (RIGHT - left) * axis.share(value);
  }

  void line(String style, double x1, double y1, double x2, double y2) {
    path(style, "M" + point(x1, y1) + "L" + point(x2, y2));
  }

  void path(String style, CharSequence steps) {
    body.append("<path class=\"" + style + "\" d=\"").append(steps).append("\"/>\n");
  }

  void dot(String style, double x, double y) {
    body.append(
        "<circle class=\""
            + style
            + "\" r=\"3.5\" transform=\"translate("
            + point(x, y)
            + ")\"/>\n");
  }

  /** Adds text. The style {@code upright} turns it to read upwards. */
  void text(String style, double x, double y, String text) {
    String turn = style.equals("upright") ? " rotate(-90)" : "";
    body.append("<text class=\"" + style + "\" transform=\"translate(" + point(x, y) + ")" + turn)
        .append("\">" + Html.text(text) + "</text>\n");
  }

  /** The element, with a description for those who cannot see it. */
  String element(String description) {
    return "<svg role=\"img\" viewBox=\"0 0 "
        + WIDTH
        + " "
        + (bottom + 48)
        + "\"><title>"
        + Html.text(description)
        + "</title>\n"
        + body
        + "</svg>\n";
  }

  static String point(double x, double y) {
    return Numbers.exact(Math.rint(10 * x) / 10) + "," + Numbers.exact(Math.rint(10 * y) / 10);
  }

  /** The text, with its middle cut out if it is too long: names often differ only at one end. */
  static String shortened(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most / 2))
            + "…"
            + text.substring(text.offsetByCodePoints(text.length(), 1 - most / 2));
  }
}
