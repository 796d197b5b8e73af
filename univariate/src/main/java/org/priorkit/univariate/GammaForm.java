package org.priorkit.univariate;

import java.util.List;
import java.util.Optional;
import org.priorkit.core.Form;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.special.Shapes;

/**
 * The form x^(shape − 1) exp(−rate x) for x > 0. It is proper when both are positive.
 *
 * @param shape one more than the power of x
 * @param rate the rate of decay, 0 or more
 */
public record GammaForm(double shape, double rate) implements Form<Double> {
  /** The form as a kernel, with no constant. */
  public Kernel<Double> kernel() {
    return Kernel.of(Range.POSITIVE, this, x -> LogSpace.power(x, shape - 1) - rate * x);
  }

  @Override
  public Optional<Form<Double>> times(Form<Double> other) {
    return other instanceof GammaForm gamma
        ? Optional.of(new GammaForm(Shapes.sum(shape, gamma.shape, -1), rate + gamma.rate))
        : Optional.empty();
  }

  @Override
  public GammaForm pow(double exponent) {
    return new GammaForm(exponent * (shape - 1) + 1, exponent * rate);
  }

  @Override
  public Integral<Double> normalize() {
    return shape > 0 && rate > 0
        ? new Integral.Finite<>(Gamma.ofShapeRate(shape, rate))
        : Integral.Divergent.toward(
            shape > 0 ? Integral.End.UPPER : Integral.End.LOWER, Range.POSITIVE);
  }

  @Override
  public List<Landmark> landmarks() {
    double k = Math.max(shape, 0.5);
    return rate > 0 ? List.of(new Landmark(k / rate, Math.sqrt(k) / rate)) : List.of();
  }

  @Override
  public Optional<Derivatives> onLink() {
    return Optional.of(new Derivatives(x -> shape - rate * x, x -> rate * x));
  }
}
