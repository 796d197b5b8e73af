package org.priorkit.analysis.elicit;

import org.priorkit.core.check.Require;

/**
 * A belief: the parameter is below this value with this probability.
 *
 * @param p the probability
 * @param value the value
 */
public record Quantile(double p, double value) {
  /** Checks the probability. */
  public Quantile {
    Require.fraction("a quantile's probability", p);
  }
}
