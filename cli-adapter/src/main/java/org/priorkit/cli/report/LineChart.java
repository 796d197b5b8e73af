package org.priorkit.cli.report;

/** Lines on two axes, with a legend. Each line has its own colour and its own dashes. */
final class LineChart {
  /** The number of lines that can be told apart. */
  static final int MOST_LINES = 8;

  private static final int LEFT = 76;
  private static final int BOTTOM = 250;

  private final Axis across;
  private final Axis up;
  private final Svg svg;
  private final StringBuilder legend = new StringBuilder();
  private int lines;

  /** An empty chart. */
  LineChart(Axis across, Axis up) {
    this.across = across;
    this.up = up;
    svg = new Svg(across, LEFT, BOTTOM);
    for (Axis.Tick tick : up.ticks()) {
      double y = y(tick.value());
      if (y < BOTTOM) {
        svg.line("grid", LEFT - 4, y, Svg.RIGHT, y);
      }
      svg.text("end", LEFT - 7, y + 4, tick.label());
    }
    svg.line("axis", LEFT, Svg.TOP, LEFT, BOTTOM);
    svg.text("upright", 13, (Svg.TOP + BOTTOM) / 2.0, Svg.shortened(up.caption(), 40));
  }

  /** Adds a line through points on the horizontal axis. It breaks at NaN, and ends at the top. */
  LineChart line(String name, double[] x, double[] y) {
    var steps = new StringBuilder();
    String last = "";
    for (int i = 1; i < x.length; i++) {
      double a = Math.min(1e6, up.share(y[i - 1]));
      double b = Math.min(1e6, up.share(y[i]));
      if (!(Math.min(a, b) <= 1)) {
        continue;
      }
      double crossing = x[i - 1] + (x[i] - x[i - 1]) * ((1 - a) / (b - a));
      String from = Svg.point(svg.x(a > 1 ? crossing : x[i - 1]), y(y[i - 1]));
      String to = Svg.point(svg.x(b > 1 ? crossing : x[i]), y(y[i]));
      steps.append(from.equals(last) ? "" : "M" + from);
      steps.append(to.equals(from) ? "" : "L" + to);
      last = to;
    }
    svg.path(next(name), steps);
    return this;
  }

  /** Adds a stem with a dot for each point, as for the probabilities of counts. */
  LineChart stems(String name, double[] x, double[] y) {
    String style = next(name);
    for (int i = 0; i < x.length; i++) {
      svg.line(style, svg.x(x[i]), BOTTOM, svg.x(x[i]), y(y[i]));
      svg.dot("point", svg.x(x[i]), y(y[i]));
    }
    return this;
  }

  /** Marks a value of the horizontal axis with a vertical rule. */
  LineChart markAcross(double x, String label) {
    double share = across.share(x);
    svg.line("mark", svg.x(x), Svg.TOP - 4, svg.x(x), BOTTOM);
    svg.text(share > 0.85 ? "end" : share < 0.15 ? "start" : "middle", svg.x(x), 13, label);
    return this;
  }

  /** Marks a value of the vertical axis with a horizontal rule. */
  LineChart markUp(double y, String label) {
    svg.line("mark", LEFT, y(y), Svg.RIGHT, y(y));
    svg.text("end halo", Svg.RIGHT - 4, y(y) + (up.share(y) > 0.1 ? 15 : -6), label);
    return this;
  }

  /** The chart, its legend and its caption. */
  Plot plot(String caption) {
    return new Plot(
        svg.element(up.title() + " against " + across.title()), legend.toString(), caption);
  }

  private String next(String name) {
    String style = "line s" + lines++ % MOST_LINES;
    legend.append(Plot.key("<path class=\"" + style + "\" d=\"M0,6H44\"/>", name));
    return style;
  }

  private double y(double value) {
    return BOTTOM - (BOTTOM - Svg.TOP) * Math.max(0, Math.min(1, up.share(value)));
  }
}
