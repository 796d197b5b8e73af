package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Integral;
import org.priorkit.core.Landmark;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.Link;
import org.priorkit.core.numeric.Rule;

/**
 * The integral of a smooth function with one peak, by the trapezoid rule. For such a function that
 * is the most economical rule there is: halving the step squares the error, so comparing the odd
 * nodes with the even ones bounds it. The steps widen away from the peak, as sinh does, to cover
 * long tails. Where the rule does not settle, adaptive {@link Quadrature} takes over.
 */
final class Peak {
  /** Nodes go on until the function has fallen to this share of its peak. */
  private static final double SMALLEST = 1e-12;

  /** The gap between the odd and even nodes' sums that leaves an error near 1e-9. */
  private static final double SETTLED = 4e-5;

  /** The trapezoid rule's first step, in sds of the peak. */
  static final double STEP = 0.6;

  /** As a rule, the steps start to widen after so many. */
  static final double STRETCH = 10;

  private static final int MOST_NODES = 800;

  /** At this size a log has no digits left to integrate. */
  private static final double HUGE = 1e11;

  /** An integral, the nodes that gave it, and their spacing at the peak. */
  record Mass(double log, Supplier<Rule> rule, double spacing) {}

  private final Range range;
  private final DoubleUnaryOperator logValue;
  private final @Nullable Link link;
  private final Landmark guess;
  private double center;
  private double height;

  /** The peak's standard deviation in t; NaN if no peak was found. */
  private double sd = Double.NaN;

  /** Finds the peak, starting from a guess. */
  Peak(Range range, DoubleUnaryOperator logValue, Landmark guess) {
    this.range = range;
    this.logValue = logValue;
    double margin = Math.min(guess.width(), (range.upper() - range.lower()) / 2);
    double start =
        Math.max(range.lower() + margin, Math.min(range.upper() - margin, guess.center()));
    this.guess = new Landmark(start, margin);
    boolean whole = Double.isInfinite(range.lower()) && Double.isInfinite(range.upper());
    Link map = whole ? null : new Link(range.lower(), range.upper(), start, 1);
    this.link = map;
    climb(
        map == null ? start : 0,
        map == null
            ? Math.max(margin, 16 * Math.ulp(start))
            : Math.min(1, margin / map.slope(start)));
  }

  private double x(double t) {
    return link == null ? t : link.x(t);
  }

  private double at(double t) {
    double x = x(t);
    double value =
        link == null
            ? logValue.applyAsDouble(x)
            : logValue.applyAsDouble(x) + Math.log(link.slope(x));
    return Double.isNaN(value) ? Double.NEGATIVE_INFINITY : value;
  }

  /**
   * Gallops until the peak is bracketed, then closes in by parabolas until both ends are near it.
   */
  private void climb(double start, double width) {
    double[] t = {start - width, start, start + width};
    double[] y = {at(t[0]), at(t[1]), at(t[2])};
    center = start;
    height = y[1];
    boolean bracketed = false;
    for (int round = 0; round < 300 && Double.isFinite(t[2] - t[0]); round++) {
      center = t[1];
      height = y[1];
      double left = y[1] - y[0];
      double right = y[1] - y[2];
      // Between steep cliffs, the top may yet be far above the best point so far.
      double top =
          height + left * (t[2] - t[1]) / (t[1] - t[0]) + right * (t[1] - t[0]) / (t[2] - t[1]);
      boolean hopeless = bracketed ? round > 60 || height > 0 || top < -HUGE : left == right;
      if (Double.isNaN(left + right) || (round > 8 && Math.abs(height) > HUGE && hopeless)) {
        return;
      }
      if (!bracketed && !(Math.min(left, right) > 0.02)) {
        int side = left < right ? 0 : 2;
        double far = t[side] + 4 * (t[side] - t[1]);
        if (y[side] > y[1]) {
          move(t, y, 2 - side, t[1], y[1]);
          move(t, y, 1, t[side], y[side]);
        }
        move(t, y, side, far, at(far));
        continue;
      }
      bracketed = true;
      double a = t[1] - t[0];
      double b = t[2] - t[1];
      double curvature = 2 * (left / a + right / b) / (a + b);
      double shift = (left / a - curvature * a / 2) / curvature;
      if (Math.max(left, right) < 5 && curvature > 0) {
        center += shift;
        sd = 1 / Math.sqrt(curvature);
        return;
      }
      double probe;
      if (!(curvature * shift * shift > 1)) {
        probe =
            t[1]
                + (left > right ? -a : b)
                    * Math.max(0.01, Math.min(0.5, 1.5 / Math.sqrt(Math.max(left, right))));
      } else {
        probe = t[1] + (round % 2 == 0 ? shift : 0.4 * (a > b ? -a : b));
      }
      if (!(probe > t[0] && probe < t[2]) || probe == t[1]) {
        return;
      }
      double value = at(probe);
      int side = probe < t[1] ? 0 : 2;
      if (value > y[1]) {
        move(t, y, 2 - side, t[1], y[1]);
        side = 1;
      }
      move(t, y, side, probe, value);
    }
  }

