package org.priorkit.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.numeric.Chebyshev;
import org.priorkit.core.numeric.Link;

/**
 * One attempt at a {@link Quadrature}.
 *
 * <p>It works on the log of the function, after a {@link Link} has mapped the range to the real
 * line. A log density is close to a low polynomial even where the density is a spike, so a few
 * Chebyshev panels hold it, and they show a peak that no node has hit. Panels are cut up until each
 * fits or is negligible. {@link Tail}s settle whether the mass and the moments exist.
 */
final class Panels {
  /**
   * The most rounding noise in the log density that still averages out to the promised accuracy.
   */
  private static final double NOISE = 3e-8;

  private static final int MOST_PANELS = 1500;

  private final Range range;
  private final DoubleUnaryOperator logValue;
  private final Effort effort;
  private final List<Landmark> landmarks;
  private final Link link;
  private final double spread;
  private final PriorityQueue<Panel> pending = new PriorityQueue<>();
  private final List<Cells.Piece> fitted = new ArrayList<>();
  private int order;
  private double peak = Double.NEGATIVE_INFINITY;
  private Landmark summit;

  /** A lower bound on the log mass. */
  private double floor = Double.NEGATIVE_INFINITY;

  /** A stretch of t still to fit, with a bound on its log mass and the error of its parent. */
  private record Panel(double from, double to, double potential, double lastError)
      implements Comparable<Panel> {
    @Override
    public int compareTo(Panel other) {
      return Double.compare(other.potential, potential);
    }
  }

  Panels(Range range, DoubleUnaryOperator logValue, List<Landmark> given, Effort effort) {
    this(range, logValue, Landmarks.within(range, given), effort, null);
  }

  /** The link is centred on the given landmark, or else on the highest. */
  private Panels(
      Range range,
      DoubleUnaryOperator logValue,
      List<Landmark> landmarks,
      Effort effort,
      @Nullable Landmark center) {
    this.effort = effort;
    this.range = range;
    this.logValue = logValue;
    this.landmarks = landmarks;
    summit = center == null ? Landmarks.highest(landmarks, logValue) : center;
    spread = summit.width();
    link = new Link(range.lower(), range.upper(), summit.center(), 16 * spread);
  }

  /** The mass: infinite if it diverges, and 0 if it is too small to find. */
  double mass() {
    return mass(integrate());
  }

  /** The mass below x (side −1) or above it (side 1). */
  double massBeyond(double x, int side) {
    Tail inner = Tail.empty(link.t(x));
    Tail outer = Tail.of(link, side, this::height);
    if (outer.covers(inner.t())) {
      return Math.exp(outer.logMassBeyond(inner.t()));
    }
    return mass(side < 0 ? run(outer, inner) : run(inner, outer));
  }

  private double mass(Integral<Double> integral) {
    if (integral instanceof Integral.Divergent) {
      return Double.POSITIVE_INFINITY;
    }
    return integral instanceof Integral.Undetermined && peak < -650
        ? 0
        : Math.exp(((Tabulated) integral.distribution()).logMass());
  }

  /**
   * A narrow peak far from the centre needs a link that is centred on it. That may be the summit,
   * or else the narrowest landmark.
   */
  Integral<Double> integrate() {
    Integral<Double> integral = run();
    if (integral instanceof Integral.Undetermined && summit.center() != link.center()) {
      var more = new ArrayList<>(landmarks);
      more.add(summit);
      integral = new Panels(range, logValue, more, effort).run();
    }
    if (integral instanceof Integral.Undetermined && Math.abs(peak) < Expansion.LARGE) {
      Landmark narrowest = Collections.min(landmarks, Comparator.comparingDouble(Landmark::width));
      // From there, the summit must still be wide enough to see.
      if (narrowest.center() != link.center()
          && spread > 1e-4 * Math.abs(narrowest.center() - link.center())
          && new Panels(range, logValue, landmarks, effort, narrowest).run()
              instanceof Integral.Finite<Double> finite) {
        return finite;
      }
    }
    return integral;
  }

  private double height(double x) {
    return logValue.applyAsDouble(x) + Math.log(link.slope(x));
  }

