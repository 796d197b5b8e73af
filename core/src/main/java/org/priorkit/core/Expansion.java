package org.priorkit.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.priorkit.core.numeric.Chebyshev;
import org.priorkit.core.numeric.Link;

/**
 * The log of a kernel minus its value at an origin, with the digits that subtraction would lose.
 *
 * <p>When data lie far outside a prior, the log of either may be −1e12, so it is rounded by 1e-4.
 * But it is then smooth over a stretch far wider than the posterior. Its mean slope from the
 * origin, (f(t) − f(0)) / t, is fitted over that stretch, where the rounding is divided by a large
 * t. Within the posterior, that slope is multiplied by a small one.
 */
final class Expansion {
  /** A log smaller than this is used as it is. */
  static final double LARGE = 1e5;

  /** The error allowed in the log density, one standard deviation from the origin. */
  private static final double TOLERANCE = 5e-9;

  /** The stretch is lopsided by this share, so that the origin lies midway between two nodes. */
  private static final double OFFSET = 0.1;

  private final Kernel<Double> kernel;
  private final Link link;
  private final double level;
  private Optional<Chebyshev> slope = Optional.empty();
  private double stretch = 8;
  private double slopeError;

  private Expansion(Kernel<Double> kernel, double origin) {
    this.kernel = kernel;
    level = kernel.logValue(origin);
    Range range = Range.of(kernel.space());
    double distance =
        Landmarks.within(range, kernel.landmarks()).stream()
            .mapToDouble(mark -> Math.abs(mark.center() - origin) + mark.width())
            .min()
            .orElseThrow();
    link = new Link(range.lower(), range.upper(), origin, distance);
    while (Math.abs(level) > LARGE && slope.isEmpty() && stretch > 0.01) {
      stretch /= 2;
      fit();
    }
  }

  /** Normalises a kernel whose factors have large logs; empty if that is not to be had either. */
  static Optional<Integral<Double>> integrate(Range range, Kernel<Double> kernel) {
    Landmark summit = Summit.of(range, kernel::logValue, kernel.landmarks()).place();
    List<Expansion> factors =
        factors(kernel).map(factor -> new Expansion(factor, summit.center())).toList();
    if (factors.stream().allMatch(factor -> factor.slope.isEmpty())) {
      return Optional.empty();
    }
    DoubleUnaryOperator logValue =
        x -> {
          double sum = 0;
          for (Expansion factor : factors) {
            sum += factor.at(x);
          }
          return sum;
        };
    var marks = new ArrayList<>(kernel.landmarks());
    marks.add(Summit.of(range, logValue, List.of(summit)).place());
    Integral<Double> integral = Quadrature.integrate(range, logValue, marks);
    if (!(integral instanceof Integral.Finite<Double> finite)) {
      return Optional.empty();
    }
    Interval bulk = Univariate.of(finite.distribution()).interval(0.68);
    double error = factors.stream().mapToDouble(factor -> factor.error(bulk)).sum();
    return error < TOLERANCE ? Optional.of(integral) : Optional.empty();
  }

  private static Stream<Kernel<Double>> factors(Kernel<Double> kernel) {
    return kernel.unscaled() instanceof Kernels.Product<Double> product
        ? Stream.concat(factors(product.left()), factors(product.right()))
        : Stream.of(kernel.unscaled());
  }

  /** Fits the slope over the present stretch, if only rounding is left over. */
  private void fit() {
    double from = -stretch * (1 + OFFSET);
    double to = stretch * (1 - OFFSET);
    double[] t = new double[Chebyshev.POINTS];
    double[] slopes = new double[t.length];
    for (int i = 0; i < t.length; i++) {
      double x = link.x(Chebyshev.point(from, to, i));
      t[i] = link.t(x);
      slopes[i] = (kernel.logValue(x) - level) / t[i];
    }
    Chebyshev fit = Chebyshev.near(from, to, t, slopes);
    double rounding = Math.ulp(level) / (OFFSET * stretch);
    if (fit.error() < 16 * rounding) {
      slope = Optional.of(fit);
      slopeError = rounding + 2 * fit.error();
    }
  }

  private double at(double x) {
    double t = link.t(x);
    return slope.isPresent() && Math.abs(t) < stretch * (1 - OFFSET)
        ? t * slope.get().at(t)
        : kernel.logValue(x) - level;
  }

  /**
   * The error in the log, from the middle of an interval to its ends. It is infinite if the kernel
   * has a feature there that the wide fit missed.
   */
  private double error(Interval bulk) {
    for (int step = -4; step <= 5; step++) {
      double x = bulk.lower() + step * (bulk.upper() - bulk.lower());
      if (Math.abs(kernel.logValue(x) - level - at(x)) > 64 * Math.ulp(level) + TOLERANCE) {
        return Double.POSITIVE_INFINITY;
      }
    }
    return slope.isEmpty()
        ? Math.ulp(level)
        : slopeError * (link.t(bulk.upper()) - link.t(bulk.lower())) / 2;
  }
}
