package org.priorkit.multivariate.normal;

import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.priorkit.core.Transform;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;
import org.priorkit.core.concurrent.Lazy;

/**
 * A marginal each of whose densities takes a quadrature. A summary asks for few of them. A contrast
 * or a ranking asks for thousands, so it gets a stand-in.
 */
final class Nested extends Transformed {
  private final Univariate law;
  private final Lazy<Univariate> standIn;

  Nested(Univariate law) {
    this(law, () -> InterpolatedDensity.standIn(law));
  }

  Nested(Univariate law, Supplier<Univariate> standIn) {
    super(law, Transform.identity());
    this.law = law;
    this.standIn = new Lazy<>(standIn);
  }

  @Override
  public OptionalDouble mean() {
    return law.mean();
  }

  @Override
  public OptionalDouble sd() {
    return law.sd();
  }

  @Override
  public Univariate squareRoot() {
    return new Nested(law.squareRoot());
  }

  @Override
  public Univariate interpolated() {
    return standIn.get();
  }
}
