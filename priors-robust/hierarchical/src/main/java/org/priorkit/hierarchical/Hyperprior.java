package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Prior;
import org.priorkit.core.Range;

/**
 * The prior of the hyperparameters, on a rectangle of their coordinates (p, q).
 *
 * @param logDensity its log density, as a function of (u, v)
 * @param first the range of p
 * @param second the range of q
 * @param firstMarks the landmarks of p
 * @param secondMarks the landmarks of q
 * @param secondPowerAtZero the b for which the second hyperparameter's density goes as x^(b − 1) at
 *     0
 * @param isDefault whether it is the population's own, whose posterior is known to be proper from
 *     the data
 */
record Hyperprior(
    DoubleBinaryOperator logDensity,
    Range first,
    Range second,
    List<Landmark> firstMarks,
    List<Landmark> secondMarks,
    double secondPowerAtZero,
    boolean isDefault) {
  /** Beyond exp(±this), a density is continued as the power that it has there. */
  private static final double FAR = 300;

  static Hyperprior defaultOf(Population.Conjugate population) {
    return new Hyperprior(
        population::logDefault, Range.REAL, Range.REAL, List.of(), List.of(), 0, true);
  }

  static Hyperprior of(Population population, Prior<Double> first, Prior<Double> second) {
    Population.Axis p = population.axes().get(0);
    Population.Axis q = population.axes().get(1);
    DoubleUnaryOperator logP = onAxis(first, p);
    DoubleUnaryOperator logQ = onAxis(second, q);
    double power = (logQ.applyAsDouble(-FAR / 2) - logQ.applyAsDouble(-FAR)) / (FAR / 2);
    return new Hyperprior(
        (u, v) -> logP.applyAsDouble(population.p(u, v)) + logQ.applyAsDouble(population.q(u, v)),
        range(first, p),
        range(second, q),
        landmarks(first, p),
        landmarks(second, q),
        Double.isNaN(power) || Range.of(second.space()).lower() > 0
            ? Double.POSITIVE_INFINITY
            : power,
        false);
  }

  private static Range range(Prior<Double> prior, Population.Axis axis) {
    DoubleUnaryOperator inverse = axis.transform().inverse();
    Range own = Range.of(prior.space());
    return new Range(inverse.applyAsDouble(own.lower()), inverse.applyAsDouble(own.upper()));
  }

  private static List<Landmark> landmarks(Prior<Double> prior, Population.Axis axis) {
    var marks = new ArrayList<Landmark>();
    for (Landmark mark : prior.kernel().landmarks()) {
      double center = Math.max(mark.center(), mark.width());
      marks.add(
          axis.power() == 0
              ? mark
              : new Landmark(
                  Math.log(center) / axis.power(), mark.width() / center / axis.power()));
    }
    return marks;
  }

  /** The log density of a hyperparameter's coordinate. */
  private static DoubleUnaryOperator onAxis(Prior<Double> prior, Population.Axis axis) {
    Kernel<Double> kernel = prior.kernel();
    Range range = Range.of(prior.space());
    double logPower = Math.log(axis.power());
    // Rounding may put a point just outside the range.
    DoubleUnaryOperator inside =
        x -> kernel.logValue(Math.max(range.lower(), Math.min(range.upper(), x)));
    if (axis.power() == 0) {
      return inside;
    }
    DoubleUnaryOperator ofLog = log -> inside.applyAsDouble(Math.exp(log)) + log + logPower;
    return coordinate -> {
      double log = axis.power() * coordinate;
      if (Math.abs(log) <= FAR) {
        return ofLog.applyAsDouble(log);
      }
      double edge = ofLog.applyAsDouble(Math.copySign(FAR, log));
      return edge
          + (edge - ofLog.applyAsDouble(Math.copySign(FAR / 2, log)))
              * (Math.abs(log) - FAR)
              / (FAR / 2);
    };
  }
}
