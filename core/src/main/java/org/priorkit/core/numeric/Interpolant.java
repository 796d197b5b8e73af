package org.priorkit.core.numeric;

import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A cheap stand-in for a costly, piecewise smooth function. Its interval is halved until a
 * Chebyshev polynomial fits, but only where values are asked for. It is safe to share between
 * threads, and its values do not depend on the order of asking.
 */
public final class Interpolant {
  /** A kink or a jump never fits: this deep, the function itself is called. */
  private static final int DEEPEST = 36;

  /** Up to this multiple of the tolerance, an error that halving does not cut is rounding noise. */
  private static final double NOISE = 100;

  private final DoubleUnaryOperator function;
  private final double tolerance;
  private final double relative;
  private final int deepest;
  private final Node root;

  /** Stands in for a function on an interval, within tolerance + relative × |value|. */
  public Interpolant(
      DoubleUnaryOperator function, double from, double to, double tolerance, double relative) {
    this(function, from, to, tolerance, relative, DEEPEST);
  }

  /** The same, but the function itself is called where so many halvings give no fit. */
  public Interpolant(
      DoubleUnaryOperator function,
      double from,
      double to,
      double tolerance,
      double relative,
      int deepest) {
    this.deepest = deepest;
    this.relative = relative;
    this.function = function;
    this.tolerance = tolerance;
    this.root = new Node(from, to, 0, Double.POSITIVE_INFINITY);
  }

  /** The value at t. Outside the interval, the function is called. */
  public double at(double t) {
    Node node = root;
    while (t >= node.from && t <= node.to && node.depth < deepest) {
      Object content = node.content();
      if (content instanceof Chebyshev fit) {
        return fit.at(t);
      }
      Node[] halves = (Node[]) content;
      node = halves[t < halves[1].from ? 0 : 1];
    }
    return function.applyAsDouble(t);
  }

  private final class Node {
    final double from;
    final double to;
    final int depth;
    private final double lastError;

    /** A polynomial, or two halves. */
    private volatile @Nullable Object content;

    Node(double from, double to, int depth, double lastError) {
      this.from = from;
      this.to = to;
      this.depth = depth;
      this.lastError = lastError;
    }

    Object content() {
      Object known = content;
      return known == null ? fit() : known;
    }

    private synchronized Object fit() {
      Object known = content;
      if (known == null) {
        double[] values = new double[Chebyshev.POINTS];
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < values.length; i++) {
          values[i] = function.applyAsDouble(Chebyshev.point(from, to, i));
          least = Math.min(least, Math.abs(values[i]));
        }
        var fit = new Chebyshev(from, to, values);
        double error = fit.error() / (tolerance + relative * least);
        double middle = from + (to - from) / 2;
        known =
            error < 1 || (error < NOISE && error > lastError / 2.5)
                ? fit
                : new Node[] {
                  new Node(from, middle, depth + 1, error), new Node(middle, to, depth + 1, error)
                };
        content = known;
      }
      return known;
    }
  }
}
