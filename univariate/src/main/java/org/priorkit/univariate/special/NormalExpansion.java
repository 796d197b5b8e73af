package org.priorkit.univariate.special;

import org.apache.commons.numbers.gamma.Erfcx;

/**
 * Expansions of beta(a, b) about the normal distribution, for large shapes.
 *
 * <p>With n = a + b and s² = ab / n, they describe w = (nx − a) / s in powers of g = (b − a) / (ns)
 * and h = 1 / n. The terms of order k are those in g^(k − 2j) h^j.
 */
final class NormalExpansion {
  static final int QUANTILE_ORDER = 12;
  private static final int TAIL_ORDER = 14;

  private NormalExpansion() {}

  /**
   * The uniform expansion of the upper tail, after Temme. With ζ the signed root of twice the
   * deviance, the tail is proportional to ∫ e^(−ζ²/2) (ζ / w) dζ, and the power series of ζ / w is
   * integrated term by term.
   *
   * @return the integral from ζ to infinity, divided by e^(−ζ²/2)
   */
  static double tailOverKernel(double zeta, double g, double h) {
    double previous = Math.sqrt(Math.PI / 2) * Erfcx.value(zeta * Math.sqrt(0.5));
    double moment = 1; // ∫ e^(−ζ²/2) ζ^k dζ, likewise divided
    double power = 1;
    double sum = previous;
    double square = g * g;
    int order = square + 4 * h < 1e-5 ? 6 : TAIL_ORDER;
    int next = 0;
    for (int k = 1; k <= order; k++) {
      double coefficient = 0;
      double hPower = k % 2 == 0 ? 1 : g;
      for (int j = 0; j <= k / 2; j++) {
        coefficient = coefficient * square + hPower * Coefficients.TAIL[next++];
        hPower *= h;
      }
      sum += coefficient * moment;
      power *= zeta;
      double following = power + k * previous;
      previous = moment;
      moment = following;
    }
    return sum;
  }

  /** The Cornish–Fisher expansion: the w that matches the standard normal quantile z. */
  static double quantile(double z, double g, double h, int order) {
    double sum = 0;
    int next = 0;
    for (int k = 1; k <= order; k++) {
      int length = (k + 3) / 2;
      double term = 0;
      double hPower = k % 2 == 0 ? z : g;
      for (int j = 0; j <= k / 2; j++) {
        term = term * (g * g) + hPower * polynomial(z * z, next, length);
        hPower *= h;
        next += length;
      }
      sum += term;
    }
    return z + sum;
  }

  private static double polynomial(double square, int from, int length) {
    double value = 0;
    for (int i = 0; i < length; i++) {
      value = value * square + Coefficients.QUANTILE[from + i];
    }
    return value;
  }
}