  private static void move(double[] t, double[] y, int index, double to, double value) {
    t[index] = to;
    y[index] = value;
  }

  /** Where the peak is and how wide, or the guess if none was found. */
  Landmark landmark() {
    double x = x(center);
    return sd > 0 ? new Landmark(x, link == null ? sd : sd * link.slope(x)) : guess;
  }

  /** Whether the trapezoid rule's steps would be too long for a spike that has some mass. */
  boolean stepsOver(Landmark spike) {
    Landmark bulk = landmark();
    double step = Elementary.hypot(STEP * bulk.width(), (spike.center() - bulk.center()) / STRETCH);
    return step > 0.8 * spike.width()
        && range.includes(spike.center())
        && logValue.applyAsDouble(spike.center()) + Math.log(spike.width()) > rough() - 22;
  }

  boolean isFound() {
    return sd > 0;
  }

  /** Laplace's approximation of the log integral. */
  double rough() {
    return sd > 0 ? height + Math.log(2.5 * sd) : height;
  }

  /**
   * That, or more if the peak is the shoulder of a plateau. Under a shape of 1e-26, one can be 1e26
   * long.
   */
  double roughWithPlateau() {
    double longest = 0;
    for (int side = -1; side <= 1 && Math.abs(height) < HUGE; side += 2) {
      for (double step = 30 * (sd > 0 ? sd : 1);
          step < 1e300 && at(center + side * step) > height - 1;
          step *= 30) {
        longest = Math.max(longest, step);
      }
    }
    return Math.max(rough(), height + Math.log(longest));
  }

  /**
   * The log integral, or where it cannot be had, which is only absurdly far out, the rough one.
   *
   * @param slack how much more the odd and even nodes may differ, if the integral matters little
   */
  double logMassOrRough(double slack) {
    Optional<Mass> mass = trapezoid(Double.POSITIVE_INFINITY, STRETCH, slack);
    if (mass.isEmpty() && Math.abs(height) < 1e6 && slack < 0.01) {
      mass = adaptive(List.of(), 1e-9);
    }
    return mass.isPresent() ? mass.get().log() : rough();
  }

  /**
   * The integral by the trapezoid rule; empty if that does not settle.
   *
   * @param longest the longest step to take at the peak
   * @param stretch the number of steps after which they start to widen
   */
  Optional<Mass> trapezoid(double longest, double stretch, double noise) {
    double step = Math.min(link == null ? longest : Math.min(longest, 0.5), STEP * sd);
    var nodes = new Nodes(step * stretch);
    double allowed = SETTLED;
    for (int halvings = 0;
        halvings < 4 && sd > 0 && Math.abs(height) < HUGE;
        halvings++, step /= 2, stretch *= 2) {
      if (!nodes.add(1 / stretch, halvings == 0 ? 1 : 2)) {
        break;
      }
      double gap = Math.abs(nodes.total - 2 * nodes.odd) / nodes.total;
      double slack = noise + 4 * Math.ulp(height);
      if (gap < allowed + slack
          && nodes.beat() < 30 * (SETTLED + slack)
          && Math.exp(nodes.logRisk) < (3e-8 + noise) * nodes.total) {
        return Optional.of(
            new Mass(
                height + Math.log(nodes.total * step),
                nodes::rule,
                landmark().width() * step / sd));
      }
      // A kink converges only as the square of the step, and must not pass for settled.
      allowed = Math.min(SETTLED, Math.pow(gap, 1.4));
    }
    return Optional.empty();
  }

