package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.priorkit.core.Integral;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.numeric.Interpolant;
import org.priorkit.core.numeric.Link;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.core.numeric.Rule;
import org.priorkit.hierarchical.Grid.Slice;

/**
 * A group's posterior from the whole grid. Where the population is wide against the doubt about its
 * location, that is a mixture over the nodes. Toward complete pooling each node's part is a spike,
 * and their sum would be a comb; so in those slices u is integrated out afresh at each value of the
 * group's parameter.
 */
final class PreciseGroups {
  private final Grid grid;
  private final Population population;
  private final List<Node> wide;
  private final List<Slice> narrow = new ArrayList<>();

  PreciseGroups(Grid grid) {
    this.grid = grid;
    this.population = grid.plane.population;
    var broad = new ArrayList<Slice>();
    for (Slice slice : grid.thinned(7, 2)) {
      boolean heavy = isHeavy(slice);
      boolean resolved =
          population.resolves(slice.locations().mean(), slice.v(), slice.mass().spacing())
              && !heavy
              && !isComb(slice);
      (resolved || slice.weight() < 1e-9 ? broad : narrow).add(slice);
      // Integrating u out of such a slice takes a rule for two far-apart scales, at every point.
      if (heavy
          && population.width(0, slice.v()) > 1e4 * Math.max(1, grid.plane.location.width())) {
        throw new RefusalException(
            "No accurate answer can be had: these data leave both mu and tau with tails too heavy to integrate. Use a normal prior for mu, or a half-normal one for tau.");
      }
    }
    wide = grid.nodes(broad, 1e-13);
  }

  /** Whether a normal population's slice has so heavy a tail that its far nodes would be a comb. */
  private boolean isHeavy(Slice slice) {
    if (!(population instanceof LinkedPopulation && slice.mass().spacing() > 0)) {
      return false;
    }
    Rule rule = slice.locations();
    double center = grid.plane.location.center();
    double reach = Math.max(300 * slice.mass().spacing(), 5 * population.width(center, slice.v()));
    double far = 0;
    for (int i = 0; i < rule.size(); i++) {
      far += Math.abs(rule.node(i) - center) > reach ? rule.weight(i) : 0;
    }
    return slice.weight() * far > 1e-11;
  }

  /**
   * Whether a slice has wide shoulders, on which the nodes lie too far apart for the population's
   * width.
   */
  private boolean isComb(Slice slice) {
    Rule rule = slice.locations();
    if (!(population instanceof NormalPopulation && rule.sd() > 5 * slice.mass().spacing())) {
      return false;
    }
    double width = population.width(0, slice.v());
    for (int i = 0; i < rule.size(); i++) {
      double density =
          Math.exp(grid.plane.logDensity(rule.node(i), slice.v()) - slice.mass().log());
      double fineness = width * density / rule.weight(i);
      if (slice.weight() * rule.weight(i) * Math.exp(-8 * fineness * fineness) > 3e-8) {
        return true;
      }
    }
    return false;
  }

