package org.priorkit.hierarchical;

import org.priorkit.core.Landmark;
import org.priorkit.core.numeric.Elementary;

/**
 * The mean of one group's likelihood under a normal population, on the logit or log scale, by the
 * trapezoid rule about the integrand's mode. The integrand is log-concave, and analytic within π/2
 * of the real line, so a step of 0.85 sd and at most 0.38 leaves an error near 1e-11.
 */
final class Blur {
  private static final double SMALLEST = 1e-11;
  private static final int MOST_STEPS = 20;
  private static final int MOST_NODES = 250;

  private final boolean logit;
  private final Datum datum;
  private final double precision;

  /** The mode, and its distance from mu. Each keeps digits that the other may lack. */
  private double mode;

  private double offset;

  /** The p or 1 − p at the mode, whichever is less; or the expected count there. */
  private double share;

  private double curvature;

  /** Starts from the mode that a normal likelihood with this peak would give. */
  Blur(boolean logit, Datum datum, Landmark peak, double mu, double tau) {
    this.logit = logit;
    this.datum = datum;
    precision = 1 / (tau * tau);
    double ratio = peak.width() * peak.width() * precision;
    offset = (peak.center() - mu) / (1 + ratio);
    mode = ratio > 1 ? mu + offset : peak.center() - ratio * offset;
  }

  /** Where the likelihood is to be taken for {@link #logFactor}, once that is known. */
  double mode() {
    return mode;
  }

  /**
   * The log of the mean over the likelihood at the mode; NaN if mu is too far out for this rule.
   */
  double logFactor() {
    // So many taus from mu, the slopes of the two factors would cancel to rounding.
    if (!climb() || offset * precision * offset > 1e8) {
      return Double.NaN;
    }
    double step = 1 / Math.sqrt(curvature / (0.85 * 0.85) + 1 / (0.38 * 0.38));
    double mass = step * (1 + side(step) + side(-step));
    return Math.log(mass * Math.sqrt(precision / (2 * Math.PI))) - offset * precision * offset / 2;
  }

  /** Newton's method, to within a small part of an sd. */
  private boolean climb() {
    double y = datum.first();
    double other = datum.second();
    for (int step = 0; step < MOST_STEPS; step++) {
      share = logit ? 1 / (1 + Math.exp(Math.abs(mode))) : other * Math.exp(mode);
      double expected = logit ? (y + other) * share : share;
      double slope = (logit && mode > 0 ? expected - other : y - expected) - offset * precision;
      curvature = (logit ? expected * (1 - share) : expected) + precision;
      double change = slope / curvature;
      if (slope * change < 0.01 && Math.abs(change) < 0.05) {
        return true;
      }
      // Toward the flat side a step falls short. The other way it could pass far over the bend.
      double flat = logit ? Math.abs(mode) : -mode - Math.log(other);
      if (logit ? change * mode <= 0 : change > 0) {
        change = Math.copySign(Math.min(Math.abs(change), Math.max(2, flat / 2)), change);
      }
      mode += change;
      offset += change;
    }
    return false;
  }

  /** The sum of the integrand at the nodes on one side, over its value at the mode. */
  private double side(double step) {
    // Above p = ½ failures take the part of successes, so that large counts do not cancel.
    boolean mirrored = logit && mode > 0;
    double count = mirrored ? datum.second() : datum.first();
    double trials = datum.first() + datum.second();
    double pull = (mirrored ? -offset : offset) * precision;
    double first = Elementary.expm1(step);
    double grown = 0;
    double sum = 0;
    for (int node = 1; node < MOST_NODES; node++) {
      double d = node * step;
      grown += (1 + grown) * first;
      double cost = logit ? trials * Elementary.log1p(share * grown) : share * grown;
      double term = Math.exp(count * d - cost - d * (pull + d * precision / 2));
      sum += term;
      if (term < SMALLEST) {
        return sum;
      }
    }
    return Double.NaN;
  }
}
