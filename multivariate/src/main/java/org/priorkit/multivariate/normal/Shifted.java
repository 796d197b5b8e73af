package org.priorkit.multivariate.normal;

import java.util.OptionalDouble;
import org.priorkit.core.Mixture;
import org.priorkit.core.Transform;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;

/** A number plus a constant. Quadrature about 0 keeps the digits that it would lose near 1e9. */
final class Shifted extends Transformed {
  private final Univariate base;
  private final double shift;

  Shifted(Univariate base, double shift) {
    super(base, new Transform(x -> x + shift, y -> y - shift, x -> 0));
    this.base = base;
    this.shift = shift;
  }

  /** A mixture stays one, so that the ends of its parts still show where its poles are. */
  @Override
  public Univariate interpolated() {
    Univariate quick = base.interpolated();
    return quick instanceof Mixture<?>
        ? ((Mixture<Double>) quick).mapToUnivariate(part -> new Shifted(Univariate.of(part), shift))
        : new Shifted(quick, shift);
  }

  @Override
  public OptionalDouble mean() {
    return base.mean().stream().map(mean -> mean + shift).findAny();
  }

  @Override
  public OptionalDouble sd() {
    return base.sd();
  }
}
