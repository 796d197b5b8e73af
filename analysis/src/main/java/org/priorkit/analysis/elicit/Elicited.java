package org.priorkit.analysis.elicit;

import org.priorkit.core.Univariate;

/**
 * A prior that was built from beliefs or from another distribution.
 *
 * @param expression its expression
 * @param distribution the prior itself
 * @param error the largest gap between its distribution function and what was asked for; 0 if it is
 *     exact
 */
public record Elicited(String expression, Univariate distribution, double error) {
  @Override
  public String toString() {
    return expression;
  }
}
