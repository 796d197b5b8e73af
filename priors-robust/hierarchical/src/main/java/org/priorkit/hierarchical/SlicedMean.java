package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.priorkit.core.Mixture;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Rule;

/**
 * The posterior of the population's mean as a mixture over slices, for a mean that is costly to
 * hold fixed.
 */
final class SlicedMean {
  /** A tail in v is long if it gets this far, where tau is 3e6. */
  private static final double LONG_TAIL = 30;

  private SlicedMean() {}

  /**
   * The mixture, if it is smooth. Where tau's tail is long, sections would be lost in rounding out
   * there, so finer slices are tried too.
   */
  static Optional<Univariate> of(Grid grid, Supplier<Univariate> dispersion) {
    Plane plane = grid.plane;
    if (plane.population.costlyMean(plane.start).isEmpty()) {
      return Optional.empty();
    }
    var dispersions = new TreeMap<Double, Double>();
    grid.thinned().forEach(slice -> dispersions.merge(slice.v(), slice.weight(), Double::sum));
    Optional<Univariate> mean = over(plane, dispersions);
    if (mean.isPresent() || dispersions.lastKey() < LONG_TAIL) {
      return mean;
    }
    Rule finer = Quadrature.discretize(dispersion.get());
    dispersions.clear();
    for (int i = 0; i < finer.size(); i++) {
      dispersions.merge(finer.node(i), finer.weight(i), Double::sum);
    }
    return over(plane, dispersions);
  }

  /**
   * The mixture over these values of v, with their weights, if neighbours overlap so much that it
   * is smooth.
   */
  private static Optional<Univariate> over(Plane plane, SortedMap<Double, Double> weights) {
    var parts = new ArrayList<Univariate>();
    double[] logs = new double[weights.size()];
    for (Map.Entry<Double, Double> slice : weights.entrySet()) {
      double v = slice.getKey();
      if (slice.getValue() > 1e-12) {
        Univariate part =
            Transformed.of(plane.locationGiven(v), plane.population.costlyMean(v).orElseThrow());
        if (!parts.isEmpty()
            && slice.getValue() > 1e-7
            && Math.abs(part.cdf(parts.get(parts.size() - 1).median()) - 0.5) > 0.33) {
          return Optional.empty();
        }
        logs[parts.size()] = Math.log(slice.getValue());
        parts.add(part);
      }
    }
    return Optional.of(
        Univariate.of(Mixture.ofLogWeights(Arrays.copyOf(logs, parts.size()), parts)));
  }
}
