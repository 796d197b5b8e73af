package org.priorkit.nonconjugate;

import java.util.Optional;
import java.util.OptionalDouble;
import org.priorkit.core.Method;
import org.priorkit.core.Transform;
import org.priorkit.core.Transformed;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.univariate.Normal;

/** The log-normal distribution. */
final class LogNormal extends Transformed {
  private final double mu;
  private final double sigma;

  LogNormal(double mu, double sigma) {
    super(Normal.of(mu, sigma), Transform.exp());
    this.mu = mu;
    this.sigma = sigma;
  }

  @Override
  public double logDensity(double y) {
    return y > 0 ? super.logDensity(y) : Double.NEGATIVE_INFINITY;
  }

  @Override
  public OptionalDouble mean() {
    return OptionalDouble.of(Math.exp(mu + sigma * sigma / 2));
  }

  @Override
  public OptionalDouble sd() {
    return OptionalDouble.of(
        Math.exp(mu + sigma * sigma) * Math.sqrt(-Elementary.expm1(-sigma * sigma)));
  }

  @Override
  public Method method() {
    return Method.CLOSED_FORM;
  }

  @Override
  public Optional<String> expression() {
    return Optional.of(toString());
  }

  @Override
  public String toString() {
    return Expression.call("lognormal", mu, sigma);
  }
}
