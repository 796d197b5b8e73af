package org.priorkit.univariate.special;

import org.apache.commons.numbers.gamma.Erfcx;

/**
 * Expansions of beta(a, b) about the normal distribution, for large shapes.
 *
 * <p>With n = a + b and s² = ab / n, they describe w = (nx − a) / s in powers of g = (b − a) / (ns)
 * and h = 1 / n. The terms of order k are those in g^(k − 2j) h^j.
 */
final class NormalExpansion {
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
    int order = square + 4 * h < 1e-5 ? 6 : TailTerms.ORDER;
    int next = 0;
    for (int k = 1; k <= order; k++) {
      double coefficient = 0;
      double hPower = k % 2 == 0 ? 1 : g;
      for (int j = 0; j <= k / 2; j++) {
        coefficient = coefficient * square + hPower * TailTerms.COEFFICIENTS[next++];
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

  /**
   * The Cornish–Fisher expansion gives the w that matches the standard normal quantile z as this
   * plus {@link #oddPart}. It is the same for z and −z.
   *
   * @param order 4, 8 or 12
   */
  static double evenPart(double z, double g, double h, int order) {
    double zz = z * z;
    double gg = g * g;
    double sum = QuantileTerms.order1(zz) + QuantileTerms.order3(zz, gg, h);
    sum += order > 4 ? QuantileTerms.order5(zz, gg, h) + QuantileTerms.order7(zz, gg, h) : 0;
    sum += order > 8 ? QuantileTerms.order9(zz, gg, h) + QuantileTerms.order11(zz, gg, h) : 0;
    return g * sum;
  }

  /** The part of w that changes sign with z. */
  static double oddPart(double z, double g, double h, int order) {
    double zz = z * z;
    double gg = g * g;
    double sum = QuantileTerms.order2(zz, gg, h) + QuantileTerms.order4(zz, gg, h);
    sum += order > 4 ? QuantileTerms.order6(zz, gg, h) + QuantileTerms.order8(zz, gg, h) : 0;
    sum += order > 8 ? QuantileTerms.order10(zz, gg, h) + QuantileTerms.order12(zz, gg, h) : 0;
    return z + z * sum;
  }
}
