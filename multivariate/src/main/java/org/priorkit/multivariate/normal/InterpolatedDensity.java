package org.priorkit.multivariate.normal;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Interpolant;
import org.priorkit.core.numeric.Link;
import org.priorkit.core.numeric.Roots;

/** A costly log density, interpolated on a link's scale as far out as a double holds its mass. */
final class InterpolatedDensity {

  /** The log density on that scale at which the mass is spent. */
  private static final double SPENT = -800;

  /** Valleys are filled to this level, which is below that on any scale. */
  private static final double FLOOR = -2000;

  /** Further out the density goes on as a power, even beside a pole that is only logarithmic. */
  private static final double FARTHEST = 250;

  private final Univariate law;
  private final Link link;
  private final End lower;
  private final End upper;

  /** The pieces, by where each starts. They meet at the landmarks, so that no peak is missed. */
  private final NavigableMap<Double, Interpolant> pieces = new TreeMap<>();

  /** Where the interpolation ends, and whether the mass does too. */
  private record End(double t, boolean spent) {}

  private InterpolatedDensity(Univariate law, List<Landmark> marks) {
    this.law = law;
    Landmark bulk = marks.get(0);
    link = new Link(law.space().lower(), law.space().upper(), bulk.center(), 16 * bulk.width());
    lower = end(marks, -1);
    upper = end(marks, 1);
    var cuts = new TreeSet<>(List.of(lower.t, upper.t));
    marks.forEach(mark -> cuts.add(link.t(mark.center())));
    DoubleUnaryOperator log = t -> Math.max(FLOOR, law.logDensity(link.x(t)));
    double noise = noise(marks);
    double from = cuts.first();
    for (double to : cuts.tailSet(from, false)) {
      pieces.put(from, new Interpolant(log, from, to, 1e-10 + noise, 1e-12 + noise / 8));
      from = to;
    }
  }

  /** How much rounding x moves the log density, a width from the narrowest of these peaks. */
  static double noise(List<Landmark> marks) {
    return marks.stream()
        .mapToDouble(mark -> Math.ulp(mark.center()) / mark.width())
        .max()
        .orElse(0);
  }

  /** The law with its density interpolated; the law itself if that is too rough, or loses mass. */
  static Univariate standIn(Univariate law) {
    Range range = law.space();
    List<Landmark> marks =
        law.landmarks().stream()
            .filter(mark -> mark.center() > range.lower() && mark.center() < range.upper())
            .toList();
    if (marks.isEmpty()) {
      return law;
    }
    Kernel<Double> density = Kernel.of(range, new InterpolatedDensity(law, marks)::log, marks);
    return Quadrature.integrate(range, density::logValue, marks)
                instanceof Integral.Finite<Double> table
            && Math.abs(density.logMass(table.distribution())) < 1e-8
        ? Univariate.of(table.distribution())
        : law;
  }

  /**
   * Steps outward from the last landmark on one side, until the mass is spent or the density is
   * NaN.
   */
  private End end(List<Landmark> marks, int side) {
    DoubleUnaryOperator excess =
        distance -> {
          double x = link.x(side * distance);
          return law.logDensity(x) + Math.log(link.slope(x)) - SPENT;
        };
    double near =
        marks.stream().mapToDouble(mark -> side * link.t(mark.center())).max().orElseThrow();
    double reach = Math.min(FARTHEST, link.reach(side));
    for (double step = 1; near < reach; step *= 2) {
      double far = Math.min(reach, near + step);
      double left = excess.applyAsDouble(far);
      if (Double.isNaN(left)) {
        break;
      }
      if (left < 0) {
        double first = excess.applyAsDouble(near);
        return new End(
            side * (first > 0 ? Roots.between(excess, near, first, far, left, 25) : far), true);
      }
      near = far;
    }
    return new End(side * near, false);
  }

  private double log(double x) {
    double t = link.t(x);
    if (t >= lower.t && t <= upper.t) {
      return at(t);
    }
    End end = t < lower.t ? lower : upper;
    if (end.spent) {
      return Double.NEGATIVE_INFINITY;
    }
    double last = at(end.t);
    return Double.isInfinite(t)
        ? law.logDensity(x)
        : last + (last - at(0.98 * end.t)) * (t / end.t - 1) / 0.02;
  }

  private double at(double t) {
    return Objects.requireNonNull(pieces.floorEntry(t)).getValue().at(t);
  }
}
