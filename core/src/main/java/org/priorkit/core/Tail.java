package org.priorkit.core;

import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.Link;

/**
 * What lies beyond the last node on one side. There the density is taken to be a power of x, or of
 * the distance to a finite end, so its log is straight in the link's t and its mass and moments
 * have closed forms. At a distance s outward the log density is height − fall s + curl (exp(−s) −
 * 1).
 *
 * @param t where it starts
 * @param height the log density in t there
 * @param fall the rate at which that falls outward
 * @param curl the smooth factor's share; only beside an end other than 0, which nodes cannot come
 *     very near
 * @param bend how fast the fall grows outward, which says how far to trust it
 * @param open whether the range is infinite on this side
 */
record Tail(double t, double height, double fall, double curl, double bend, boolean open) {
  /** A rate of fall closer to 0 than this counts as none: x^(−1 − 1e-7) diverges. */
  private static final double FLAT = 1e-7;

  /** A tail that bends less than this is a power of x, up to rounding. */
  private static final double STRAIGHT = 1e-10;

  /** No mass beyond t. */
  static Tail empty(double t) {
    return new Tail(t, Double.NEGATIVE_INFINITY, 1e3, 0, 0, false);
  }

  /** How far out a function can be followed: short of the link's reach, if it is NaN there. */
  static double reach(Link link, int side, DoubleUnaryOperator function) {
    for (double reach = link.reach(side); reach > 8; reach *= 0.8) {
      if (!Double.isNaN(function.applyAsDouble(link.x(side * reach)))) {
        return reach;
      }
    }
    return link.reach(side);
  }

  /**
   * Measures a tail, given the log density in t as a function of x. If that is NaN all the way in,
   * so is the tail's mass.
   */
  static Tail of(Link link, int side, DoubleUnaryOperator height) {
    double reach = link.reach(side);
    double last = height.applyAsDouble(link.x(side * reach));
    if (Double.isNaN(last)) {
      reach = reach(link, side, height);
      last = height.applyAsDouble(link.x(side * reach));
    }
    boolean open = Double.isInfinite(link.end(side));
    double[] t = new double[open || link.end(side) == 0 ? 3 : 4];
    double[] y = new double[t.length];
    double[] falls = new double[t.length - 1];
    double[] decays = new double[falls.length];
    double step = t.length == 4 ? 0.6 : reach / 16;
    for (int i = 0; i < t.length; i++) {
      double x = link.x(side * (reach - step * i));
      t[i] = side * link.t(x);
      y[i] = i == 0 ? last : height.applyAsDouble(x);
      if (i > 0) {
        falls[i - 1] = (y[i] - y[i - 1]) / (t[i - 1] - t[i]);
        decays[i - 1] = (Math.exp(t[0] - t[i]) - Math.exp(t[0] - t[i - 1])) / (t[i - 1] - t[i]);
      }
    }
    if (Double.isNaN(last) && t.length == 3) {
      return new Tail(side * t[0], last, last, 0, 0, open);
    }
    if (!Double.isFinite(falls[0] - falls[1])) {
      return y[0] > 0 ? new Tail(side * t[0], y[0], 0, 0, 0, open) : empty(side * t[0]);
    }
    double curl = t.length == 4 ? (falls[1] - falls[0]) / (decays[1] - decays[0]) : 0;
    curl = Math.abs(curl) < 1 ? curl : 0;
    double fall = falls[0] - curl * decays[0];
    double inner = falls[t.length - 2] - curl * decays[t.length - 2];
    return new Tail(side * t[0], y[0], fall, curl, (fall - inner) / step, open);
  }

  private double fall(int order) {
    return open ? fall - order : fall;
  }

  /**
   * Whether the moment of this order is surely infinite; order 0 is the mass. A tail that bends
   * must rise without slowing, or so steeply that thousands of steps would not turn it.
   */
  boolean diverges(int order) {
    return fall(order) < FLAT
        && !isSwamped()
        && (Math.abs(bend) < STRAIGHT
            || (fall < -1 && bend < -1e-3 * fall)
            || fall(order) < -0.05 - 5000 * Math.abs(bend));
  }

  /** Whether the log density is so low that its rounding hides the fall. */
  boolean isSwamped() {
    return height < -1e9;
  }

  /** The log of the tail's mass, weighted by exp(order × s) if the side is open. */
  double logMass(int order) {
    return fall(order) < FLAT ? Double.POSITIVE_INFINITY : logMassBeyond(0, fall(order));
  }

  /** Whether the formula also holds from this point on, which may lie a little before the start. */
  boolean covers(double at) {
    double before = t < 0 ? at - t : t - at;
    return before < 1e-3
        || (before < 8 && Math.abs(curl) * Math.exp(before) < 1e-4 && Math.abs(bend) < 1e-9);
  }

  /** A t that stands for the whole tail: beside a finite end, that of its mean. */
  double typical() {
    return open ? t : t + Math.copySign(Elementary.log1p(1 / fall), t);
  }

  /**
   * The mean of f(t) over the tail. Beside a finite end, the start and one other point match the
   * first two moments of z = exp(−s), which is the distance left as a share of the start's.
   */
  double mean(DoubleUnaryOperator f) {
    if (open || curl == 0) {
      return f.applyAsDouble(typical());
    }
    double first = Math.exp(logMassBeyond(0, fall + 1) - logMassBeyond(0, fall));
    double second = Math.exp(logMassBeyond(0, fall + 2) - logMassBeyond(0, fall));
    double z = (first - second) / (1 - first);
    double weight = (1 - first) / (1 - z);
    return weight > 0 && z > 0
        ? (1 - weight) * f.applyAsDouble(t)
            + weight * f.applyAsDouble(t + Math.copySign(Math.log(z), t))
        : f.applyAsDouble(typical());
  }

  /** The log of the mass beyond a point that the tail covers. */
  double logMassBeyond(double at) {
    return logMassBeyond(t < 0 ? t - at : at - t, fall);
  }

  private double logMassBeyond(double s, double rate) {
    double sum = 0;
    double term = 1;
    for (int k = 0; Math.abs(term) > 1e-17; k++) {
      sum += term / (rate + k);
      term *= curl == 0 ? 0 : curl * Math.exp(-s) / (k + 1);
    }
    return height - rate * s - curl + Math.log(sum);
  }

  /** The log of the likely error in {@link #logMass}. */
  double logError(int order) {
    double rate = fall(order);
    return logMass(order)
        + (rate < FLAT ? 0 : Math.log(Math.min(1, Math.abs(bend) / (rate * rate))));
  }
}
