package org.priorkit.nonconjugate;

import java.util.Optional;
import java.util.OptionalDouble;
import org.priorkit.core.Transform;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;

/** A distribution that is stated to be of a variance, so that its expression reads back. */
final class Variance extends Transformed {
  private final Univariate law;

  Variance(Univariate law) {
    super(law, Transform.identity());
    this.law = law;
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
  public Optional<String> expression() {
    return law.expression().map(text -> "on_variance(" + text + ")");
  }

  @Override
  public String toString() {
    return "on_variance(" + law + ")";
  }
}
