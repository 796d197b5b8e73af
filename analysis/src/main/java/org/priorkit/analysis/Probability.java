package org.priorkit.analysis;

import org.priorkit.core.Method;
import org.priorkit.core.Univariate;

/**
 * A probability and how it was had.
 *
 * @param value the probability
 * @param method how it was had
 * @param error its standard error; 0 unless it comes from draws
 */
public record Probability(double value, Method method, double error) {
  /** The probability that a number lies above a bound, or else below it. */
  static Probability of(Univariate law, boolean above, double bound) {
    double value = above ? law.probabilityAbove(bound) : law.probabilityBelow(bound);
    return new Probability(value, law.method(), law.probabilityError(value));
  }
}
