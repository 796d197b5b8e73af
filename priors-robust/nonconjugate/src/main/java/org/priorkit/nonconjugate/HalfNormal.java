package org.priorkit.nonconjugate;

import org.apache.commons.numbers.gamma.Erf;
import org.apache.commons.numbers.gamma.Erfc;
import org.priorkit.core.expression.Expression;
import org.apache.commons.numbers.gamma.InverseErf;
import org.apache.commons.numbers.gamma.InverseErfc;
import java.util.OptionalDouble;

/** The half-normal distribution. */
final class HalfNormal extends Decreasing {
  private static final double ROOT_TWO = Math.sqrt(2);

  HalfNormal(double scale) {
    super(scale);
  }

  @Override
  double standardLogDensity(double z) {
    return (Math.log(2 / Math.PI) - z * z) / 2;
  }

  @Override
  double tail(double z, boolean upper) {
    return upper ? Erfc.value(z / ROOT_TWO) : Erf.value(z / ROOT_TWO);
  }

  @Override
  double inverse(double probability, boolean upper) {
    return ROOT_TWO * (upper ? InverseErfc.value(probability) : InverseErf.value(probability));
  }

  @Override
  public OptionalDouble mean() {
    return OptionalDouble.of(scale * Math.sqrt(2 / Math.PI));
  }

  @Override
  public OptionalDouble sd() {
    return OptionalDouble.of(scale * Math.sqrt(1 - 2 / Math.PI));
  }

  @Override
  public String toString() {
    return Expression.call("halfnormal", scale);
  }
}
