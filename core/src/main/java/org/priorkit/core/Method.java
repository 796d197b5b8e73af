package org.priorkit.core;

/** How an answer was had, from the most exact to the least. */
public enum Method {
  /** By formula. */
  CLOSED_FORM("closed form"),
  /** By adaptive numerical integration. */
  QUADRATURE("quadrature"),
  /** From seeded draws. */
  MONTE_CARLO("monte carlo");

  private final String text;

  Method(String text) {
    this.text = text;
  }

  /** The method of an answer that needs both this one and the other. */
  public Method and(Method other) {
    return compareTo(other) < 0 ? other : this;
  }

  /** The standard error of a probability that is the share p of so many draws. It is never 0. */
  public static double standardError(double p, int draws) {
    return Math.sqrt((p * (1 - p) + 1.0 / draws) / draws);
  }

  @Override
  public String toString() {
    return text;
  }
}
