package org.priorkit.multivariate.normal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.numeric.LogSpace;

/**
 * A function that peaks where a prior does, and where the data do. One quadrature cannot hold two
 * narrow peaks that lie far apart, so the range is then cut between them.
 *
 * @param log the log of the function, given x and x − focus
 * @param marks the prior's landmarks
 * @param focus where the data lie
 * @param near the data's landmarks, measured from the focus
 * @param pole whether the function may be infinite at the focus
 */
record Integrand(
    Range range,
    DoubleBinaryOperator log,
    List<Landmark> marks,
    double focus,
    List<Landmark> near,
    boolean pole) {
  /**
   * A log mass that is shown to be below this counts as no mass. In return, a whole posterior whose
   * log mass comes anywhere near it is refused.
   */
  static final double FLOOR = -1e7;

  /** A peak is narrow if its distance from the next, or from 0, is this many times its width. */
  private static final double FAR = 1e4;

  /** A piece of the positive numbers spans at most this factor between two landmarks. */
  private static final double SPAN = 1e80;

  /** A stretch of the range, whose kernel is a function of x − origin. */
  private record Piece(Kernel<Double> kernel, double origin) {
    Range range() {
      return Range.of(kernel.space());
    }

    Integral<Double> integrate() {
      return Quadrature.integrate(range(), kernel::logValue, kernel.landmarks());
    }

    OptionalDouble logMass() {
      return Quadrature.logMass(range(), kernel::logValue, kernel.landmarks());
    }

    double logCeiling() {
      return Quadrature.logCeiling(range(), kernel::logValue, kernel.landmarks());
    }
  }

  /** Refuses a posterior that what was dropped below the floor could have changed. */
  static void requireAboveFloor(double logMass) {
    if (!(logMass > FLOOR / 2)) {
      throw tooFar();
    }
  }

  private static RefusalException tooFar() {
    return new RefusalException(
        "No accurate answer can be had: the data lie too far outside the priors to integrate to"
            + " 1e-8. Use wider priors, or nig.");
  }

  /** The log of the integral, which is −∞ if it is shown to be below the floor. */
  double logMass() {
    List<Piece> pieces = pieces();
    double[] logs = new double[pieces.size()];
    double lost = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < logs.length; i++) {
      OptionalDouble mass = pieces.get(i).logMass();
      boolean found = mass.isPresent() && (logs.length == 1 || Double.isFinite(mass.getAsDouble()));
      logs[i] = found ? mass.getAsDouble() : Double.NEGATIVE_INFINITY;
      lost = found ? lost : Math.max(lost, pieces.get(i).logCeiling());
    }
    double total = LogSpace.sum(logs);
    if (!(lost < Math.max(FLOOR, total - 30))) {
      throw tooFar();
    }
    return total < FLOOR ? Double.NEGATIVE_INFINITY : total;
  }

  /**
   * A normalised function.
   *
   * @param law the function divided by its mass
   * @param logMass the log of that mass
   */
  record Normalized(Univariate law, double logMass) {}

  /**
   * Normalises the function. A piece is left out only if no tail area or moment could feel it.
   *
   * @param nested whether each value of the function takes a quadrature
   */
  Normalized normalize(boolean nested) {
    var laws = new ArrayList<Univariate>();
    var masses = new ArrayList<Double>();
    double lost = Double.NEGATIVE_INFINITY;
    for (Piece piece : pieces()) {
      Integral<Double> integral = piece.integrate();
      if (integral instanceof Integral.Undetermined) {
        lost = Math.max(lost, piece.logCeiling());
      } else {
        Univariate law = Univariate.of(integral.distribution());
        // Moving a piece to 0 hides the rounding in its prior, but does not cure it.
        Univariate part =
            nested && (piece.origin() == 0 || InterpolatedDensity.noise(marks) < 1e-11)
                ? new Nested(law)
                : law;
        laws.add(piece.origin() == 0 ? part : new Shifted(part, piece.origin()));
        masses.add(piece.kernel().logMass(law));
      }
    }
    double[] logs = masses.stream().mapToDouble(Double::doubleValue).toArray();
    if (laws.isEmpty() || !(lost < LogSpace.sum(logs) - 2000)) {
      throw tooFar();
    }
    return new Normalized(
        laws.size() == 1 ? laws.get(0) : Univariate.of(Mixture.ofLogWeights(logs, laws)),
        LogSpace.sum(logs));
  }

  private List<Piece> pieces() {
    var cuts = new TreeSet<>(List.of(range.lower(), range.upper()));
    List<Landmark> all =
        Stream.concat(marks.stream(), moved(near, focus).stream())
            .sorted(Comparator.comparingDouble(Landmark::center))
            .toList();
    for (int i = 1; i < all.size(); i++) {
      double left = all.get(i - 1).center();
      double right = all.get(i).center();
      if (range.lower() == 0 && left > 0 && right > SPAN * left) {
        for (double cut = left * Math.sqrt(SPAN); cut < right / 2; cut *= SPAN) {
          cuts.add(cut);
        }
      } else if (range.lower() != 0 || focus != 0) {
        if (right - left > FAR * Math.max(all.get(i - 1).width(), all.get(i).width())) {
          cuts.add(left / 2 + right / 2);
        }
      }
    }
    if (pole) {
      cuts.add(focus + 0.0);
    }
    var pieces = new ArrayList<Piece>();
    double from = range.lower();
    for (double to : cuts.subSet(range.lower(), false, range.upper(), true)) {
      if (to > from) {
        pieces.add(piece(from, to));
      }
      // A cut belongs to one piece alone, or its density would count twice.
      from = pole && to == focus ? to : Math.nextUp(to);
    }
    return pieces;
  }

  /** Doubles are densest about 0, so a peak that they cannot resolve is moved there. */
  private Piece piece(double from, double to) {
    boolean fine =
        from <= focus
            && focus <= to
            && (pole
                || from == focus
                || to == focus
                || near.stream().anyMatch(mark -> mark.width() < FAR * Math.ulp(focus)));
    double origin = fine ? focus : 0;
    var part = new Range(from - origin, to - origin);
    var landmarks = new ArrayList<>(moved(marks, -origin));
    landmarks.addAll(moved(near, focus - origin));
    landmarks.removeIf(
        mark ->
            (from > range.lower() && mark.center() < part.lower())
                || (to < range.upper() && mark.center() > part.upper()));
    if (landmarks.isEmpty()) {
      double middle = Math.sqrt(part.lower()) * Math.sqrt(part.upper());
      landmarks.add(new Landmark(middle, middle));
    }
    return new Piece(
        Kernel.of(
            part,
            u -> log.applyAsDouble(Math.max(from, Math.min(to, origin + u)), fine ? u : u - focus),
            landmarks),
        origin);
  }

  private static List<Landmark> moved(List<Landmark> marks, double by) {
    return marks.stream().map(mark -> new Landmark(mark.center() + by, mark.width())).toList();
  }
}
