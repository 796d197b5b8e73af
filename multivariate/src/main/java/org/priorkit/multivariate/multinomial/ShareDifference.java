package org.priorkit.multivariate.multinomial;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.priorkit.core.Landmark;
import org.priorkit.core.Method;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.BetaPrime;
import org.priorkit.univariate.special.BetaSampler;

/**
 * The difference of the first two shares of a Dirichlet(a, b, rest). Their sum s is beta(a + b,
 * rest), and is independent of their ratio, which is beta prime(a, b). For 0 ≤ d &lt; s, the
 * difference passes d when the ratio passes (s + d) / (s − d).
 */
record ShareDifference(double a, double b, double rest) implements Univariate {
  private ShareDifference reversed() {
    return new ShareDifference(b, a, rest);
  }

  private BetaPrime ratio() {
    return BetaPrime.of(a, b, 1);
  }

  @Override
  public Range space() {
    return new Range(-1, 1);
  }

  @Override
  public double cdf(double d) {
    return d < 0 ? reversed().tail(-d, true) : tail(d, false);
  }

  @Override
  public double probabilityAbove(double d) {
    return d < 0 ? reversed().tail(-d, false) : tail(d, true);
  }

  private double tail(double d, boolean upper) {
    if (d >= 1) {
      return upper ? 0 : 1;
    }
    BetaPrime ratio = ratio();
    DoubleUnaryOperator beyond = upper ? ratio::probabilityAbove : ratio::cdf;
    if (d == 0 || rest == 0) {
      return beyond.applyAsDouble((1 + d) / (1 - d));
    }
    double outOfReach = upper ? 0 : Beta.of(a + b, rest).cdf(d);
    return Math.min(
        1, outOfReach + overSums(d, z -> Math.log(beyond.applyAsDouble(threshold(d, z)))));
  }

  @Override
  public double logDensity(double d) {
    if (d < 0) {
      return reversed().logDensity(-d);
    }
    if (d > 1 || (d == 1 && rest > 0)) {
      boolean infinite = d == 1 && b + rest < 1;
      return infinite ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
    }
    if (rest == 0) {
      return Beta.of(b, a).logDensity((1 - d) / 2) - Math.log(2);
    }
    if (d == 0) {
      // The mean of 1 / s scales the density of the split.
      return a + b > 1
          ? Beta.of(a, b).logDensity(0.5) + Math.log((a + b + rest - 1) / (a + b - 1) / 2)
          : Double.POSITIVE_INFINITY;
    }
    BetaPrime ratio = ratio();
    // The threshold rises with d at the rate 2s / (s − d)².
    double slopeFactor = 2 / ((1 - d) * (1 - d));
    return Math.log(
        slopeFactor
            * overSums(
                d,
                z ->
                    ratio.logDensity(threshold(d, z))
                        + Elementary.log1p(d / z)
                        + Elementary.log1p(1 / z)));
  }

  /** (s + d) / (s − d), where s = (d + z) / (1 + z). */
  private static double threshold(double d, double z) {
    return (2 * d / z + 1 + d) / (1 - d);
  }

  /**
   * Integrates a figure over the sums s = (d + z) / (1 + z) above d. In z, both ends keep their
   * digits, and the odds of s are (d + z) / (1 − d).
   */
  private double overSums(double d, DoubleUnaryOperator logFigure) {
    BetaPrime odds = BetaPrime.of(a + b, rest, 1 - d);
    var marks = new ArrayList<Landmark>();
    Landmark sum = odds.landmarks().get(0);
    marks.add(new Landmark(sum.center() - d, sum.width()));
    Landmark split = ratio().landmarks().get(0);
    double z = 2 * d / (split.center() * (1 - d) - (1 + d));
    if (z > 0) {
      marks.add(new Landmark(z, Math.min(z, split.width() * (1 - d) * z * z / (2 * d))));
    }
    marks.add(new Landmark(d, d));
    return Quadrature.mass(
        Range.POSITIVE, x -> odds.logDensity(d + x) + logFigure.applyAsDouble(x), marks);
  }

  @Override
  public OptionalDouble mean() {
    return OptionalDouble.of((a - b) / (a + b + rest));
  }

  @Override
  public OptionalDouble sd() {
    double total = a + b + rest;
    return OptionalDouble.of(Math.sqrt((4 * a * b + (a + b) * rest) / (total + 1)) / total);
  }

  @Override
  public List<Landmark> landmarks() {
    return List.of(new Landmark(mean().orElseThrow(), sd().orElseThrow()));
  }

  @Override
  public double draw(RandomGenerator random) {
    return (rest == 0 ? 1 : new BetaSampler(a + b, rest).draw(random))
        * (2 * new BetaSampler(a, b).draw(random) - 1);
  }

  @Override
  public Method method() {
    return rest == 0 ? Method.CLOSED_FORM : Method.QUADRATURE;
  }
}
