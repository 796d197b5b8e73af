package org.priorkit.analysis.elicit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.fitting.leastsquares.LeastSquaresBuilder;
import org.apache.commons.math3.fitting.leastsquares.LevenbergMarquardtOptimizer;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.univariate.BrentOptimizer;
import org.apache.commons.math3.optim.univariate.SearchInterval;
import org.apache.commons.math3.optim.univariate.UnivariateObjectiveFunction;

/** Commons Math's solvers, set up so that they need no starting guess. */
final class Solvers {
  private static final int MOST_EVALUATIONS = 2000;

  private Solvers() {}

  /** The root of a rising function between two limits; the nearer limit if it has none there. */
  static double root(DoubleUnaryOperator rising, double lowest, double highest) {
    DoubleUnaryOperator bounded = x -> Math.max(-1e3, Math.min(1e3, rising.applyAsDouble(x)));
    if (bounded.applyAsDouble(lowest) >= 0) {
      return lowest;
    }
    return bounded.applyAsDouble(highest) <= 0
        ? highest
        : new BrentSolver(4e-16, 1e-16, 0)
            .solve(MOST_EVALUATIONS, bounded::applyAsDouble, lowest, highest);
  }

  /**
   * Where a function is greatest, found by a scan and then refined; empty if that is at the edge of
   * where it is finite.
   */
  static OptionalDouble peak(DoubleUnaryOperator f, double lowest, double highest, int steps) {
    double step = (highest - lowest) / steps;
    double[] values =
        IntStream.rangeClosed(0, steps)
            .mapToDouble(i -> f.applyAsDouble(lowest + i * step))
            .toArray();
    int best =
        IntStream.rangeClosed(0, steps)
            .boxed()
            .max(Comparator.comparingDouble(i -> values[i]))
            .orElseThrow();
    if (best == 0 || best == steps || !Double.isFinite(values[best - 1] + values[best + 1])) {
      return OptionalDouble.empty();
    }
    double start = lowest + best * step;
    return OptionalDouble.of(
        new BrentOptimizer(1e-9, 1e-9)
            .optimize(
                new MaxEval(MOST_EVALUATIONS),
                new UnivariateObjectiveFunction(f::applyAsDouble),
                GoalType.MAXIMIZE,
                new SearchInterval(start - step, start + step, start))
            .getPoint());
  }

  /**
   * The parameters, near 0, with the least sum of squared residuals, by Levenberg and Marquardt's
   * method.
   *
   * @param tolerance the relative gain below which the search stops
   */
  static double[] leastSquares(
      Function<double[], double[]> residuals, int parameters, double tolerance) {
    double[] best = new double[parameters];
    double[] least = {Double.POSITIVE_INFINITY};
    var problem =
        new LeastSquaresBuilder()
            .start(best.clone())
            .target(new double[residuals.apply(best).length])
            .model(
                point -> {
                  double[] values = residuals.apply(point);
                  double squares = Arrays.stream(values).map(x -> x * x).sum();
                  if (squares < least[0]) {
                    least[0] = squares;
                    System.arraycopy(point, 0, best, 0, parameters);
                  }
                  return values;
                },
                point -> jacobian(residuals, point))
            .lazyEvaluation(false)
            .maxIterations(100)
            .maxEvaluations(MOST_EVALUATIONS)
            .build();
    try {
      new LevenbergMarquardtOptimizer()
          .withInitialStepBoundFactor(0.3)
          .withCostRelativeTolerance(tolerance)
          .optimize(problem);
      return best;
    } catch (MathIllegalStateException stalled) {
      // Callers measure the misfit themselves, so the best point so far is still of use.
      return best;
    }
  }

  private static double[][] jacobian(Function<double[], double[]> residuals, double[] point) {
    double step = 1e-7;
    double[] here = residuals.apply(point);
    double[][] slopes = new double[here.length][point.length];
    for (int j = 0; j < point.length; j++) {
      double[] moved = point.clone();
      moved[j] += step;
      double[] there = residuals.apply(moved);
      for (int i = 0; i < here.length; i++) {
        slopes[i][j] = (there[i] - here[i]) / step;
      }
    }
    return slopes;
  }
}
