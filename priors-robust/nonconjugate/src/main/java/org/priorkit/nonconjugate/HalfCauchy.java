package org.priorkit.nonconjugate;

import java.util.OptionalDouble;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.numeric.Elementary;

/** The half-Cauchy distribution. It has no mean. */
final class HalfCauchy extends Decreasing {
  HalfCauchy(double scale) {
    super(scale);
  }

  @Override
  double standardLogDensity(double z) {
    return Math.log(2 / Math.PI) - (z > 1e100 ? 2 * Math.log(z) : Elementary.log1p(z * z));
  }

  @Override
  double tail(double z, boolean upper) {
    return 2 / Math.PI * Math.atan(upper ? 1 / z : z);
  }

  @Override
  double inverse(double probability, boolean upper) {
    double tangent = Math.tan(Math.PI / 2 * probability);
    return upper ? 1 / tangent : tangent;
  }

  @Override
  public OptionalDouble mean() {
    return OptionalDouble.empty();
  }

  @Override
  public OptionalDouble sd() {
    return OptionalDouble.empty();
  }

  @Override
  public String toString() {
    return Expression.call("halfcauchy", scale);
  }
}
