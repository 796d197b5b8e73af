package org.priorkit.cli.output;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;

/** A labelled axis of character cells, on which several distributions are drawn as strips. */
final class Axis {
  private static final String BARS = "▁▂▃▄▅▆▇█";

  /** The mass that the axis may leave out on each side, and the most that goes unmarked. */
  private static final double TAIL = 0.002;

  private static final double UNMARKED = 0.01;

  /** A heavy tail is cut this many interquartile ranges out, so that the bulk keeps some room. */
  private static final double REACH = 3;

  /** A distribution this many times as wide as the first is left to run off the axis. */
  private static final double DWARFED = 1e4;

  private final double lower;
  private final double upper;
  private final int cells;
  private final boolean whole;

  /**
   * An axis that holds the bulk of each distribution, unless that would make a dot of the first.
   */
  Axis(List<Univariate> all, int cells) {
    Univariate own = all.get(0);
    double room =
        DWARFED * (own.upperQuantile(TAIL) - own.quantile(TAIL) + (own.isDiscrete() ? 1 : 0));
    List<Univariate> laws =
        all.stream().filter(law -> !(law.upperQuantile(0.25) - law.quantile(0.25) > room)).toList();
    double first = least(laws, 0.25);
    double third = most(laws, 0.25);
    whole = laws.get(0).isDiscrete();
    double reach = REACH * Math.max(third - first, whole ? 1 : 0);
    double margin = whole ? 0.5 : 0;
    lower = Math.max(least(laws, TAIL), first - reach) - margin;
    upper = Math.min(most(laws, TAIL), third + reach) + margin;
    this.cells = cells;
  }

  private static double least(List<Univariate> laws, double tail) {
    return laws.stream().mapToDouble(law -> law.quantile(tail)).min().orElseThrow();
  }

  private static double most(List<Univariate> laws, double tail) {
    return laws.stream().mapToDouble(law -> law.upperQuantile(tail)).max().orElseThrow();
  }

  /** Whether doubles can tell its cells apart. */
  boolean isDrawable() {
    return (upper - lower) / cells > Math.ulp(Math.max(Math.abs(lower), Math.abs(upper)))
        && Double.isFinite(upper - lower);
  }

  /**
   * A bar for the mass in each cell, against the fullest. Masses, unlike densities, show a spike
   * and a pole. An arrow at an end says that more lies beyond.
   */
  String strip(Univariate law) {
    double[] below = new double[cells + 1];
    Arrays.setAll(below, i -> law.cdf(lower + (upper - lower) * i / cells));
    // A distribution that lies nearly all beyond the axis gets only its arrows.
    double fullest = below[cells] - below[0] < 0.1 ? 1 : 0;
    for (int i = 0; i < cells; i++) {
      fullest = Math.max(fullest, below[i + 1] - below[i]);
    }
    var strip = new StringBuilder(below[0] > UNMARKED ? "<" : " ");
    for (int i = 0; i < cells; i++) {
      double height = BARS.length() * (below[i + 1] - below[i]) / fullest;
      strip.append(height > 0.2 ? BARS.charAt(Math.max(0, (int) Math.round(height) - 1)) : ' ');
    }
    return strip.append(1 - below[cells] > UNMARKED ? ">" : "").toString().stripTrailing();
  }

  /** The rule with its ticks, and the line of their labels. */
  List<String> lines() {
    var rule = new StringBuilder(" " + "─".repeat(cells));
    var labels = new StringBuilder();
    for (double tick : ticks()) {
      int cell = 1 + Math.min(cells - 1, (int) ((tick - lower) / (upper - lower) * cells));
      String label = Numbers.exact(tick);
      int start = Math.max(0, Math.min(cell - label.length() / 2, cells + 2 - label.length()));
      if (labels.length() == 0 || start > labels.length()) {
        rule.setCharAt(cell, '┬');
        labels.append(" ".repeat(start - labels.length())).append(label);
      }
    }
    return List.of(rule.toString(), labels.toString());
  }

  /** The multiples of the least step of 1, 2 or 5 times a power of ten that leaves labels room. */
  private List<Double> ticks() {
    double least = Math.max((upper - lower) * 5.5 / cells, whole ? 1 : 0);
    int exponent = (int) Math.floor(Math.log10(least));
    double ratio = least / Math.pow(10, exponent);
    int digit = ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10;
    BigDecimal step = BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent);
    var ticks = new ArrayList<Double>();
    for (long k = (long) Math.ceil(lower / step.doubleValue());
        k <= Math.floor(upper / step.doubleValue());
        k++) {
      ticks.add(step.multiply(BigDecimal.valueOf(k)).doubleValue());
    }
    return ticks;
  }
}
