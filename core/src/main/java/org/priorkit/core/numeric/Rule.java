package org.priorkit.core.numeric;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** A discrete stand-in for a distribution: nodes, with weights that add up to 1. */
public final class Rule {
  private final double[] nodes;
  private final double[] weights;

  /** The rule with these nodes, and weights in proportion to these. It keeps both arrays. */
  public Rule(double[] nodes, double[] weights) {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] /= total;
    }
    this.nodes = nodes;
    this.weights = weights;
  }

  /** The number of nodes. */
  public int size() {
    return nodes.length;
  }

  /** One node. */
  public double node(int index) {
    return nodes[index];
  }

  /** One node's weight. */
  public double weight(int index) {
    return weights[index];
  }

  /** The weighted mean of the nodes. */
  public double mean() {
    double sum = 0;
    for (int i = 0; i < nodes.length; i++) {
      sum += weights[i] > 0 ? weights[i] * nodes[i] : 0;
    }
    return sum;
  }

  /** The weighted standard deviation of the nodes. */
  public double sd() {
    double mean = mean();
    double sum = 0;
    for (int i = 0; i < nodes.length; i++) {
      sum += weights[i] > 0 ? weights[i] * (nodes[i] - mean) * (nodes[i] - mean) : 0;
    }
    return Math.sqrt(sum);
  }

  /** The same rule, with its nodes in rising order. */
  public Rule sorted() {
    double[] rising = nodes.clone();
    Arrays.sort(rising);
    double[] moved = new double[rising.length];
    for (int i = 0; i < rising.length; i++) {
      moved[Arrays.binarySearch(rising, nodes[i])] += weights[i];
    }
    return new Rule(rising, moved);
  }

  /** The rule whose nodes are a function of these. */
  public Rule map(DoubleUnaryOperator function) {
    double[] mapped = new double[nodes.length];
    for (int i = 0; i < mapped.length; i++) {
      mapped[i] = function.applyAsDouble(nodes[i]);
    }
    return new Rule(mapped, weights.clone());
  }

  /**
   * The Gauss rule of this one: n nodes with the same first 2n − 1 moments. Stieltjes' procedure
   * gives the orthogonal polynomials, whose zeros are the nodes. If n is not well below the size,
   * the rule stays as it is.
   */
  public Rule gauss(int n) {
    double mean = mean();
    double sd = sd();
    if (3 * n > 2 * nodes.length || !(sd > 0)) {
      return this;
    }
    double[] diagonal = new double[n];
    double[] coupling = new double[n + 1];
    double[] current = new double[nodes.length];
    double[] previous = new double[nodes.length];
    double highest = 0;
    for (int i = 0; i < nodes.length; i++) {
      current[i] = Math.sqrt(weights[i]);
      highest = weights[i] > 0 ? Math.max(highest, (nodes[i] - mean) / sd) : highest;
    }
    for (int k = 0; k < n; k++) {
      for (int i = 0; i < nodes.length; i++) {
        previous[i] = (nodes[i] - mean) / sd * current[i] - coupling[k] * previous[i];
        diagonal[k] += previous[i] * current[i];
      }
      double norm = 0;
      for (int i = 0; i < nodes.length; i++) {
        previous[i] -= diagonal[k] * current[i];
        norm += previous[i] * previous[i];
      }
      coupling[k + 1] = Math.sqrt(norm);
      for (int i = 0; i < nodes.length; i++) {
        double next = previous[i] / coupling[k + 1];
        previous[i] = current[i];
        current[i] = next;
      }
    }
    return zeros(diagonal, coupling, highest).map(z -> mean + sd * z);
  }

  /**
   * Newton's method from above, dividing out the zeros already found. The weights are
   * Christoffel's.
   */
  private static Rule zeros(double[] diagonal, double[] coupling, double highest) {
    int n = diagonal.length;
    double[] zeros = new double[n];
    double[] weights = new double[n];
    for (int found = 0; found < n; found++) {
      double z = found == 0 ? highest : zeros[found - 1] + 1e-3;
      double step = 1;
      for (int round = 0; round < 2000 && Math.abs(step) > 1e-14 * (1 + Math.abs(z)); round++) {
        double value = 1;
        double slope = 0;
        double lastValue = 0;
        double lastSlope = 0;
        double squares = 0;
        for (int k = 0; k < n; k++) {
          squares += value * value;
          double nextValue =
              ((z - diagonal[k]) * value - coupling[k] * lastValue) / coupling[k + 1];
          double nextSlope =
              (value + (z - diagonal[k]) * slope - coupling[k] * lastSlope) / coupling[k + 1];
          lastValue = value;
          lastSlope = slope;
          value = nextValue;
          slope = nextSlope;
        }
        for (int i = 0; i < found; i++) {
          slope -= value / (z - zeros[i]);
        }
        step = value / slope;
        z -= step;
        weights[found] = 1 / squares;
      }
      zeros[found] = z;
    }
    return new Rule(zeros, weights);
  }
}
