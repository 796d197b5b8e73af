package org.priorkit.core.numeric;

/**
 * Maps a range onto the whole real line, with t = 0 at a centre: by the logit between two ends, the
 * log beside one, and the inverse hyperbolic sine where there is none. A tail that goes as a power
 * of x has a log density that is straight in t.
 *
 * <p>Both directions work from the centre or the nearer end, so a peak that is narrow against its
 * distance from 0 keeps its digits.
 */
public final class Link {
  /** Quadrature goes this far in t, a factor of 1e139, so that x² is still a double. */
  public static final double REACH = 320;

  /** Nodes stay this many doubles away from a finite end, so that they can be told apart. */
  private static final double MARGIN = 256;

  private final double lower;
  private final double upper;
  private final double center;
  private final double scale;
  private final double below;
  private final double above;
  private final boolean unbounded;

  /** The scale matters only on the whole real line, where the link is straight within it. */
  public Link(double lower, double upper, double center, double scale) {
    this.lower = lower;
    this.upper = upper;
    this.center = center;
    this.scale = scale;
    below = center - lower;
    above = upper - center;
    unbounded = Double.isInfinite(below) && Double.isInfinite(above);
  }

  /** The x at t = 0. */
  public double center() {
    return center;
  }

  /** x − center. */
  public double offset(double t) {
    if (unbounded) {
      return scale * Elementary.sinh(t);
    }
    double grown = Elementary.expm1(-Math.abs(t));
    double shrunk = grown > -0.5 ? 1 + grown : Math.exp(-Math.abs(t));
    return t < 0 ? grown / (shrunk / above + 1 / below) : -grown / (shrunk / below + 1 / above);
  }

  /** The x at t. */
  public double x(double t) {
    double offset = offset(t);
    if (offset < -below / 2) {
      return lower + remaining(below, above, Math.exp(t));
    }
    return offset > above / 2 ? upper - remaining(above, below, Math.exp(-t)) : center + offset;
  }

  private static double remaining(double near, double far, double factor) {
    return near * factor * (1 + near / far) / (1 + factor * near / far);
  }

  /** The t at x. */
  public double t(double x) {
    if (unbounded) {
      double z = Math.abs(x - center) / scale;
      double size =
          z > 1e8 ? Math.log(2 * z) : Elementary.log1p(z + z * z / (1 + Math.sqrt(1 + z * z)));
      return Math.copySign(size, x - center);
    }
    return logRatio(x - lower, below, x - center) - logRatio(upper - x, above, center - x);
  }

  private static double logRatio(double distance, double start, double change) {
    if (Double.isInfinite(start)) {
      return 0;
    }
    return Math.abs(change) < start / 2
        ? Elementary.log1p(change / start)
        : Math.log(distance / start);
  }

  /** dx / dt. */
  public double slope(double x) {
    return unbounded
        ? Elementary.hypot(scale, x - center)
        : 1 / (1 / (x - lower) + 1 / (upper - x));
  }

  /** The end of the range on one side: −1 below the centre, 1 above. */
  public double end(int side) {
    return side < 0 ? lower : upper;
  }

  /** How far from t = 0 quadrature goes on one side. */
  public double reach(int side) {
    double end = end(side);
    double last =
        Double.isInfinite(end)
            ? side * 1e305
            : end - side * Math.max(MARGIN * Math.ulp(end), 1e-305);
    return Math.min(REACH, side * t(last));
  }
}
