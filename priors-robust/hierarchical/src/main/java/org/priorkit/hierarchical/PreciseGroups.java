package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import org.priorkit.core.Integral;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.core.numeric.Rule;

/**
 * A group's posterior from the whole grid. Where the population is wide against the doubt about its
 * location, that is a mixture over the nodes. Toward complete pooling each node's part is a spike,
 * and their sum would be a comb; so in those slices u is integrated out afresh at each value of the
 * group's parameter.
 */
final class PreciseGroups {
  private final Grid grid;
  private final Population population;
  private final List<Node> wide = new ArrayList<>();
  private final List<Slice> narrow = new ArrayList<>();
  private final Lazy<List<Node>> everyNode;

  PreciseGroups(Grid grid) {
    this.grid = grid;
    this.population = grid.plane.population;
    everyNode = new Lazy<>(this::everyNode);
    for (Slice slice : grid.thinned()) {
      boolean heavy = new Smoothing(grid.plane, slice).isHeavy();
      Optional<Rule> rule =
          slice.weight() < 1e-9
              ? Optional.of(slice.locations())
              : heavy ? Optional.empty() : mixingRule(slice);
      if (rule.isPresent()) {
        wide.addAll(grid.nodes(slice, rule.get(), 1e-13));
      } else {
        narrow.add(slice);
      }
      // Integrating u out of such a slice takes a rule for two far-apart scales, at every point.
      if (heavy
          && population.width(0, slice.v()) > 1e4 * Math.max(1, grid.plane.location.width())) {
        throw new RefusalException(
            "No accurate answer can be had: these data leave both mu and tau with tails too heavy to integrate. Use a normal prior for mu, or a half-normal one for tau.");
      }
    }
  }

  /** The nodes over which a group is a mixture in this slice; empty if u is best integrated out. */
  private Optional<Rule> mixingRule(Slice slice) {
    Rule own = slice.locations();
    boolean resolved = population.resolves(own.mean(), slice.v(), slice.mass().spacing());
    // Integrating u out is slow over a spike, and has two modes where a shape is small.
    if (!resolved && new Smoothing(grid.plane, slice).spikes().isEmpty() && !hasSmallShape(slice)) {
      return Optional.empty();
    }
    Optional<Rule> smooth = Combs.forProbabilities(grid.plane, slice, grid.slices.size());
    // Under a tiny shape, what ripples is a slight kink in a tail of hundreds of powers of ten.
    return smooth.isEmpty()
            && !(population instanceof GaussianPopulation)
            && population.width(own.mean(), slice.v()) > 3
        ? Optional.of(own)
        : smooth;
  }

  private boolean hasSmallShape(Slice slice) {
    Rule rule = slice.locations();
    for (int i = 0; i < rule.size() && population instanceof BetaPopulation; i++) {
      if (rule.weight(i) > 1e-13 && population.width(rule.node(i), slice.v()) > 1) {
        return true;
      }
    }
    return false;
  }

  private List<Node> everyNode() {
    var nodes = new ArrayList<Node>();
    for (Slice slice : grid.everySlice()) {
      Rule rule =
          population instanceof NormalPopulation
              ? slice.locations()
              : Combs.forMoments(grid.plane, slice);
      nodes.addAll(grid.nodes(slice, rule, 1e-18));
    }
    return nodes;
  }

  /** Whether some slices are near complete pooling. */
  boolean hasNarrow() {
    return !narrow.isEmpty();
  }

  /**
   * A distribution with the group's mean and sd. Moments are smooth in u but feel the far tails, so
   * a conjugate group's come from every node of every slice.
   */
  Univariate withMoments(Datum datum, Supplier<Univariate> law) {
    return population instanceof Population.Conjugate family
        ? new Matching(family, datum, everyNode.get()).member()
        : law.get();
  }

  Univariate of(Datum datum) {
    if (!(population instanceof Population.Conjugate)) {
      return tabulated(datum, wide.stream().map(List::of).toList(), narrow);
    }
    var parts = new ArrayList<Univariate>();
    double[] logs = new double[wide.size() + (narrow.isEmpty() ? 0 : 1)];
    for (Node node : wide) {
      logs[parts.size()] = Math.log(node.weight());
      parts.add(population.conditional(datum, node));
    }
    if (!narrow.isEmpty()) {
      logs[parts.size()] = Math.log(narrow.stream().mapToDouble(Slice::weight).sum());
      parts.add(tabulated(datum, List.of(), narrow));
    }
    return Univariate.of(Mixture.ofLogWeights(logs, parts));
  }

  /**
   * The weighted sum of the densities in some cells and over some slices, on the link's scale. Only
   * a linked population has cells here, since a conjugate one's are closed forms.
   */
  Univariate tabulated(Datum datum, List<List<Node>> cells, List<Slice> slices) {
    var parts = new ArrayList<DoubleUnaryOperator>();
    if (population instanceof LinkedPopulation linked) {
      parts.add(linked.logMixture(datum, cells));
    }
    slices.forEach(slice -> parts.add(new Smoothing(grid.plane, slice).logDensity(datum)));
    DoubleUnaryOperator logDensity = LogSpace.sum(parts);
    var marks = new ArrayList<Landmark>();
    Landmark location = grid.plane.location;
    Node central =
        population.node(
            location.center(),
            slices.stream()
                .max(Comparator.comparingDouble(Slice::weight))
                .map(Slice::v)
                .orElse(grid.plane.start),
            1);
    Landmark own =
        new Peak(Range.REAL, t -> population.logShape(datum, t, central), location).landmark();
    marks.add(
        new Landmark(
            own.center(),
            slices.isEmpty() ? own.width() : Math.max(own.width(), location.width())));
    if (!slices.isEmpty()) {
      marks.addAll(new Smoothing(grid.plane, slices.get(0)).spikes());
    }
    Integral<Double> integral =
        Quadrature.integrate(Range.REAL, logDensity, marks, 1e-8 + 4 * grid.plane.noise);
    return Law.tabulated(Univariate.of(integral.distribution()), population.link());
  }
}
