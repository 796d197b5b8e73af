package org.priorkit.core;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.numeric.Link;

/** Turns a function's landmarks into the places where quadrature starts to look. */
final class Landmarks {
  private Landmarks() {}

  /** The landmarks, moved inside the range. If there are none, one of unit size stands in. */
  static List<Landmark> within(Range range, List<Landmark> given) {
    var inside = new ArrayList<Landmark>(given.size() + 1);
    for (Landmark mark : given) {
      if (Double.isFinite(mark.center()) && mark.width() > 0 && Double.isFinite(mark.width())) {
        inside.add(within(range, mark));
      }
    }
    if (inside.isEmpty()) {
      inside.add(within(range, new Landmark(0, 1)));
    }
    return inside;
  }

  private static Landmark within(Range range, Landmark mark) {
    double length = range.upper() - range.lower();
    double width = Math.min(mark.width(), length / 2);
    double center = mark.center();
    for (int side = -1; side <= 1; side += 2) {
      double end = side < 0 ? range.lower() : range.upper();
      double margin = Math.min(Math.max(4096 * Math.ulp(end), 1e-290), length / 2);
      if (Double.isFinite(end) && side * (end - center) < margin) {
        center = end - side * Math.max(width, margin);
      }
    }
    return new Landmark(center, Math.max(width, Math.ulp(center)));
  }

  /** The landmark at which a function is highest. */
  static Landmark highest(List<Landmark> landmarks, DoubleUnaryOperator logValue) {
    Landmark best = landmarks.get(0);
    double highest = Double.NEGATIVE_INFINITY;
    for (Landmark mark : landmarks) {
      double value = logValue.applyAsDouble(mark.center());
      if (value > highest) {
        highest = value;
        best = mark;
      }
    }
    return best;
  }

  /**
   * The landmarks, and a ladder that widens fourfold from the centre to the limits, as points of t.
   * Each maps to whether it is a landmark.
   */
  static NavigableMap<Double, Boolean> breakpoints(
      Link link, List<Landmark> landmarks, double lowest, double highest) {
    var breakpoints = new TreeMap<Double, Boolean>();
    add(breakpoints, lowest, 0, false);
    add(breakpoints, highest, 0, false);
    add(breakpoints, 0, 4096 * Math.ulp(link.center()) / link.slope(link.center()), true);
    double narrowest = 0.25;
    for (Landmark mark : landmarks) {
      double t = link.t(mark.center());
      double width = Math.min(1, mark.width() / link.slope(mark.center()));
      if (t > lowest && t < highest) {
        add(breakpoints, t, width, true);
        narrowest = Math.min(narrowest, Math.max(width, Math.abs(t) / 1000));
      }
    }
    for (double t = 12 * Math.max(narrowest, 1e-30); t < Math.max(-lowest, highest); t *= 4) {
      if (t < highest - Math.min(4, highest / 4)) {
        add(breakpoints, t, t / 4, false);
      }
      if (-t > lowest + Math.min(4, -lowest / 4)) {
        add(breakpoints, -t, t / 4, false);
      }
    }
    return breakpoints.subMap(lowest, true, highest, true);
  }

  private static void add(
      NavigableMap<Double, Boolean> points, double t, double room, boolean landmark) {
    Double near = points.ceilingKey(t - room);
    if (near == null || near > t + room) {
      points.put(t, landmark);
    }
  }
}
