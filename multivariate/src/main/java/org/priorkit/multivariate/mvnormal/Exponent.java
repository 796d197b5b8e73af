package org.priorkit.multivariate.mvnormal;

/**
 * The exponent k in det(cov)^(−k / 2). A prior's df is held apart from the whole numbers that rows
 * and dimensions add, so that it loses no digits to them.
 *
 * @param definite whether a positive definite matrix is part of the form's scale
 */
record Exponent(double df, double whole, boolean definite) {
  static Exponent of(double whole) {
    return new Exponent(0, whole, false);
  }

  Exponent plus(Exponent other) {
    return new Exponent(df + other.df, whole + other.whole, definite || other.definite);
  }

  Exponent times(double factor) {
    return new Exponent(df * factor, whole * factor, definite && factor > 0);
  }

  /** k minus a whole number. */
  double minus(int count) {
    return df + (whole - count);
  }
}
