package org.priorkit.analysis.compare;

import org.priorkit.core.check.Require;
import org.priorkit.core.expression.Event;

/**
 * A rule: act if an event's posterior probability passes a threshold.
 *
 * @param event the event
 * @param threshold the probability that it must pass
 */
public record Decision(Event event, double threshold) {
  /** Checks the threshold. */
  public Decision {
    Require.fraction("threshold", threshold);
  }

  /** The rule for an event such as {@code p[B] > p[A]}. */
  public static Decision of(String event, double threshold) {
    return new Decision(Event.parse(event), threshold);
  }

  /**
   * Whether the rule fires at this probability. One that ties with the threshold, up to its
   * accuracy, does not pass it.
   */
  public boolean fires(double probability) {
    // Equal arms give exactly ½, and rounding must not decide such a case.
    return probability > threshold + 1e-8 * Math.min(threshold, 1 - threshold);
  }
}