  private Integral<Double> run() {
    if (!(link.reach(-1) > 2 && link.reach(1) > 2)) {
      return new Integral.Undetermined<>("the mass lies closer to an end than doubles can tell");
    }
    return run(tail(-1), tail(1));
  }

  /**
   * One side's tail. Where only the bulk matters, the search ends once the function has died away.
   */
  private Tail tail(int side) {
    if (!effort.farTails()) {
      double outermost = 0;
      for (Landmark mark : landmarks) {
        outermost = Math.max(outermost, side * link.t(mark.center()));
      }
      double least = height(link.center()) - effort.negligible() - 10;
      double step = 12 * Math.min(0.25, spread / link.slope(link.center()));
      for (; outermost + step < link.reach(side); step *= 2) {
        if (height(link.x(side * (outermost + step))) < least) {
          return Tail.empty(side * (outermost + step));
        }
      }
    }
    Tail tail = Tail.of(link, side, this::height);
    return tail.isSwamped() && tail.height() < 2 * height(link.center())
        ? Tail.empty(tail.t())
        : tail;
  }

  private Integral<Double> run(Tail lower, Tail upper) {
    if (lower.diverges(0) || upper.diverges(0)) {
      // A function that still rises toward a landmark beyond the last node may well turn there.
      for (Landmark mark : landmarks) {
        double t = link.t(mark.center());
        if ((lower.diverges(0) && t < lower.t()) || (upper.diverges(0) && t > upper.t())) {
          peak = Math.max(lower.height(), upper.height());
          return new Integral.Undetermined<>(
              "the mass is spread over too many powers of ten. Use a narrower prior");
        }
      }
      return Integral.Divergent.toward(
          lower.diverges(0) ? Integral.End.LOWER : Integral.End.UPPER, range);
    }
    while (effort.depth() > 0
        && effort.farTails()
        && order < 2
        && !lower.diverges(order + 1)
        && !upper.diverges(order + 1)) {
      order++;
    }
    scan(Landmarks.breakpoints(link, landmarks, lower.t(), upper.t()));
    for (int count = 0; !pending.isEmpty(); count++) {
      Panel panel = pending.remove();
      if (panel.potential() > floor - effort.negligible()
          && (count > MOST_PANELS || !refine(panel))) {
        return tooRough(link.x(panel.from()));
      }
    }
    // Rounding can level a large log into terraces, which fit perfectly.
    if (effort.farTails() && Double.isFinite(peak) && Math.abs(peak) > 1e9) {
      return tooRough(summit.center());
    }
    if (fitted.isEmpty()) {
      return new Integral.Undetermined<>("the density is 0 wherever it was looked at");
    }
    var cells =
        new Cells(
            fitted,
            lower,
            upper,
            peak,
            effort.negligible(),
            t -> floor - effort.negligible() - weight(t));
    if (!(Math.max(lower.logError(0), upper.logError(0))
        < cells.logMass() + Quadrature.LOG_ACCURACY)) {
      return new Integral.Undetermined<>(
          "too much mass lies beyond the numbers that a double holds. Use a narrower prior");
    }
    return new Integral.Finite<>(
        new Tabulated(logValue, link, cells, landmarks, summit, effort.farTails(), null));
  }

  private static Integral<Double> tooRough(double x) {
    return new Integral.Undetermined<>(
        "near "
            + Numbers.rounded(x)
            + " the density is too rough or too steep to integrate to 1e-8. If the data lie far"
            + " outside the prior, use a wider prior or a conjugate one");
  }

  /** The log of the factor by which the highest moment that exists magnifies the mass at t. */
  private double weight(double t) {
    return order * Math.log(Math.max(1, Math.abs(link.offset(t)) / spread));
  }

  /** Looks at the breakpoints, and queues each gap that is beside a landmark or may hold mass. */
  private void scan(Map<Double, Boolean> breakpoints) {
    double[] t = new double[breakpoints.size()];
    double[] y = new double[t.length];
    boolean[] marked = new boolean[t.length];
    int count = 0;
    for (Map.Entry<Double, Boolean> point : breakpoints.entrySet()) {
      t[count] = point.getKey();
      marked[count] = point.getValue();
      double value = height(link.x(t[count]));
      y[count++] = Double.isNaN(value) ? Double.NEGATIVE_INFINITY : value;
    }
    double[] potentials = survey(t, y);
    for (int i = 0; i < potentials.length; i++) {
      double potential = marked[i] || marked[i + 1] ? Double.MAX_VALUE : potentials[i];
      pending.add(new Panel(t[i], t[i + 1], potential, Double.POSITIVE_INFINITY));
    }
  }

