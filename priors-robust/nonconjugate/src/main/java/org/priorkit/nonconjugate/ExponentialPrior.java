package org.priorkit.nonconjugate;

import java.util.OptionalDouble;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.numeric.Elementary;

/** The exponential distribution. */
final class ExponentialPrior extends Decreasing {
  private final double rate;

  ExponentialPrior(double rate) {
    super(1 / rate);
    this.rate = rate;
  }

  @Override
  double standardLogDensity(double z) {
    return -z;
  }

  @Override
  double tail(double z, boolean upper) {
    return upper ? Math.exp(-z) : -Elementary.expm1(-z);
  }

  @Override
  double inverse(double probability, boolean upper) {
    return upper ? -Math.log(probability) : -Elementary.log1p(-probability);
  }

  @Override
  public OptionalDouble mean() {
    return OptionalDouble.of(scale);
  }

  @Override
  public OptionalDouble sd() {
    return OptionalDouble.of(scale);
  }

  @Override
  public String toString() {
    return Expression.call("exponential", rate);
  }
}
