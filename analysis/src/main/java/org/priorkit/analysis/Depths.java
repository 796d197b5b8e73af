package org.priorkit.analysis;

import java.util.List;
import java.util.OptionalDouble;
import org.priorkit.core.Landmark;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;

/**
 * Which of several positive numbers is least, below an edge so near 0 that each distribution
 * function is a power: F(x) = F(edge) (x / edge)^a. With tiny shapes most of that mass lies below
 * the smallest double, so the integral runs over w = F(x) / F(edge) instead of x.
 */
final class Depths {
  private Depths() {}

  private static double power(Univariate law, double x) {
    return Math.exp(Math.log(x) + law.logDensity(x) - Math.log(law.cdf(x)));
  }

  /** P(x is below the edge and the least of all); empty unless it matters, and the powers hold. */
  static OptionalDouble least(Univariate x, List<Univariate> others, double edge) {
    List<Univariate> deep = others.stream().filter(law -> law.cdf(edge) > 1e-17).toList();
    if (!(x.cdf(edge) > 1e-12)
        || !isPower(x, edge)
        || !deep.stream().allMatch(law -> isPower(law, edge))) {
      return OptionalDouble.empty();
    }
    double[] masses = deep.stream().mapToDouble(law -> law.cdf(edge)).toArray();
    double[] powers = deep.stream().mapToDouble(law -> power(law, edge) / power(x, edge)).toArray();
    double share =
        Quadrature.mass(
            new Range(0, 1),
            w -> {
              double sum = 0;
              for (int i = 0; i < masses.length; i++) {
                sum += Elementary.log1p(-masses[i] * Math.pow(w, powers[i]));
              }
              return sum;
            },
            List.of(new Landmark(0.5, 0.25)));
    return OptionalDouble.of(x.cdf(edge) * share);
  }

  private static boolean isPower(Univariate law, double edge) {
    return Math.abs(power(law, 1e-50 * edge) / power(law, edge) - 1) < 1e-10;
  }
}
