package org.priorkit.nonconjugate;

import org.priorkit.core.Family;
import org.priorkit.core.Landmark;
import java.util.List;
import org.priorkit.core.Range;
import org.priorkit.core.check.Require;

/** A family on the positive numbers whose density falls from 0, as a function of z = x / scale. */
abstract class Decreasing extends Family {
  final double scale;

  Decreasing(double scale) {
    this.scale = scale;
  }

  abstract double standardLogDensity(double z);

  /** P(Z > z) if upper, else P(Z ≤ z). */
  abstract double tail(double z, boolean upper);

  /** The z with this probability above it if upper, else below it. */
  abstract double inverse(double probability, boolean upper);

  @Override
  public Range space() {
    return Range.POSITIVE;
  }

  @Override
  public double logDensity(double x) {
    return x < 0 ? Double.NEGATIVE_INFINITY : standardLogDensity(x / scale) - Math.log(scale);
  }

  @Override
  public double cdf(double x) {
    return tail(Math.max(0, x) / scale, false);
  }

  @Override
  public double probabilityAbove(double x) {
    return tail(Math.max(0, x) / scale, true);
  }

  @Override
  public double quantile(double p) {
    return scale * (Require.probability("p", p) <= 0.5 ? inverse(p, false) : inverse(1 - p, true));
  }

  @Override
  public double upperQuantile(double q) {
    return scale * (Require.probability("q", q) <= 0.5 ? inverse(q, true) : inverse(1 - q, false));
  }

  @Override
  public List<Landmark> landmarks() {
    return List.of(new Landmark(scale, scale));
  }
}
