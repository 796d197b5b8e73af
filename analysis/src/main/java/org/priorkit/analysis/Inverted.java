package org.priorkit.analysis;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Interval;
import org.priorkit.core.Landmark;
import org.priorkit.core.Method;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Roots;

/**
 * A distribution whose tails come by quadrature, and whose quantiles are found from those alone.
 */
abstract class Inverted implements Univariate {
  /** At a lesser slope against the log, an error of 1e-14 in a tail spoils the eighth digit. */
  private static final double FLATTEST = 3e-6;

  private final Landmark bulk;
  private final double tolerance;

  /** The tolerance is about the relative error allowed in a quantile's tail. */
  Inverted(Landmark bulk, double tolerance) {
    this.bulk = bulk;
    this.tolerance = tolerance;
  }

  @Override
  public List<Landmark> landmarks() {
    return List.of(bulk);
  }

  @Override
  public Method method() {
    return Method.QUADRATURE;
  }

  /** The density is tried first, since if it is refused, many costly quantiles are spared. */
  @Override
  public List<Interval> highestDensity(double level) {
    Require.fraction("level", level);
    try {
      double unused = logDensity(bulk.center() + bulk.width() / 8);
      return Univariate.super.highestDensity(level);
    } catch (RefusalException refusal) {
      throw new RefusalException(
          "The highest-density set of this contrast cannot be had accurately, as when an arm has very little data under a wide prior. Use the central interval.");
    }
  }

  @Override
  public double quantile(double p) {
    return Require.probability("p", p) > 0.5 ? invert(1 - p, 1) : invert(p, -1);
  }

  @Override
  public double upperQuantile(double q) {
    return Require.probability("q", q) > 0.5 ? invert(1 - q, -1) : invert(q, 1);
  }

  /**
   * The point with this probability beyond it on one side. A normal tail is nearly straight in
   * √(−log).
   */
  private double invert(double level, int side) {
    Range range = space();
    if (level == 0) {
      return side < 0 ? range.lower() : range.upper();
    }
    // A positive number may span many powers of ten, so the search runs on its log.
    boolean logs = range.lower() == 0 && bulk.center() > 0;
    DoubleUnaryOperator point =
        logs ? t -> bulk.center() * Math.exp(t / 2) * Math.exp(t / 2) : this::snap;
    Range reach =
        logs
            ? new Range(
                Math.log(1e-300) - Math.log(bulk.center()),
                Math.log(Math.min(range.upper(), 1e300)) - Math.log(bulk.center()))
            : range;
    double width = logs ? Math.min(2, bulk.width() / bulk.center()) : bulk.width();
    double depth = Math.sqrt(-Math.log(level));
    DoubleUnaryOperator miss =
        t -> {
          double z = point.applyAsDouble(t);
          return Math.sqrt(-Math.log(side < 0 ? cdf(z) : probabilityAbove(z))) - depth;
        };
    double start = logs ? 0 : bulk.center();
    double near = clamp(reach, start + side * width * 1.8 * (depth - Math.sqrt(Math.log(2))));
    double nearMiss = miss.applyAsDouble(near);
    double step =
        width * (nearMiss > 0 ? -side : side) * Math.min(1, 0.01 + 2.5 * Math.abs(nearMiss));
    for (double growth = 2; ; growth *= 2) {
      double far = clamp(reach, near + step);
      double farMiss = miss.applyAsDouble(far);
      if (!(farMiss * nearMiss > 0)) {
        // Where the tail is nearly flat in the log, a small miss is a long way.
        double slope = logs ? Math.abs((farMiss - nearMiss) / (far - near)) : 1;
        if (slope < FLATTEST) {
          throw new RefusalException(
              "No accurate answer can be had: a quantile lies where the distribution function is flat to within rounding, as under shapes below 1e-5. Use a less diffuse prior, or ask for a probability.");
        }
        double allowed = tolerance * (slope < 0.05 ? Math.max(1e-4, 20 * slope) : 1);
        double root = Roots.between(miss, near, nearMiss, far, farMiss, allowed);
        return logs ? point.applyAsDouble(root) : snap(root / 2) == 0 ? 0 : root;
      }
      if (far == reach.lower() || far == reach.upper()) {
        return step < 0 ? range.lower() : range.upper();
      }
      near = far;
      nearMiss = farMiss;
      step *= growth;
    }
  }

  /** Tiny shapes pile a signed number's mass up at 0, closer than quadrature can look. */
  private double snap(double z) {
    return space().lower() < 0 && Math.abs(z) < 1e-100 * bulk.width() ? 0 : z;
  }

  private static double clamp(Range range, double t) {
    return Math.max(range.lower(), Math.min(range.upper(), t));
  }
}
