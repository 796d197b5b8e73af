package org.priorkit.core;

/**
 * Maps a range onto the whole real line, with t = 0 at a centre: by the logit between two ends, the
 * log beside one, and the inverse hyperbolic sine where there is none. A tail that goes as a power
 * of x has a log density that is straight in t.
 *
 * <p>Both directions work from the centre or the nearer end, so a peak that is narrow against its
 * distance from 0 keeps its digits.
 */
final class Link {
  /** Quadrature goes this far in t, a factor of 1e139, so that x² is still a double. */
  private static final double REACH = 320;

  /** Nodes stay this many doubles away from a finite end, so that they can be told apart. */
  private static final double MARGIN = 256;

  final Range range;
  final double center;
  private final double scale;
  private final double below;
  private final double above;
  private final boolean unbounded;

  /** The scale matters only on the whole real line, where the link is straight within it. */
  Link(Range range, double center, double scale) {
    this.range = range;
    this.center = center;
    this.scale = scale;
    below = center - range.lower();
    above = range.upper() - center;
    unbounded = Double.isInfinite(below) && Double.isInfinite(above);
  }

  /** x − center. */
  double offset(double t) {
    if (unbounded) {
      return scale * Math.sinh(t);
    }
    double grown = Math.expm1(-Math.abs(t));
    double shrunk = grown > -0.5 ? 1 + grown : Math.exp(-Math.abs(t));
    return t < 0 ? grown / (shrunk / above + 1 / below) : -grown / (shrunk / below + 1 / above);
  }

  double x(double t) {
    if (t < -1 && Double.isFinite(below)) {
      return range.lower() + remaining(below, above, Math.exp(t));
    }
    if (t > 1 && Double.isFinite(above)) {
      return range.upper() - remaining(above, below, Math.exp(-t));
    }
    return center + offset(t);
  }

  private static double remaining(double near, double far, double factor) {
    return near * factor * (1 + near / far) / (1 + factor * near / far);
  }

  double t(double x) {
    if (unbounded) {
      double z = Math.abs(x - center) / scale;
      double size = z > 1e8 ? Math.log(2 * z) : Math.log1p(z + z * z / (1 + Math.sqrt(1 + z * z)));
      return Math.copySign(size, x - center);
    }
    return logRatio(x - range.lower(), below, x - center)
        - logRatio(range.upper() - x, above, center - x);
  }

  private static double logRatio(double distance, double start, double change) {
    if (Double.isInfinite(start)) {
      return 0;
    }
    return Math.abs(change) < start / 2 ? Math.log1p(change / start) : Math.log(distance / start);
  }

  /** dx / dt. */
  double slope(double x) {
    return unbounded
        ? Math.hypot(scale, x - center)
        : 1 / (1 / (x - range.lower()) + 1 / (range.upper() - x));
  }

  /** The end of the range on one side: −1 below the centre, 1 above. */
  double end(int side) {
    return side < 0 ? range.lower() : range.upper();
  }

  /** How far from t = 0 quadrature goes on one side. */
  double reach(int side) {
    double end = end(side);
    double last =
        Double.isInfinite(end)
            ? side * 1e305
            : end - side * Math.max(MARGIN * Math.ulp(end), 1e-305);
    return Math.min(REACH, side * t(last));
  }
}
