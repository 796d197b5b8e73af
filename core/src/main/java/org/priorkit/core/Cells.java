package org.priorkit.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongPredicate;
import java.util.stream.DoubleStream;
import org.priorkit.core.numeric.Chebyshev;
import org.priorkit.core.numeric.GaussLegendre;
import org.priorkit.core.numeric.Roots;
import org.priorkit.core.numeric.Rule;

/**
 * A fitted log density in t, cut into cells so gentle that one Gauss rule integrates each of them,
 * or any part of one, to rounding error. Mass is summed from both ends, so either tail is direct.
 */
final class Cells {
  private static final GaussLegendre RULE = new GaussLegendre(12);

  /** A cell is at most this wide, rises at most this much, and sags at most this much. */
  private static final double WIDTH = 4;

  private static final double RISE = 8;
  private static final double SAG = 0.5;

  /** A stretch of t, and the polynomial that gives the log density on it. */
  record Piece(double from, double to, Chebyshev fit) {}

  final Tail lower;
  final Tail upper;
  private final double level;
  private final double negligible;
  private final List<Piece> cells = new ArrayList<>();

  /** The mass before each cell, and the mass from each cell on, in units of exp(level). */
  private final double[] before;

  private final double[] onward;
  private final double total;

  /** Cuts up the panels, and leaves out what has less log mass than the cut allows at its t. */
  Cells(
      List<Piece> panels,
      Tail lower,
      Tail upper,
      double level,
      double negligible,
      DoubleUnaryOperator cut) {
    this.negligible = negligible;
    this.lower = lower;
    this.upper = upper;
    this.level = level;
    panels.sort((a, b) -> Double.compare(a.from(), b.from()));
    for (Piece panel : panels) {
      Chebyshev fit = panel.fit();
      double middle = (panel.from() + panel.to()) / 2;
      double height = fit.at(middle);
      divide(fit, panel.from(), fit.at(panel.from()), middle, height, cut);
      divide(fit, middle, height, panel.to(), fit.at(panel.to()), cut);
    }
    int size = cells.size();
    before = new double[size + 1];
    onward = new double[size + 1];
    before[0] = Math.exp(lower.logMass(0) - level);
    for (int i = 0; i < size; i++) {
      onward[i] = mass(i, cells.get(i).from(), cells.get(i).to());
      before[i + 1] = before[i] + onward[i];
    }
    onward[size] = Math.exp(upper.logMass(0) - level);
    for (int i = size - 1; i >= 0; i--) {
      onward[i] += onward[i + 1];
    }
    total = before[size] + onward[size];
  }

  private void divide(
      Chebyshev fit, double a, double ya, double b, double yb, DoubleUnaryOperator cut) {
    double middle = (a + b) / 2;
    double ym = fit.at(middle);
    double sag =
        Math.max(
            Math.abs(ym - (ya + yb) / 2), Math.abs(fit.at((a + middle) / 2) - (3 * ya + yb) / 4));
    double top = Math.max(ya, yb) + 2 * sag + Math.log(b - a);
    if (top < level - negligible && top < Math.min(cut.applyAsDouble(a), cut.applyAsDouble(b))) {
      return;
    }
    if ((b - a <= WIDTH && Math.abs(ya - yb) <= RISE && sag <= SAG)
        || !(middle > a && middle < b)) {
      cells.add(new Piece(a, b, fit));
    } else {
      divide(fit, a, ya, middle, ym, cut);
      divide(fit, middle, ym, b, yb, cut);
    }
  }

  private double mass(int cell, double from, double to) {
    Chebyshev fit = cells.get(cell).fit();
    return RULE.integrate(t -> Math.exp(fit.at(t) - level), from, to);
  }

  double logMass() {
    return level + Math.log(total);
  }

  /** The first cell that ends after t, or else the last. */
  private int cellAt(double t) {
    int last = cells.size() - 1;
    return (int) Roots.first(k -> cells.get((int) k).to() > t, 0, last - 1, last / 2);
  }

  /** The fitted log density in t, not normalised; NaN where no cell holds it. */
  double height(double t) {
    Piece cell = cells.get(cellAt(t));
    return t >= cell.from() && t <= cell.to() ? cell.fit().at(t) : Double.NaN;
  }

  /** The share of the mass below t (side −1) or above it (side 1). */
  double beyond(double t, int side) {
    if (t <= lower.t() || t >= upper.t()) {
      Tail tail = t < 0 ? lower : upper;
      double outside = Math.exp(tail.logMassBeyond(t) - logMass());
      return t * side > 0 ? outside : 1 - outside;
    }
    int i = cellAt(t);
    Piece cell = cells.get(i);
    double split = Math.max(cell.from(), Math.min(cell.to(), t));
    double mass =
        side < 0
            ? before[i] + mass(i, cell.from(), split)
            : onward[i + 1] + mass(i, split, cell.to());
    return Math.min(1, mass / total);
  }

  /** A t near the one that has this share of the mass beyond it on one side. */
  double near(double share, int side) {
    double mass = share * total;
    int last = cells.size() - 1;
    LongPredicate reached =
        k -> side < 0 ? before[(int) k + 1] >= mass : onward[(int) k + 1] <= mass;
    int i = (int) Roots.first(reached, 0, last - 1, last / 2);
    double[] sums = side < 0 ? before : onward;
    double part = Math.max(0, Math.min(1, (mass - sums[i]) / (sums[i + 1] - sums[i])));
    return cells.get(i).from() + part * (cells.get(i).to() - cells.get(i).from());
  }

  /** The mean of f(t), where f grows as x to the given order in an open tail. */
  double expectation(DoubleUnaryOperator f, int order) {
    double sum = 0;
    for (Piece cell : cells) {
      sum +=
          RULE.integrate(
              t -> f.applyAsDouble(t) * Math.exp(cell.fit().at(t) - level), cell.from(), cell.to());
    }
    for (Tail tail : List.of(lower, upper)) {
      sum += tail.mean(f) * Math.exp(tail.logMass(order) - level);
    }
    return sum / total;
  }

  /** Every node in t, with its mass. Each tail is one node. */
  Rule rule() {
    DoubleStream.Builder nodes = DoubleStream.builder().add(lower.typical());
    DoubleStream.Builder weights = DoubleStream.builder().add(before[0]);
    for (Piece cell : cells) {
      RULE.visit(
          cell.from(),
          cell.to(),
          (t, weight) -> {
            nodes.add(t);
            weights.add(weight * Math.exp(cell.fit().at(t) - level));
          });
    }
    return new Rule(
        nodes.add(upper.typical()).build().toArray(),
        weights.add(onward[cells.size()]).build().toArray());
  }
}
