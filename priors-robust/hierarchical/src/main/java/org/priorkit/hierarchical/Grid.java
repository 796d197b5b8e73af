package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.Rule;
import org.priorkit.hierarchical.Peak.Mass;

/** The posterior of the hyperparameters as weighted nodes: slices in v, each with its rule in u. */
final class Grid {
  static final DoubleBinaryOperator NO_TILT = (u, v) -> 0;

  /** Two rules in v agree if their means of a function of u differ by less than this. */
  private static final double AGREEMENT = 2e-8;

  /** One value of v, its weight, and the posterior of u there. */
  record Slice(double v, double weight, Mass mass, Rule locations) {}

  final Plane plane;
  final double logMass;

  /**
   * Fine enough for any smooth function of the hyperparameters, but for those that grow in the
   * tails.
   */
  final List<Slice> slices;

  /** Whether the slices reach as deep into the tails as the trapezoid rule goes. */
  final boolean deep;

  private final Rule dispersions;
  private final Reductions reductions;
  private final Map<Integer, List<Slice>> bySize = new ConcurrentHashMap<>();

  Grid(Plane plane) {
    this.plane = plane;
    var seen = new HashMap<Double, Mass>();
    Mass whole = plane.whole(NO_TILT, seen::put);
    logMass = whole.log();
    dispersions = whole.rule().get();
    reductions = new Reductions(dispersions, plane.start);
    deep = seen.containsKey(dispersions.node(dispersions.size() / 2)) && dispersions.size() < 250;
    slices = deep ? slices(dispersions, seen) : cutDown();
  }

  /**
   * A rule from adaptive quadrature has hundreds of nodes. Gauss rules grow until two of them
   * agree.
   */
  private List<Slice> cutDown() {
    List<Slice> smaller = slices(reductions.gauss(32), Map.of());
    Rule unit = Collections.max(smaller, Comparator.comparingDouble(Slice::weight)).locations();
    for (int count = 48; count < 120; count += count / 2) {
      Rule rule = reductions.gauss(count);
      List<Slice> larger = slices(rule, Map.of());
      if (Math.abs(tilt(larger, unit) - tilt(smaller, unit)) < AGREEMENT
          && reductions.resolves(rule)) {
        return larger;
      }
      smaller = larger;
    }
    List<Slice> all = slices(dispersions, Map.of());
    List<Slice> fewer = slices(reductions.stretchByStretch(), Map.of());
    return Math.abs(tilt(fewer, unit) - tilt(all, unit)) < AGREEMENT ? fewer : all;
  }

  /** The slices of the Gauss rule in v with so many nodes. */
  List<Slice> slices(int count) {
    return 3 * count > 2 * dispersions.size()
        ? slices
        : bySize.computeIfAbsent(count, size -> slices(reductions.gauss(size), Map.of()));
  }

  private List<Slice> slices(Rule rule, Map<Double, Mass> known) {
    var result = new ArrayList<Slice>();
    for (int i = 0; i < rule.size(); i++) {
      if (rule.weight(i) > 1e-16 && Double.isFinite(rule.node(i))) {
        result.add(slice(rule.node(i), rule.weight(i), known.get(rule.node(i))));
      }
    }
    return result;
  }

  Slice slice(double v, double weight, @Nullable Mass known) {
    Mass mass = known == null ? plane.slice(v, NO_TILT, false) : known;
    return new Slice(v, weight, mass, mass.rule().get());
  }

  /** The Gauss rule in u, taken on a scale on which a heavy tail has moments. */
  Rule reduced(Rule locations, int count) {
    double center = locations.mean();
    double scale = 8 * Math.min(locations.sd(), 30 * plane.location.width());
    return !(scale > 0)
        ? locations
        : locations
            .map(
                u ->
                    Math.copySign(
                        Math.log(
                            Math.abs(u - center) / scale
                                + Elementary.hypot(1, (u - center) / scale)),
                        u - center))
            .gauss(count)
            .map(z -> center + scale * Elementary.sinh(z));
  }

