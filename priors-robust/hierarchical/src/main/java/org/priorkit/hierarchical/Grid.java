package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.Rule;

/** The posterior of the hyperparameters as weighted nodes: slices in v, each with its rule in u. */
final class Grid {
  /** So many slices stand for all those near complete pooling. */
  private static final int POOLED_NODES = 7;

  final Plane plane;
  final double logMass;

  /**
   * Fine enough for any smooth function of the hyperparameters, but for those that grow in the
   * tails.
   */
  final List<Slice> slices;

  /** Whether the slices reach as deep into the tails as the trapezoid rule goes. */
  final boolean deep;

  private final Dispersions dispersions;
  private final Lazy<List<Slice>> thinned = new Lazy<>(this::thin);
  private final Map<Integer, List<Slice>> bySize = new ConcurrentHashMap<>();

  Grid(Plane plane) {
    this.plane = plane;
    dispersions = Dispersions.of(plane);
    logMass = dispersions.logMass;
    deep = dispersions.deep;
    slices = dispersions.slices;
  }

  /** Slices for moments, which can owe much to a wide population of little weight. */
  List<Slice> everySlice() {
    return dispersions.finest(plane);
  }

  /** The slices of the Gauss rule in v with so many nodes. */
  List<Slice> slices(int count) {
    Reductions reductions = dispersions.reductions;
    return 3 * count > 2 * reductions.dispersions().size()
        ? slices
        : bySize.computeIfAbsent(count, size -> Slice.of(plane, reductions.gauss(size)));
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
   * figures are near polynomials in the population's width, squared. That fails if the hyperprior
   * is not a power of the width there, or the slices drift with it, and then fewer slices are
   * replaced.
   */
  List<Slice> thinned() {
    return thinned.get();
  }

  private List<Slice> thin() {
    Slice pooled = Slice.rising(slices).get(0);
    Rule limit = pooled.locations();
    // Under a heavy tail the peak is far narrower than the sd. A normal's mass is 2.5 sds times its
    // height.
    double top = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < limit.size(); i++) {
      top = Math.max(top, plane.logDensity(limit.node(i), pooled.v()));
    }
    double core = Math.exp(pooled.mass().log() - top) / 2.5;
    double width = core < 0.85 * limit.sd() ? core / 2 : limit.sd();
    // On the log or logit scale, a likelihood with no events falls away within one unit.
    width = plane.population instanceof LinkedPopulation ? Math.min(0.5, width) : width;
    List<Slice> fewer = slices;
    for (double share : new double[] {1.3, 0.04, 1e-3, 1e-6}) {
      fewer = thin(share * width);
      if (fewer.size() == slices.size() || dispersions.steps.agree(fewer, slices)) {
        break;
      }
    }
    return fewer;
  }

  private List<Slice> thin(double widest) {

    var kept = new ArrayList<Slice>();
    var pooled = new ArrayList<Slice>();
    for (Slice slice : slices) {
      boolean near = plane.population.width(slice.locations().mean(), slice.v()) < widest;
      (near ? pooled : kept).add(slice);
    }
    if (pooled.size() <= 2 * POOLED_NODES) {
      return slices;
    }
    double top = pooled.stream().mapToDouble(Slice::v).max().orElseThrow();
    double weight = pooled.stream().mapToDouble(Slice::weight).sum();
    Rule rule =
        new Rule(
                pooled.stream().mapToDouble(slice -> Math.exp(slice.v() - top)).toArray(),
                pooled.stream().mapToDouble(Slice::weight).toArray())
            .gauss(POOLED_NODES);
    for (int i = 0; i < rule.size(); i++) {
      kept.add(
          Slice.of(plane, top + Math.log(Math.max(1e-12, rule.node(i))), weight * rule.weight(i)));
    }
    return kept;
  }
}