  /** Whether some slices are near complete pooling. */
  boolean hasNarrow() {
    return !narrow.isEmpty();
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
    slices.forEach(slice -> parts.add(smoothed(datum, slice)));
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
      marks.addAll(spikes(slices.get(0)));
    }
    Integral<Double> integral =
        Quadrature.integrate(Range.REAL, logDensity, marks, 1e-8 + 4 * grid.plane.noise);
    return Law.tabulated(Univariate.of(integral.distribution()), population.link());
  }

  /** t → the log of the slice's weight × ∫ p(u | v) p(t | u, v, data) du. */
  private DoubleUnaryOperator smoothed(Datum datum, Slice slice) {
    double v = slice.v();
    Rule rule = slice.locations();
    Range range = grid.plane.range(Plane.slice(v)).orElseThrow();
    boolean heavy = isHeavy(slice);
    double center = heavy ? grid.plane.location.center() : rule.mean();
    double sd = heavy ? 3 * slice.mass().spacing() : rule.sd();
    DoubleSummaryStatistics ends =
        IntStream.range(0, rule.size())
            .filter(i -> rule.weight(i) > 1e-17)
            .mapToDouble(rule::node)
            .summaryStatistics();
    double from = ends.getMin();
    double to = ends.getMax();
    double level = Math.log(slice.weight()) - slice.mass().log();
    // Halving could not narrow a heavy tail's range down to its bulk, so it is fitted in asinh.
    var link = new Link(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, center, 16 * sd);
    DoubleUnaryOperator exact =
        u ->
            level
                + grid.plane.logDensity(u, v)
                + population.logScale(datum, population.node(u, v, 1));
    var fit =
        heavy
            ? new Interpolant(
                t -> exact.applyAsDouble(link.x(t)),
                link.t(from),
                link.t(to),
                grid.plane.noise,
                1e-10)
            : new Interpolant(exact, from, to, grid.plane.noise, 1e-10);
    DoubleUnaryOperator rest = heavy ? u -> fit.at(link.t(u)) : fit::at;
    // Beyond the slice's nodes, it goes on as a straight line.
    double fallBelow = fall(rest, from, Math.max(sd, center - from) / 500);
    double fallAbove = fall(rest, to, -Math.max(sd, to - center) / 500);
    double width = population.width(center, v);
    double share = 1 / (1 + Math.pow(width / sd, 2));
    DoubleUnaryOperator extended =
        u ->
            rest.applyAsDouble(Math.max(from, Math.min(to, u)))
                - fallBelow * Math.max(0, from - u)
                - fallAbove * Math.max(0, u - to);
    List<Landmark> spikes =
        spikes(slice).stream().filter(spike -> 4 * spike.width() < Math.min(width, sd)).toList();
    boolean unbounded = range.lower() < from - sd && range.upper() > to + sd;
    return t -> {
      if (unbounded
          && (width < 1e-6 * sd || (heavy && Math.abs(t - center) > 1e4 * (width + sd)))) {
        // The spike acts as a point, and rounding in t − u would spoil its integral.
        Node node = population.node(Math.max(from, Math.min(to, t)), v, 1);
        return extended.applyAsDouble(t) - population.logScale(datum, node);
      }

      DoubleUnaryOperator logValue =
          u -> extended.applyAsDouble(u) + population.logShape(datum, t, population.node(u, v, 1));
      double guess = Math.max(from, Math.min(to, center + share * (t - center)));
      // A heavy tail does not pull the location back as a normal one would.
      guess = heavy && logValue.applyAsDouble(t) > logValue.applyAsDouble(guess) ? t : guess;
      var peak = new Peak(range, logValue, new Landmark(guess, 1.5 * width * Math.sqrt(share)));
      double depth = -peak.rough() - Math.log(sd + Math.abs(t - center));
      // The trapezoid rule could step over a hyperprior that is far narrower than the population.
      Optional<Peak.Mass> spiked =
          spikes.stream().anyMatch(spike -> Math.abs(t - spike.center()) < 9 * width) && depth <= 40
              ? peak.adaptive(spikes, 1e-8)
              : Optional.empty();
      if (spiked.isPresent()) {
        return spiked.get().log();
      }
      return depth > 40
          ? peak.rough()
          : peak.logMassOrRough(Math.min(0.3, 1e-7 * Math.exp(depth / 2)));
    };
  }

  /** The landmarks of a normal population's prior for mu that are far narrower than a slice. */
  private List<Landmark> spikes(Slice slice) {
    double sd = slice.locations().sd();
    return population instanceof GaussianPopulation
        ? grid.plane.prior.firstMarks().stream().filter(mark -> 4 * mark.width() < sd).toList()
        : List.of();
  }

  /** The rate at which a log falls toward an end, from a step inward of it. */
  private static double fall(DoubleUnaryOperator log, double end, double inward) {
    return Math.max(0, log.applyAsDouble(end + inward) - log.applyAsDouble(end)) / Math.abs(inward);
  }
}
