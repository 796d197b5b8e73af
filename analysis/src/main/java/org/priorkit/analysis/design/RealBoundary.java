package org.priorkit.analysis.design;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Integral;
import org.priorkit.core.Interval;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.numeric.Interpolant;
import org.priorkit.core.numeric.Link;
import org.priorkit.core.numeric.Roots;

/**
 * The boundary of continuous outcomes. With two arms, all scenarios share one interpolated curve.
 */
final class RealBoundary extends Boundary {
  /** The error allowed in the curve, as a share of an outcome's spread. */
  private static final double TOLERANCE = 1e-8;

  /** Where so many halvings give no fit, each point is sought by itself. */
  private static final int DEEPEST = 6;

  /** This is added under the integral, which must be positive even if the rule never fires. */
  private static final double FLOOR = 1e-15;

  private final Lazy<DoubleUnaryOperator> curve;

  /** The others are the second arm's outcome distributions, if it has any. */
  RealBoundary(Rule rule, List<Univariate> outcomes, List<Univariate> others) {
    super(rule, outcomes);
    curve = new Lazy<>(() -> curve(outcomes, others));
  }

  /** The boundary, by a search outward from a guess. */
  private double point(@Nullable Univariate other, double guess) {
    DoubleUnaryOperator miss = y -> miss(y, other);
    double near = Math.max(lowest, Math.min(highest, guess));
    double nearMiss = miss.applyAsDouble(near);
    double reach = Math.min(1, 1e-6 + 2 * Math.abs(nearMiss)) * bulk.width();
    for (double step = nearMiss > 0 ? -reach : reach; ; step *= 3) {
      double far = Math.max(lowest, Math.min(highest, near + step));
      double farMiss = miss.applyAsDouble(far);
      if (farMiss * nearMiss <= 0) {
        return Roots.between(miss, near, nearMiss, far, farMiss, 1e-10);
      }
      if (far == near && (far == lowest || far == highest)) {
        return far;
      }
      near = far;
      nearMiss = farMiss;
    }
  }

  /**
   * The curve rises, and is smooth between the two points at which it leaves the likely outcomes.
   */
  private DoubleUnaryOperator curve(List<Univariate> outcomes, List<Univariate> others) {
    Interval reach = reach(others);
    double from = leaves(lowest, reach);
    double to = leaves(highest, reach);
    Range range = outcomes.get(0).space();
    double span =
        Stream.concat(outcomes.stream(), others.stream())
            .map(law -> law.landmarks().get(0))
            .mapToDouble(mark -> Math.abs(mark.center() - bulk.center()) + 16 * mark.width())
            .max()
            .orElseThrow();
    var link = new Link(range.lower(), range.upper(), bulk.center(), span);
    double spread =
        outcomes.stream()
            .map(law -> law.landmarks().get(0))
            .mapToDouble(mark -> Math.min(1, mark.width() / link.slope(mark.center())))
            .min()
            .orElseThrow();
    // The first arm's outcome is guessed to be as far along its own likely stretch.
    double shift = -link.t(others.get(0).landmarks().get(0).center());
    var fit =
        new Interpolant(
            t -> link.t(point(second(link.x(t)), link.x(t + shift))),
            link.t(from),
            link.t(to),
            TOLERANCE * spread,
            1e-15,
            DEEPEST);
    return y -> y <= from ? lowest : y >= to ? highest : link.x(fit.at(link.t(y)));
  }

  /** The second arm's outcome at which the boundary is x, or else the nearer end of its reach. */
  private double leaves(double x, Interval reach) {
    DoubleUnaryOperator miss = y -> miss(x, second(y));
    double first = miss.applyAsDouble(reach.lower());
    if (first <= 0) {
      return reach.lower();
    }
    double last = miss.applyAsDouble(reach.upper());
    return last >= 0
        ? reach.upper()
        : Roots.between(miss, reach.lower(), first, reach.upper(), last, 1e-10);
  }

  @Override
  double success(Univariate outcome) {
    return settled(beyond(outcome, point(null, bulk.center())));
  }

  @Override
  double success(Univariate outcome, Univariate other) {
    DoubleUnaryOperator boundary = curve.get();
    Interval reach = reach(List.of(other));
    DoubleUnaryOperator logTerm =
        y -> other.logDensity(y) + Math.log(FLOOR + beyond(outcome, boundary.applyAsDouble(y)));
    Integral<Double> integral =
        Quadrature.integrate(
            new Range(reach.lower(), reach.upper()), logTerm, other.landmarks(), 1e-7);
    Univariate weight = Univariate.of(integral.distribution());
    double mass =
        Math.exp(logTerm.applyAsDouble(weight.center()) - weight.logDensity(weight.center()));
    return settled(mass);
  }

  /** What differs from 0 or 1 only by the outcomes that were left out is 0 or 1. */
  private static double settled(double success) {
    return success < 2 * REAL_TAIL ? 0 : success > 1 - 4 * REAL_TAIL ? 1 : success;
  }
}
