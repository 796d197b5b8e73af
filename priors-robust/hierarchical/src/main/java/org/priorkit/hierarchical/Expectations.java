package org.priorkit.hierarchical;

import java.util.HashMap;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleFunction;
import org.priorkit.core.GroupPosterior.Moments;
import org.priorkit.core.Landmark;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.core.numeric.Rule;

/**
 * Posterior moments of functions of the hyperparameters. Any finite grid would give a number, so
 * the far tails first decide whether each exists.
 */
final class Expectations {
  private final Grid grid;
  private final Plane tails;
  private final List<Node> nodes;

  /** The second plane need only have the same tails as the grid's. */
  Expectations(Grid grid, Plane tails) {
    this.grid = grid;
    this.tails = tails;
    this.nodes = grid.nodes(Slice.rising(grid.slices), 0.0);
  }

  /**
   * E[exp(tilt)], which is finite. The grid serves unless its outermost nodes still count, or its
   * odd and even slices differ.
   */
  private double mean(DoubleBinaryOperator tilt) {
    double sum = 0;
    double outermost = 0;
    double alternating = 0;
    double slice = Double.NaN;
    for (Node node : nodes) {
      double term = node.weight() * Math.exp(tilt.applyAsDouble(node.u(), node.v()));
      sum += term;
      outermost += node.weight() < 1e-12 ? term : 0;
      alternating = (node.v() == slice ? alternating : -alternating) + term;
      slice = node.v();
    }
    if (grid.deep && outermost < 2e-8 * sum && Math.abs(alternating) < 3e-4 * sum) {
      return sum;
    }
    // The plane skimps on slices far below its own peak, so the tilt must have no unit.
    double unit = tilt.applyAsDouble(grid.plane.location.center(), grid.plane.start);
    double log =
        grid.plane
            .whole((u, v) -> tilt.applyAsDouble(u, v) - unit, 1, List.of(), (v, mass) -> {})
            .log();
    return Math.exp(log + unit - grid.logMass);
  }

  /**
   * The moments of a positive number.
   *
   * @param logMean the log of its mean given the hyperparameters
   * @param logSd the log of its sd given them
   * @param most the highest order that may exist
   */
  Moments positive(
      DoubleBinaryOperator logMean, DoubleBinaryOperator logSd, int most, boolean bounded) {
    DoubleBinaryOperator logSquare =
        (u, v) -> LogSpace.sum(2 * logMean.applyAsDouble(u, v), 2 * logSd.applyAsDouble(u, v));
    boolean hasSd = bounded || (most > 1 && tails.converges(logSquare));
    if (!hasSd && (most < 1 || !tails.converges(logMean))) {
      return Moments.NONE;
    }
    double mean = mean(logMean);
    if (!hasSd) {
      return new Moments(OptionalDouble.of(mean), OptionalDouble.empty());
    }
    // A constant of about the variance's size keeps the integrand away from 0.
    double center = Math.log(mean);
    double lift =
        Math.min(0.1, typical((u, v) -> Math.pow(logMean.applyAsDouble(u, v) - center, 2)));
    double variance =
        mean(
                (u, v) -> {
                  double gap = logMean.applyAsDouble(u, v) - center;
                  return LogSpace.sum(
                      gap > 40
                          ? 2 * gap
                          : Math.log(Elementary.expm1(gap) * Elementary.expm1(gap) + lift),
                      2 * (logSd.applyAsDouble(u, v) - center));
                })
            - lift;
    return new Moments(OptionalDouble.of(mean), OptionalDouble.of(mean * Math.sqrt(variance)));
  }

  /**
   * The moments of a number whose mean given the hyperparameters is u.
   *
   * @param logSd the log of its sd given them, which is free of u
   * @param light whether u has normal tails at each v
   */
  Moments real(DoubleBinaryOperator logSd, boolean light) {
    double center = grid.plane.location.center();
    double unit = grid.plane.location.width();
    DoubleBinaryOperator spread =
        (u, v) -> Elementary.hypot(unit, Math.exp(logSd.applyAsDouble(u, v)));
    DoubleBinaryOperator logSize =
        (u, v) -> Math.log(Elementary.hypot(u - center, spread.applyAsDouble(u, v)));
    boolean hasSd = tails.converges((u, v) -> 2 * logSize.applyAsDouble(u, v));
    if (!hasSd && !tails.converges(logSize)) {
      return Moments.NONE;
    }
    // In a slice far wider than the unit, that size has a kink. So if it can, each slice's mean and
    // sd stand in for u.
    DoubleFunction<Landmark> slice = sliceMoments();
    DoubleBinaryOperator gap = (u, v) -> (light ? slice.apply(v).center() : u) - center;
    DoubleBinaryOperator size =
        (u, v) ->
            Elementary.hypot(
                Elementary.hypot(gap.applyAsDouble(u, v), light ? slice.apply(v).width() : 0),
                spread.applyAsDouble(u, v));
    // Only positive functions are integrated, so the signed one rides on top of its own size.
    double shift =
        2
            * (mean((u, v) -> Math.log(size.applyAsDouble(u, v) + gap.applyAsDouble(u, v) / 2))
                - mean((u, v) -> Math.log(size.applyAsDouble(u, v))));
    return new Moments(
        OptionalDouble.of(center + shift),
        hasSd
            ? OptionalDouble.of(
                Math.sqrt(
                    mean((u, v) -> 2 * Math.log(size.applyAsDouble(u, v)))
                        - unit * unit
                        - shift * shift))
            : OptionalDouble.empty());
  }

  /** v → the mean and sd of u there. */
  private DoubleFunction<Landmark> sliceMoments() {
    var known = new HashMap<Double, Landmark>();
    var masses = new HashMap<Double, Peak.Mass>();
    grid.slices.forEach(slice -> masses.put(slice.v(), slice.mass()));
    return v ->
        known.computeIfAbsent(
            v,
            at ->
                moments(
                    at,
                    masses.computeIfAbsent(at, same -> grid.plane.slice(at, Plane.NO_TILT, true))));
  }

  /** A slice with wide shoulders has too few nodes on them for its moments. */
  private Landmark moments(double v, Peak.Mass slice) {
    Rule rule = slice.rule().get();
    if (rule.sd() > 1.7 * slice.spacing() && slice.spacing() > 0) {
      rule =
          grid.plane
              .peak(v, grid.plane.location)
              .flatMap(peak -> peak.adaptive(grid.plane.landmarks(v), 1e-10 + grid.plane.noise))
              .map(mass -> mass.rule().get())
              .orElse(rule);
    }
    return new Landmark(rule.mean(), rule.sd());
  }

  /** The mean of a function over the nodes that carry the bulk of the weight. */
  double typical(DoubleBinaryOperator function) {
    double sum = 0;
    double total = 0;
    for (Node node : nodes) {
      if (node.weight() * nodes.size() > 0.3) {
        sum += node.weight() * function.applyAsDouble(node.u(), node.v());
        total += node.weight();
      }
    }
    return sum / total;
  }
}
