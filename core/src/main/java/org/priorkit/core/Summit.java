package org.priorkit.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.priorkit.core.numeric.Link;

/**
 * The highest point of a log density on its {@link Link}, by branch and bound. It needs no fit, so
 * it works where rounding swamps quadrature.
 */
final class Summit {
  private static final int PARTS = 8;
  private static final int MOST_GAPS = 300;

  /** A peak may lie beyond one link's reach, but doubles span only a few of those. */
  private static final int MOST_LINKS = 6;

  private record Gap(double from, double to, double bound) {}

  private final DoubleUnaryOperator logValue;
  private final Link link;
  private final PriorityQueue<Gap> gaps =
      new PriorityQueue<>(Comparator.comparingDouble(gap -> -gap.bound()));
  private Landmark place;
  private double peak = Double.NEGATIVE_INFINITY;
  private boolean undefined;

  private Summit(Range range, DoubleUnaryOperator logValue, List<Landmark> marks, Landmark start) {
    this.logValue = logValue;
    place = start;
    link = new Link(range.lower(), range.upper(), start.center(), 16 * start.width());
    double lowest = -Tail.reach(link, -1, logValue);
    look(
        Landmarks.breakpoints(link, marks, lowest, Tail.reach(link, 1, logValue)).keySet().stream()
            .mapToDouble(Double::doubleValue)
            .toArray());
    for (int count = 0; count < MOST_GAPS && top() > peak + 1 + 64 * Math.ulp(peak); count++) {
      Gap gap = gaps.remove();
      look(
          IntStream.rangeClosed(0, PARTS)
              .mapToDouble(i -> gap.from() + (gap.to() - gap.from()) * i / PARTS)
              .distinct()
              .toArray());
    }
  }

  static Summit of(Range range, DoubleUnaryOperator logValue, List<Landmark> given) {
    var marks = new ArrayList<>(Landmarks.within(range, given));
    var summit = new Summit(range, logValue, marks, Landmarks.highest(marks, logValue));
    for (int count = 1; count < MOST_LINKS && summit.isOutOfReach(); count++) {
      Landmark further = Landmarks.within(range, List.of(summit.place)).get(0);
      marks.add(further);
      summit = new Summit(range, logValue, marks, further);
    }
    return summit;
  }

  /**
   * A bound on a function between two of its samples, i and i + 1. A concave function lies below
   * the lines through its neighbouring gaps, and a convex one below its ends.
   */
  static double bound(double[] t, double[] y, int i) {
    double gap = t[i + 1] - t[i];
    return Math.max(
        Math.max(y[i], y[i + 1]),
        Math.min(extended(t, y, i, i - 1, gap), extended(t, y, i + 1, i + 2, gap)));
  }

  private static double extended(double[] t, double[] y, int near, int far, double gap) {
    if (far < 0 || far == t.length) {
      return Double.POSITIVE_INFINITY;
    }
    return Double.isInfinite(y[near])
        ? y[near]
        : y[near] + (y[near] - y[far]) * gap / Math.abs(t[near] - t[far]);
  }

  private void look(double[] t) {
    double[] y =
        Arrays.stream(t)
            .map(link::x)
            .map(x -> logValue.applyAsDouble(x) + Math.log(link.slope(x)))
            .toArray();
    for (int i = 0; i < t.length; i++) {
      undefined |= Double.isNaN(y[i]);
      if (y[i] > peak) {
        peak = y[i];
        double x = link.x(t[i]);
        double gap = i > 0 ? t[i] - t[i - 1] : t[t.length > 1 ? 1 : 0] - t[0];
        place = new Landmark(x, Math.min(1, gap) * link.slope(x));
      }
      // A gap between neighbouring doubles has nothing inside.
      if (i > 0 && t.length > 2) {
        gaps.add(new Gap(t[i - 1], t[i], bound(t, y, i - 1)));
      }
    }
  }

  private double top() {
    return gaps.isEmpty() ? peak : Math.max(peak, gaps.element().bound());
  }

  private boolean isOutOfReach() {
    return Math.abs(link.t(place.center())) > Link.REACH - 1;
  }

  /** Where the function is highest, and the spacing of the samples there. */
  Landmark place() {
    return place;
  }

  /**
   * A bound on the log mass: the top, over the whole reach. The share of the top allows for its
   * rise over the last few doubles beside an end.
   */
  double logCeiling() {
    return undefined || isOutOfReach()
        ? Double.POSITIVE_INFINITY
        : top() * (top() < 0 ? 0.999 : 1.001) + Math.log(2 * Link.REACH);
  }
}
