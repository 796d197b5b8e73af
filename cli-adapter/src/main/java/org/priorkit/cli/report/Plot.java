package org.priorkit.cli.report;

import org.priorkit.cli.output.Html;

/** A finished figure for a {@link HtmlPage}. */
final class Plot {
  private final String html;

  /** The drawing and the legend are markup, and the caption is text. */
  Plot(String drawing, String legend, String caption) {
    html =
        "<figure>\n"
            + drawing
            + "<ul>"
            + legend
            + "</ul>\n<figcaption>"
            + Html.text(caption)
            + "</figcaption>\n</figure>\n";
  }

  /** One entry of a legend: a small drawing, and what it stands for. */
  static String key(String drawing, String name) {
    return "<li><svg aria-hidden=\"true\" viewBox=\"0 0 44 12\">"
        + drawing
        + "</svg>"
        + Html.text(name)
        + "</li>";
  }

  String html() {
    return html;
  }
}