  /** The nodes center + scale × sinh(z) so far, for z on an even grid. */
  private final class Nodes {
    private final double scale;
    private double[] points = new double[32];
    private double[] weights = new double[32];
    private int count;
    double total;
    double odd;

    /** The sums of every fifth node. */
    private double[] fifths = new double[5];

    /**
     * The log of the error that the last pass risks at its sharpest bend. A small, sharp feature
     * fools the comparison of odd and even. For a log that bends by c a step, the error goes as
     * exp(−2π² / c).
     */
    double logRisk;

    Nodes(double scale) {
      this.scale = scale;
    }

    /**
     * Adds every multiple of the spacing (stride 1) or the odd ones (stride 2). False if too many.
     */
    boolean add(double spacing, int stride) {
      odd = 0;
      // On the finer grid, each earlier node's index is doubled.
      fifths = new double[] {fifths[0], fifths[3], fifths[1], fifths[4], fifths[2]};
      logRisk = Double.NEGATIVE_INFINITY;
      double first = Math.exp(spacing);
      double growth = stride == 1 ? first : first * first;
      for (int side = -1; side <= 1; side += 2) {
        int i = side < 0 && stride == 1 ? 0 : 1;
        double weight = 1;
        // The logs at the last two nodes start as those of a peak at the centre.

        double last = 0;
        double rise = 0;
        for (double grown = i == 0 ? 1 : first;
            weight > SMALLEST * Math.max(1, total / 4);
            i += stride, grown *= growth) {
          if (count == points.length) {
            points = Arrays.copyOf(points, 2 * count);
            weights = Arrays.copyOf(weights, 2 * count);
          }

          points[count] = center + side * scale * (grown - 1 / grown) / 2;
          double log = at(points[count]) - height;
          double bend = Math.abs(log - last - rise) / (stride * stride);
          double risk = last + (i - stride) * spacing - 2 * Math.PI * Math.PI / bend;
          logRisk = risk > logRisk ? risk : logRisk;
          rise = log - last;
          last = log;
          weight = Math.exp(log) * (grown + 1 / grown) / 2;
          weights[count++] = weight;
          total += weight;
          odd += i % 2 * weight;
          fifths[Math.floorMod(side * i, 5)] += weight;

          if (count > MOST_NODES) {
            return false;
          }
        }
      }
      return true;
    }

    /**
     * The size of the nodes' Fourier sum at 2/5 of a cycle a step. The odd and even nodes also
     * agree when a symmetric peak lies midway between two, but this has no such blind spot.
     */
    double beat() {
      double real =
          fifths[0]
              - 0.8090169944 * (fifths[1] + fifths[4])
              + 0.3090169944 * (fifths[2] + fifths[3]);
      double imaginary =
          0.5877852523 * (fifths[1] - fifths[4]) - 0.9510565163 * (fifths[2] - fifths[3]);
      return Math.sqrt(real * real + imaginary * imaginary) / total;
    }

    Rule rule() {
      return new Rule(Arrays.copyOf(points, count), Arrays.copyOf(weights, count))
          .map(Peak.this::x);
    }
  }

  /**
   * The integral by adaptive quadrature, which copes with kinks and more peaks; empty if it fails.
   */
  Optional<Mass> adaptive(List<Landmark> features, double noise) {
    var marks = new ArrayList<>(features);
    marks.add(landmark());
    Integral<Double> integral = Quadrature.integrate(range, logValue, marks, noise);
    if (integral instanceof Integral.Finite<Double> finite) {
      Univariate law = Univariate.of(finite.distribution());
      double log = logValue.applyAsDouble(law.center()) - law.logDensity(law.center());
      return Optional.of(
          new Mass(
              log,
              () -> Quadrature.discretize(law),
              0.4
                  * Math.min(
                      sd > 0 ? landmark().width() : Double.MAX_VALUE,
                      law.landmarks().get(0).width())));
    }
    return integral instanceof Integral.Divergent
        ? Optional.of(point(Double.POSITIVE_INFINITY, center))
        : Optional.empty();
  }

  /** A mass that sits at one point. */
  static Mass point(double log, double at) {
    return new Mass(log, () -> new Rule(new double[] {at}, new double[] {1}), 0);
  }
}
