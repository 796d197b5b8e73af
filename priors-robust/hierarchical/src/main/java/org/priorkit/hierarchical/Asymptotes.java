package org.priorkit.hierarchical;

import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** How the hyperparameters' density, times exp(tilt), goes on far from its bulk. */
record Asymptotes(Plane plane, DoubleBinaryOperator tilt) {
  /** Whether v lies beyond the two slices that are measured on its side. */
  boolean covers(double v) {
    double side = Math.signum(v - plane.start);
    return side * (v - origin(side)) > 1.1 * plane.population.asymptote();
  }

  /** A rate's exp(tau²) shows only once tau is well above 1, however small its bulk is. */
  private double origin(double side) {
    return plane.population instanceof LinkedPopulation && side > 0
        ? Math.max(0, plane.start)
        : plane.start;
  }

  /** The logs of the slices far out on one side, as a straight line through two of them. */
  DoubleUnaryOperator logSlices(double side) {
    double distance = side * plane.population.asymptote();
    double[] at = {origin(side) + distance, origin(side) + 1.1 * distance};
    double[] logs = new double[2];
    for (int i = 0; i < 2; i++) {
      double v = at[i];
      logs[i] =
          plane
              .range(v)
              .map(range -> new Peak(range, plane.tilted(v, tilt), plane.location))
              .filter(Peak::isFound)
              .map(Peak::rough)
              .orElse(Double.NaN);
    }
    // Laplace's approximation settles a tail this steep, whose integrals are mostly rounding.
    if (!(Math.abs(logs[1] - logs[0]) > 1000)) {
      Arrays.setAll(logs, i -> plane.slice(at[i], tilt, true).log());
    }
    // Between two cliffs, the search for a peak gives up at a height that shows no trend.
    if (Math.max(logs[0], logs[1]) < -1e20) {
      return v -> Double.NEGATIVE_INFINITY;
    }
    // A normal population's are straight only once the prior for tau is taken out.
    DoubleUnaryOperator own =
        v -> plane.prior.logDensity().applyAsDouble(plane.location.center(), v);
    double[] rest = {logs[0] - own.applyAsDouble(at[0]), logs[1] - own.applyAsDouble(at[1])};
    boolean apart =
        plane.population instanceof GaussianPopulation && Math.abs(rest[1] - rest[0]) < 1000;
    double[] line = apart ? rest : logs;
    return v ->
        line[1] == Double.NEGATIVE_INFINITY
            ? line[1]
            : line[0]
                + (line[1] - line[0]) * (v - at[0]) / (at[1] - at[0])
                + (apart ? own.applyAsDouble(v) : 0);
  }

  /**
   * Whether ∫∫ density × exp(tilt) is finite, judged by how its slices fall far out on both sides.
   */
  boolean converges() {
    for (int side = -1; side <= 1; side += 2) {
      DoubleUnaryOperator far = logSlices(side);
      double outer =
          far.applyAsDouble(plane.start + side * (400 + 0.1 * plane.population.asymptote()));
      if (outer > Double.NEGATIVE_INFINITY
          && !(outer < far.applyAsDouble(plane.start + side * 400) - 1e-3)) {
        return false;
      }
    }
    return !isLevel(-1)
        && !isLevel(1)
        && plane.slice(plane.start, tilt, true).log() < Double.POSITIVE_INFINITY;
  }

  /**
   * Whether a tail in u is level, as for the mean of a half-Cauchy. Quadrature could not tell that
   * from rounding.
   */
  private boolean isLevel(int side) {
    double near = plane.location.center() + side * 400 * Math.max(1, plane.location.width());
    double far = 2 * near - plane.location.center();
    double fall =
        plane.logDensity(near, plane.start)
            + tilt.applyAsDouble(near, plane.start)
            - plane.logDensity(far, plane.start)
            - tilt.applyAsDouble(far, plane.start);
    return Math.abs(fall) < 1e-6 && plane.range(plane.start).orElseThrow().includes(far);
  }
}
