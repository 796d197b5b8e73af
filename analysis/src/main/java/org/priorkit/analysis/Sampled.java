package org.priorkit.analysis;

import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.priorkit.core.Empirical;
import org.priorkit.core.GroupPosterior.Moments;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Univariate;
import org.priorkit.core.expression.Term.Operator;
import org.priorkit.core.numeric.Elementary;

/** Contrasts from seeded draws, for parameters whose joint law gives nothing better. */
final class Sampled {
  static final int DRAWS = 200_000;

  private Sampled() {}

  static RandomGenerator seeded() {
    return new SplittableRandom(1);
  }

  static Univariate contrast(
      Univariate x,
      Operator operator,
      Univariate y,
      int count,
      Function<RandomGenerator, double[]> pair) {
    RandomGenerator random = seeded();
    double[] draws = new double[count];
    for (int i = 0; i < count; i++) {
      double[] both = pair.apply(random);
      draws[i] = operator == Operator.RATIO ? both[0] / both[1] : both[0] - both[1];
    }
    return Empirical.withMoments(
        Contrast.range(x.space(), operator, y.space()), draws, moments(x, operator, y));
  }

  /**
   * How many moments surely exist, whatever the dependence. For a ratio that is by Hölder's
   * inequality.
   */
  static int moments(Univariate x, Operator operator, Univariate y) {
    if (operator == Operator.DIFFERENCE) {
      return Math.min(Moments.of(x).order(), Moments.of(y).order());
    }
    boolean bounded = Double.isFinite(x.space().upper() - x.space().lower());
    int order = 0;
    while (order < 2
        && y.space().lower() >= 0
        && y.draws().isEmpty()
        && (bounded
            ? hasMoment(y, -(order + 1))
            : hasMoment(x, 2 * (order + 1)) && hasMoment(y, -2 * (order + 1)))) {
      order++;
    }
    return order;
  }

  private static boolean hasMoment(Univariate law, int power) {
    if (law.draws().isPresent() || (power > 0 && law.sd().isEmpty())) {
      return power == 2 && law.sd().isPresent();
    }
    DoubleUnaryOperator logPower = at -> power * Math.log(power > 0 ? Elementary.hypot(1, at) : at);
    OptionalDouble log =
        Quadrature.logMass(
            law.space(), at -> law.logDensity(at) + logPower.applyAsDouble(at), law.landmarks());
    return log.isPresent() && Double.isFinite(Math.exp(log.getAsDouble()));
  }
}
