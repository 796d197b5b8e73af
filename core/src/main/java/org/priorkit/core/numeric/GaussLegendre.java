package org.priorkit.core.numeric;

import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;

/** The Gauss–Legendre rule with n nodes on [0, 1], which is exact up to degree 2n − 1. */
public final class GaussLegendre {
  private final double[] nodes;
  private final double[] weights;

  /** Finds the zeros of the Legendre polynomial of degree n by Newton's method. */
  public GaussLegendre(int n) {
    nodes = new double[n];
    weights = new double[n];
    for (int i = 0; i < n; i++) {
      double z = -Math.cos(Math.PI * (i + 0.75) / (n + 0.5));
      double slope = 0;
      for (int step = 0; step < 6; step++) {
        double value = 1;
        double previous = 0;
        for (int k = 1; k <= n; k++) {
          double next = ((2 * k - 1) * z * value - (k - 1) * previous) / k;
          previous = value;
          value = next;
        }
        slope = n * (z * value - previous) / (z * z - 1);
        z -= value / slope;
      }
      nodes[i] = (1 + z) / 2;
      weights[i] = 1 / ((1 - z * z) * slope * slope);
    }
  }

  /** The integral of f from a to b. */
  public double integrate(DoubleUnaryOperator f, double a, double b) {
    double sum = 0;
    for (int i = 0; i < nodes.length; i++) {
      sum += weights[i] * f.applyAsDouble(a + (b - a) * nodes[i]);
    }
    return sum * (b - a);
  }

  /** Passes each node on [a, b] and its weight to the visitor. */
  public void visit(double a, double b, BiConsumer<Double, Double> visitor) {
    for (int i = 0; i < nodes.length; i++) {
      visitor.accept(a + (b - a) * nodes[i], weights[i] * (b - a));
    }
  }
}
