package org.priorkit.univariate;

import java.util.List;
import java.util.Optional;
import org.priorkit.core.Form;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.special.Shapes;

/**
 * The form x^(a − 1) (1 − x)^(b − 1) on (0, 1). It is proper when a and b are positive.
 *
 * @param a one more than the power of x
 * @param b one more than the power of 1 − x
 */
public record BetaForm(double a, double b) implements Form<Double> {
  /** The form as a kernel, with no constant. */
  public Kernel<Double> kernel() {
    return Kernel.of(
        Range.UNIT,
        this,
        x -> LogSpace.power(x, a - 1) + (b == 1 ? 0 : (b - 1) * Elementary.log1p(-x)));
  }

  @Override
  public Optional<Form<Double>> times(Form<Double> other) {
    return other instanceof BetaForm beta
        ? Optional.of(new BetaForm(Shapes.sum(a, beta.a, -1), Shapes.sum(b, beta.b, -1)))
        : Optional.empty();
  }

  @Override
  public BetaForm pow(double exponent) {
    return new BetaForm(exponent * (a - 1) + 1, exponent * (b - 1) + 1);
  }

  @Override
  public Integral<Double> normalize() {
    return a > 0 && b > 0
        ? new Integral.Finite<>(Beta.of(a, b))
        : Integral.Divergent.toward(a > 0 ? Integral.End.UPPER : Integral.End.LOWER, Range.UNIT);
  }

  @Override
  public List<Landmark> landmarks() {
    double left = Math.max(a, 0.5);
    double right = Math.max(b, 0.5);
    double total = left + right;
    return List.of(new Landmark(left / total, Math.sqrt(left * right / (total + 1)) / total));
  }

  @Override
  public Optional<Derivatives> onLink() {
    return Optional.of(new Derivatives(x -> a * (1 - x) - b * x, x -> (a + b) * x * (1 - x)));
  }
}
