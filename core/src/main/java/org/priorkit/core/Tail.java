package org.priorkit.core;

import java.util.function.DoubleUnaryOperator;

/**
 * What lies beyond the last node on one side. There the log density is taken to be straight in the
 * link's t, as it is for any power of x, so the mass and moments have closed forms. The bend of the
 * last three nodes says how far to trust that.
 *
 * @param t where it starts
 * @param height the log density in t there
 * @param fall the rate at which that falls outward
 * @param bend the size of its second derivative
 * @param open whether the range is infinite on this side
 */
record Tail(double t, double height, double fall, double bend, boolean open) {
  /** A rate of fall closer to 0 than this counts as none: x^(−1 − 1e-7) diverges. */
  private static final double FLAT = 1e-7;

  /** A tail that bends less than this is a power of x, or one times a power of log x. */
  private static final double STRAIGHT = 2e-5;

  /** Measures a tail, given the log density in t as a function of x. */
  static Tail of(Link link, int side, DoubleUnaryOperator height) {
    double[] t = new double[3];
    double[] y = new double[3];
    double reach = link.reach(side);
    for (int i = 0; i < 3; i++) {
      double x = link.x(side * (reach - i));
      t[i] = side * link.t(x);
      y[i] = height.applyAsDouble(x);
    }
    boolean open = Double.isInfinite(link.end(side));
    double outer = (y[1] - y[0]) / (t[0] - t[1]);
    double inner = (y[2] - y[1]) / (t[1] - t[2]);
    if (!Double.isFinite(outer - inner)) {
      return new Tail(side * t[0], y[0] > 0 ? y[0] : Double.NEGATIVE_INFINITY, 1e3, 0, open);
    }
    return new Tail(side * t[0], y[0], outer, Math.abs(outer - inner), open);
  }

  private double fall(int order) {
    return open ? fall - order : fall;
  }

  /** Whether the moment of this order is surely infinite. Order 0 is the mass. */
  boolean diverges(int order) {
    return fall(order) < FLAT && (bend < STRAIGHT || fall < -1);
  }

  /** The log of the tail's mass, weighted by exp(order × distance in t) if the side is open. */
  double logMass(int order) {
    return fall(order) < FLAT ? Double.POSITIVE_INFINITY : height - Math.log(fall(order));
  }

  /** The log of the likely error in {@link #logMass}. */
  double logError(int order) {
    double rate = fall(order);
    return logMass(order) + (rate < FLAT ? 0 : Math.log(Math.min(1, bend / (rate * rate))));
  }
}
