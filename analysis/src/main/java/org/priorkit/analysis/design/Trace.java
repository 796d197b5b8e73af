package org.priorkit.analysis.design;

import java.util.Optional;
import org.priorkit.core.Interval;

/**
 * A boundary over many counts, as a polynomial through a few of its points. It is smooth in the
 * second arm's count, so those points settle all the others but the few that lie near a whole
 * number.
 */
final class Trace {
  /** Chebyshev points, as multiples of π / 16, in an order that keeps each prefix spread out. */
  private static final int[] ANGLES = {8, 4, 12, 0, 16, 6, 10, 2, 14, 7, 9, 3, 13, 5, 11, 1, 15};

  /** With fewer points, the bend that a mixture prior makes could lie between them. */
  private static final int FEWEST = 9;

  /** The last four points must each have been foreseen to within this much of a count. */
  private static final double FORESEEN = 0.01;

  /** A point of the boundary. */
  interface Crossing {
    /** The first arm's count, with its fraction, for the second's; NaN if it is not found. */
    double at(long y, double guess);
  }

  private final double[] nodes = new double[ANGLES.length];

  /** The divided differences of Newton's form. */
  private final double[] terms = new double[ANGLES.length];

  private int size;
  private double doubt;

  private Trace() {}

  /** The trace over these counts; empty if they are few, or it is not smooth enough. */
  static Optional<Trace> of(Crossing crossing, Interval counts, double guess) {
    double radius = (counts.upper() - counts.lower()) / 2;
    var trace = new Trace();
    double[] misses = new double[4];
    for (int i = 0; i < ANGLES.length && radius > 64; i++) {
      long y = Math.round(counts.lower() + radius * (1 + Math.cos(ANGLES[i] * Math.PI / 16)));
      double foreseen = i == 0 ? guess : trace.at((double) y);
      double miss = crossing.at(y, foreseen) - foreseen;
      if (Double.isNaN(miss)) {
        break;
      }
      trace.add((double) y, i == 0 ? guess + miss : miss);
      misses[i % misses.length] = Math.abs(miss);
      double worst = Math.max(Math.max(misses[0], misses[1]), Math.max(misses[2], misses[3]));
      if (i + 1 >= FEWEST && worst < FORESEEN) {
        trace.doubt = 4 * worst + 1e-4;
        return Optional.of(trace);
      }
    }
    return Optional.empty();
  }

  /** Adds a node at which the polynomial so far falls short by this much. */
  private void add(double y, double miss) {
    double term = miss;
    for (int i = 0; i < size; i++) {
      term /= y - nodes[i];
    }
    nodes[size] = y;
    terms[size++] = term;
  }

  double at(double y) {
    double sum = 0;
    for (int i = size - 1; i >= 0; i--) {
      sum = terms[i] + (y - nodes[i]) * sum;
    }
    return sum;
  }

  /** Whether a value of the trace is clear of the whole numbers. */
  boolean settles(double value) {
    return Math.abs(value - Math.rint(value)) > doubt;
  }
}
