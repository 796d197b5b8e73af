package org.priorkit.analysis.design;

import org.priorkit.core.Univariate;

/** What an arm's parameter is supposed to be: a number, or a distribution of beliefs about it. */
public sealed interface Truth {
  /** A fixed value. The chance of success is then a false-positive rate, or a power. */
  static Truth of(double value) {
    return new Fixed(value);
  }

  /** A distribution. The chance of success is then averaged over it. */
  static Truth of(Univariate belief) {
    return new Uncertain(belief);
  }

  /**
   * A fixed value.
   *
   * @param value the value
   */
  record Fixed(double value) implements Truth {}

  /**
   * A distribution of values.
   *
   * @param belief the distribution
   */
  record Uncertain(Univariate belief) implements Truth {}
}