  /** The nodes of one slice under a rule in u, without those of no weight. */
  List<Node> nodes(Slice slice, Rule locations, double least) {
    var nodes = new ArrayList<Node>(locations.size());
    for (int i = 0; i < locations.size(); i++) {
      double weight = slice.weight() * locations.weight(i);
      if (weight > least) {
        nodes.add(plane.population.node(locations.node(i), slice.v(), weight));
      }
    }
    return nodes;
  }

  /** Every node of these slices. */
  List<Node> nodes(List<Slice> some, double least) {
    var nodes = new ArrayList<Node>();
    for (Slice slice : some) {
      nodes.addAll(nodes(slice, slice.locations(), least));
    }
    return nodes;
  }

  /** The nodes of these slices, with a Gauss rule of so many in each. */
  List<Node> nodes(List<Slice> some, int count) {
    var nodes = new ArrayList<Node>();
    for (Slice slice : some) {
      nodes.addAll(nodes(slice, reduced(slice.locations(), count), 1e-11));
    }
    return nodes;
  }

  /**
   * The slices, with those near complete pooling replaced by their own Gauss rule. There a group's
   * figures are near polynomials in the population's width, raised to this power. That fails if the
   * hyperprior is not a power of the width there, and then fewer slices are replaced.
   */
  List<Slice> thinned(int count, double power) {
    // Not Comparator.comparingDouble, whose lambda a cold virtual machine has to generate.
    Slice pooled = Collections.min(slices, (one, other) -> Double.compare(one.v(), other.v()));
    Rule limit = pooled.locations();
    // Under a heavy tail the peak is far narrower than the sd. A normal's mass is 2.5 sds times its
    // height.
    double top = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < limit.size(); i++) {
      top = Math.max(top, plane.logDensity(limit.node(i), pooled.v()));
    }
    double core = Math.exp(pooled.mass().log() - top) / 2.5;
    double width = core < 0.85 * limit.sd() ? core / 2 : limit.sd();
    List<Slice> fewer = slices;
    for (double share : new double[] {1.3, 0.04, 1e-3, 1e-6}) {
      fewer = thinned(count, power, share * width);
      if (fewer.size() == slices.size()
          || Math.abs(tilt(fewer, limit) - tilt(slices, limit)) < AGREEMENT) {
        break;
      }
    }
    return fewer;
  }

  /** The mean of a bounded function of u that has neither symmetry. */
  private static double tilt(List<Slice> some, Rule unit) {
    double center = unit.mean() + unit.sd();
    double scale = 3 * unit.sd();
    return some.stream()
        .mapToDouble(
            slice ->
                slice.weight() * slice.locations().map(u -> Math.tanh((u - center) / scale)).mean())
        .sum();
  }

  private List<Slice> thinned(int count, double power, double widest) {

    var kept = new ArrayList<Slice>();
    var pooled = new ArrayList<Slice>();
    for (Slice slice : slices) {
      boolean near = plane.population.width(slice.locations().mean(), slice.v()) < widest;
      (near ? pooled : kept).add(slice);
    }
    if (pooled.size() <= 2 * count) {
      return slices;
    }
    double top = pooled.stream().mapToDouble(Slice::v).max().orElseThrow();
    double weight = pooled.stream().mapToDouble(Slice::weight).sum();
    Rule rule =
        new Rule(
                pooled.stream()
                    .mapToDouble(slice -> Math.exp(power * (slice.v() - top) / 2))
                    .toArray(),
                pooled.stream().mapToDouble(Slice::weight).toArray())
            .gauss(count);
    for (int i = 0; i < rule.size(); i++) {
      kept.add(
          slice(
              top + 2 * Math.log(Math.max(1e-12, rule.node(i))) / power,
              weight * rule.weight(i),
              null));
    }
    return kept;
  }
}
