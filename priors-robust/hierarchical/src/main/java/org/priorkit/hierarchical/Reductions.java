package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.priorkit.core.numeric.Rule;

/**
 * Smaller rules in v that stand in for a fine one.
 *
 * @param dispersions the fine rule
 * @param center where its bulk is
 */
record Reductions(Rule dispersions, double center) {
  /** The error allowed in the mean of a step. */
  private static final double TOLERANCE = 6e-7;

  /**
   * Groups' figures level off at both ends of v, so they are near polynomials in a bounded function
   * of it.
   */
  Rule gauss(int count) {
    return dispersions
        .map(v -> Math.tanh((v - center) / 4))
        .gauss(count)
        .map(g -> center + 2 * Math.log((1 + g) / (1 - g)));
  }

  /** Whether a rule in v follows a step anywhere, as a group's distribution function makes one. */
  boolean resolves(Rule rule) {
    for (int offset = -30; offset <= 30; offset++) {
      double at = center + offset;
      DoubleUnaryOperator step = v -> Math.tanh((v - at) / 1.5);
      if (Math.abs(rule.map(step).mean() - dispersions.map(step).mean()) > TOLERANCE) {
        return false;
      }
    }
    return true;
  }

  /**
   * A Gauss rule for each stretch of v. Over so short a one, any group's figure is near a
   * polynomial.
   */
  Rule stretchByStretch() {
    var stretches = new TreeMap<Double, List<Integer>>();
    for (int i = 0; i < dispersions.size(); i++) {
      if (dispersions.weight(i) > 0) {
        stretches
            .computeIfAbsent(Math.floor(dispersions.node(i) / 3), at -> new ArrayList<>())
            .add(i);
      }
    }
    DoubleStream.Builder nodes = DoubleStream.builder();
    DoubleStream.Builder weights = DoubleStream.builder();
    for (List<Integer> places : stretches.values()) {
      double[] masses = places.stream().mapToDouble(dispersions::weight).toArray();
      double mass = Arrays.stream(masses).sum();
      var part = new Rule(places.stream().mapToDouble(dispersions::node).toArray(), masses);
      Rule gauss = part.gauss(mass > 1e-5 ? 10 : 5);
      for (int i = 0; i < gauss.size(); i++) {
        nodes.add(gauss.node(i));
        weights.add(mass * gauss.weight(i));
      }
    }
    return new Rule(nodes.build().toArray(), weights.build().toArray());
  }
}
