package org.priorkit.analysis;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Landmark;
import org.priorkit.core.Method;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Roots;

/**
 * A distribution whose tails come by quadrature, and whose quantiles are found from those alone.
 */
abstract class Inverted implements Univariate {
  private final Landmark bulk;

  Inverted(Landmark bulk) {
    this.bulk = bulk;
  }

  @Override
  public List<Landmark> landmarks() {
    return List.of(bulk);
  }

  @Override
  public Method method() {
    return Method.QUADRATURE;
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
    double depth = Math.sqrt(-Math.log(level));
    DoubleUnaryOperator miss =
        z -> Math.sqrt(-Math.log(side < 0 ? cdf(snap(z)) : probabilityAbove(snap(z)))) - depth;
    double near =
        clamp(bulk.center() + side * bulk.width() * 1.8 * (depth - Math.sqrt(Math.log(2))));
    double nearMiss = miss.applyAsDouble(near);
    double step =
        bulk.width() * (nearMiss > 0 ? -side : side) * Math.min(1, 0.01 + 2.5 * Math.abs(nearMiss));
    for (double growth = 2; ; growth *= 2) {
      double far = clamp(near + step);
      double farMiss = miss.applyAsDouble(far);
      if (!(farMiss * nearMiss > 0) || Double.isInfinite(step)) {
        return snap(Roots.between(miss, near, nearMiss, far, farMiss, 1e-10));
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

  private double clamp(double z) {
    return Math.max(space().lower(), Math.min(space().upper(), z));
  }
}
