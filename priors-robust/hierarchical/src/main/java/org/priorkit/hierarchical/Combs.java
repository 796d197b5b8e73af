package org.priorkit.hierarchical;

import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.priorkit.core.numeric.GaussLegendre;
import org.priorkit.core.numeric.Rule;

/**
 * A rule in u that integrates a slice may still be too coarse for a group's distribution function,
 * above all on the slice's shoulders. The mixture over its nodes then ripples like a comb.
 */
final class Combs {
  private static final int MOST_NODES = 4000;
  private static final int ORDER = 5;
  private static final GaussLegendre PIECE = new GaussLegendre(ORDER);

  private final Plane plane;
  private final Slice slice;

  /** (u, spacing) → the ripple there for each unit of weight, over that allowed. */
  private final DoubleBinaryOperator excess;

  private Combs(Plane plane, Slice slice, DoubleBinaryOperator excess) {
    this.plane = plane;
    this.slice = slice;
    this.excess = excess;
  }

  /**
   * A rule for a slice's share of a probability; empty if it would take too many nodes.
   *
   * @param slices how many there are, since close ones ripple in step
   */
  static Optional<Rule> forProbabilities(Plane plane, Slice slice, int slices) {
    double allowed = Math.min(1e-8, 2e-7 / slices);
    // So many powers of ten from the bulk, only a probability's absolute error is held down.
    double far = plane.population instanceof GammaPopulation ? 20 : Double.POSITIVE_INFINITY;
    return new Combs(
            plane,
            slice,
            (u, spacing) ->
                plane.population.ripple(u, slice.v(), spacing)
                    / (Math.abs(u - plane.location.center()) < far ? allowed : 1e-6))
        .rule();
  }

  /**
   * A rule for a rate's or a share's moments. Near the data, those turn like a logistic in u, whose
   * poles are π from the real line, and may be thousands of times their mean.
   */
  static Rule forMoments(Plane plane, Slice slice) {
    return new Combs(
            plane,
            slice,
            (u, spacing) ->
                Math.abs(u - plane.location.center()) < 20
                    ? Math.exp(-2 * Math.PI * Math.PI / spacing) / 1e-13
                    : 0)
        .rule()
        .orElse(slice.locations());
  }

  /** The slice's own rule, or a finer one if that ripples. */
  private Optional<Rule> rule() {
    Rule rule = slice.locations();
    boolean ripples = false;
    for (int i = 0; i < rule.size() && !ripples; i++) {
      double weight = slice.weight() * rule.weight(i);
      double u = rule.node(i);
      ripples = weight > 1e-13 && weight * excess.applyAsDouble(u, rule.weight(i) / density(u)) > 1;
    }
    return ripples ? finer() : Optional.of(rule);
  }

  private double density(double u) {
    return Math.exp(plane.logDensity(u, slice.v()) - slice.mass().log());
  }

  /** Cuts the gaps between the nodes into pieces, each with its own Gauss rule. */
  private Optional<Rule> finer() {
    Rule rule = slice.locations().sorted();
    // So many nodes are far closer than a piece's own rule needs.
    int stride = rule.size() > 300 ? 3 : 1;
    double[] ends =
        IntStream.range(0, rule.size())
            .filter(i -> rule.weight(i) > 1e-17 && (i % stride == 0 || i == rule.size() - 1))
            .mapToDouble(rule::node)
            .toArray();
    DoubleStream.Builder nodes = DoubleStream.builder();
    DoubleStream.Builder weights = DoubleStream.builder();
    int count = 0;
    for (int i = 1; i < ends.length; i++) {
      double gap = ends[i] - ends[i - 1];
      double middle = ends[i] - gap / 2;
      double weight = slice.weight() * gap * density(middle);
      int pieces = 1;
      // A Gauss rule does about as well as even steps of half its piece.
      while (weight / pieces * excess.applyAsDouble(middle, gap / pieces / 2) > 0.1
          && pieces < MOST_NODES) {
        pieces += 1 + pieces / 4;
      }
      count += pieces * ORDER;
      if (count > MOST_NODES) {
        return Optional.empty();
      }
      double length = gap / pieces;
      for (int piece = 0; piece < pieces; piece++) {
        double from = ends[i - 1] + piece * length;
        PIECE.visit(
            from,
            from + length,
            (u, share) -> {
              nodes.add(u);
              weights.add(share * density(u));
            });
      }
    }
    return Optional.of(new Rule(nodes.build().toArray(), weights.build().toArray()));
  }
}
