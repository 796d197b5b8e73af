package org.priorkit.nonconjugate;

import java.util.Optional;
import org.priorkit.core.Transform;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;

/** The distribution of a variance, from that of its sd. */
final class Square extends Transformed {
  private final Univariate sd;

  Square(Univariate sd) {
    super(sd, Transform.power(2));
    this.sd = sd;
  }

  @Override
  public Univariate squareRoot() {
    return sd;
  }

  @Override
  public Optional<String> expression() {
    return sd.expression().map(text -> "on_sd(" + text + ")");
  }

  @Override
  public String toString() {
    return "on_sd(" + sd + ")";
  }
}