  /** Takes note of some samples, and bounds the weighted log mass of each gap between them. */
  private double[] survey(double[] t, double[] y) {
    double[] potentials = new double[t.length - 1];
    double weightBefore = weight(t[0]);
    for (int i = 0; i < potentials.length; i++) {
      double gap = t[i + 1] - t[i];
      double ends = Math.max(y[i], y[i + 1]);
      double weightAfter = weight(t[i + 1]);
      double logGap = Math.log(gap);
      potentials[i] = Summit.bound(t, y, i) + logGap + Math.max(weightBefore, weightAfter);
      weightBefore = weightAfter;
      floor = Math.max(floor, Math.min(y[i], y[i + 1]) + logGap);
      if (ends > peak) {
        peak = ends;
        double x = link.x(y[i] > y[i + 1] ? t[i] : t[i + 1]);
        summit = new Landmark(x, gap * link.slope(x));
      }
    }
    return potentials;
  }

  /** Whether a fit may rise so far above every sample that its exponential would overflow. */
  private boolean hidesAPeak(double[] t, double[] y) {
    return IntStream.range(1, t.length).anyMatch(i -> Summit.bound(t, y, i - 1) > peak + 100);
  }

  /** Fits a panel, or queues the parts of it that matter. False if neither can be done. */
  private boolean refine(Panel panel) {
    double[] t = new double[Chebyshev.POINTS];
    double[] y = new double[t.length];
    boolean rounded = false;
    double size = 0;
    for (int i = 0; i < t.length; i++) {
      t[i] = Chebyshev.point(panel.from(), panel.to(), i);
      double x = link.x(t[i]);
      y[i] = height(x);
      if (!(y[i] < Double.POSITIVE_INFINITY)) {
        return false;
      }
      size = Math.max(size, Math.abs(y[i]));
      // Where rounding x moves a node, the fit must know where the node really is.
      if (Math.ulp(x) > 1e-14 * link.slope(x) * (panel.to() - panel.from())) {
        t[i] = link.t(x);
        rounded = true;
      }
      if (i > 0 && !(t[i] > t[i - 1])) {
        return panel.potential() < floor + Quadrature.LOG_ACCURACY;
      }
    }
    double[] potentials = survey(t, y);
    int first = potentials.length;
    int last = -1;
    double potential = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < potentials.length; i++) {
      if (potentials[i] > floor - effort.negligible()) {
        first = Math.min(first, i);
        last = i;
        potential = Math.max(potential, potentials[i]);
      }
    }
    if (last < 0) {
      return true;
    }
    Chebyshev fit =
        rounded
            ? Chebyshev.near(panel.from(), panel.to(), t, y)
            : new Chebyshev(panel.from(), panel.to(), y);
    double error = Double.isNaN(fit.error()) ? Double.POSITIVE_INFINITY : fit.error();
    double wanted =
        Math.min(
            1e-3, effort.tolerance() * Math.max(1, Math.exp(floor - effort.depth() - potential)));
    boolean level = size < Math.abs(peak) + 300;
    boolean onlyNoise =
        error < NOISE && level && (error > panel.lastError() / 2.5 || error < 8 * Math.ulp(size));
    if ((error < wanted || onlyNoise) && !(potential > peak + 100 && hidesAPeak(t, y))) {
      fitted.add(new Cells.Piece(panel.from(), panel.to(), fit));
      return true;
    }
    double from = Chebyshev.point(panel.from(), panel.to(), first);
    double to = Chebyshev.point(panel.from(), panel.to(), last + 1);
    double middle = to - from < 0.6 * (panel.to() - panel.from()) ? to : from + (to - from) / 2;
    pending.add(new Panel(from, middle, potential + 3, error));
    if (middle < to) {
      pending.add(new Panel(middle, to, potential + 3, error));
    }
    return true;
  }
}
