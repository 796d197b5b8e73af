package org.priorkit.analysis;

import java.util.List;
import java.util.Optional;
import org.priorkit.core.Method;
import org.priorkit.core.Mixture;
import org.priorkit.core.Range;
import org.priorkit.core.Transform;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.LogSpace;

/**
 * The logit or the log. With tiny shapes, mass lies nearer to an end of the range than doubles can
 * tell, and numbers are compared on this scale instead of their own.
 *
 * @param range (0, 1) or (0, ∞)
 * @param back from the scale to the number
 */
record Scale(Range range, Transform back) {
  private static final Scale LOGIT = new Scale(Range.UNIT, Transform.logistic());
  private static final Scale LOG = new Scale(Range.POSITIVE, Transform.exp());

  /** The scale for these numbers; empty if their own serves. */
  static Optional<Scale> of(List<Univariate> laws) {
    boolean bounded = true;
    for (Univariate law : laws) {
      if (law.space().lower() < 0) {
        return Optional.empty();
      }
      bounded &= law.space().upper() <= 1;
    }
    Scale scale = bounded ? LOGIT : LOG;
    for (Univariate law : laws) {
      if (scale.isNeededBy(law)) {
        return Optional.of(scale);
      }
    }
    return Optional.empty();
  }

  private boolean isNeededBy(Univariate law) {
    if (law instanceof Mixture<?>) {
      return ((Mixture<Double>) law)
          .parts().stream().anyMatch(part -> isNeededBy(Univariate.of(part)));
    }
    // One that quadrature found on the scale has no power in its tails for another to go by.
    return own(law).isPresent()
        && (law.method() != Method.CLOSED_FORM
            || law.cdf(1e-100 * law.landmarks().get(0).center()) > 1e-14
            || (isLogit() && law.probabilityAbove(1 - 1e-12) > 1e-12));
  }

  boolean isLogit() {
    return range.upper() == 1;
  }

  /** A number's distribution on this scale. */
  Univariate of(Univariate law) {
    if (law instanceof Mixture<?>) {
      return ((Mixture<Double>) law).mapToUnivariate(part -> of(Univariate.of(part)));
    }
    return own(law).orElseGet(() -> Transformed.of(law, back.inverted()));
  }

  private Optional<Univariate> own(Univariate law) {
    return law.space().upper() == range.upper() ? law.onLink() : Optional.empty();
  }

  /** The log of the number at t. */
  double log(double t) {
    return isLogit() ? -LogSpace.softplus(-t) : t;
  }
}
