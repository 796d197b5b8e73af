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
 * The form x^(−shape − 1) exp(−scale / x) for x > 0. It is proper when both are positive.
 *
 * @param shape one less than the power of 1 / x
 * @param scale the scale, 0 or more
 */
public record InverseGammaForm(double shape, double scale) implements Form<Double> {
  /** The form as a kernel, with no constant. */
  public Kernel<Double> kernel() {
    return Kernel.of(Range.POSITIVE, this, x -> LogSpace.power(x, -shape - 1) - scale / x);
  }

  @Override
  public Optional<Form<Double>> times(Form<Double> other) {
    return other instanceof InverseGammaForm same
        ? Optional.of(new InverseGammaForm(Shapes.sum(shape, same.shape, 1), scale + same.scale))
        : Optional.empty();
  }

  @Override
  public InverseGammaForm pow(double exponent) {
    return new InverseGammaForm(exponent * (shape + 1) - 1, exponent * scale);
  }

  @Override
  public Integral<Double> normalize() {
    return shape > 0 && scale > 0
        ? new Integral.Finite<>(InverseGamma.ofShapeScale(shape, scale))
        : Integral.Divergent.toward(
            shape > 0 ? Integral.End.LOWER : Integral.End.UPPER, Range.POSITIVE);
  }

  @Override
  public List<Landmark> landmarks() {
    double k = Math.max(shape, 0.5);
    return scale > 0 ? List.of(new Landmark(scale / k, scale / k / Math.sqrt(k + 1))) : List.of();
  }

  @Override
  public Optional<Derivatives> onLink() {
    return Optional.of(new Derivatives(x -> scale / x - shape, x -> scale / x));
  }
}
