package org.priorkit.nonconjugate;

import org.priorkit.core.expression.Expression;
import org.priorkit.core.Family;
import org.priorkit.core.Landmark;
import java.util.List;
import java.util.OptionalDouble;
import org.priorkit.core.Range;
import org.priorkit.core.check.Require;

/** The uniform distribution. */
final class Uniform extends Family {
  private final Range range;
  private final double length;

  Uniform(Range range) {
    this.range = range;
    this.length = range.upper() - range.lower();
  }

  @Override
  public Range space() {
    return range;
  }

  @Override
  public double logDensity(double x) {
    return range.includes(x) ? -Math.log(length) : Double.NEGATIVE_INFINITY;
  }

  @Override
  public double cdf(double x) {
    return share(x - range.lower());
  }

  @Override
  public double probabilityAbove(double x) {
    return share(range.upper() - x);
  }

  private double share(double distance) {
    return Math.max(0, Math.min(1, distance / length));
  }

  @Override
  public double quantile(double p) {
    return Require.probability("p", p) <= 0.5 ? range.lower() + p * length : upperQuantile(1 - p);
  }

  @Override
  public double upperQuantile(double q) {
    return Require.probability("q", q) < 0.5 ? range.upper() - q * length : quantile(1 - q);
  }

  @Override
  public OptionalDouble mean() {
    return OptionalDouble.of(median());
  }

  @Override
  public OptionalDouble sd() {
    return OptionalDouble.of(length / Math.sqrt(12));
  }

  @Override
  public List<Landmark> landmarks() {
    return List.of(new Landmark(median(), length / 4));
  }

  @Override
  public String toString() {
    return Expression.call("uniform", range.lower(), range.upper());
  }
}
