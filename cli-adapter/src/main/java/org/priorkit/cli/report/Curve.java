package org.priorkit.cli.report;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.priorkit.core.Interval;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;

/**
 * A function of one parameter, and where to sample it.
 *
 * @param name its name in a legend
 * @param range where it may be positive
 * @param logHeight its logarithm
 * @param landmarks its peaks
 * @param bulk where its mass lies; empty if that is infinite, so that only its shape has meaning
 */
record Curve(
    String name,
    Range range,
    DoubleUnaryOperator logHeight,
    List<Landmark> landmarks,
    Optional<Interval> bulk) {
  private static final int MOST_LANDMARKS = 12;

  /** The share of a view, next to a pole, that has no say in the chart's height. */
  private static final double NEAR_POLE = 0.01;

  static Curve of(String name, Univariate law) {
    String label = law.draws().isPresent() ? name + " (from draws)" : name;
    return new Curve(label, law.space(), law::logDensity, law.landmarks(), Optional.of(bulk(law)));
  }

  static Curve shape(String name, Kernel<Double> kernel) {
    return new Curve(
        name, Range.of(kernel.space()), kernel.unscaled()::logValue, List.of(), Optional.empty());
  }

  /** The central 99.8%, less the far part of a heavy tail, which would squeeze all else. */
  static Interval bulk(Univariate law) {
    Interval wide = law.interval(0.998);
    Interval core = law.interval(0.8);
    double reach = 2 * (core.upper() - core.lower());
    // Beside a pole the core can be many orders narrower than a tail that is not heavy at all.
    if (reach == 0 || (isPole(law::logDensity, law.space().lower()) && law.sd().isPresent())) {
      return wide;
    }
    double lower = core.lower() - reach;
    double upper = core.upper() + reach;
    for (Landmark mode : law.landmarks()) {
      if (mode.center() > wide.lower() && mode.center() < wide.upper()) {
        lower = Math.min(lower, mode.center() - 3 * Math.min(reach, mode.width()));
        upper = Math.max(upper, mode.center() + 3 * Math.min(reach, mode.width()));
      }
    }
    return new Interval(Math.max(wide.lower(), lower), Math.min(wide.upper(), upper));
  }

  private static boolean isPole(DoubleUnaryOperator logHeight, double end) {
    return Double.isFinite(end) && !(logHeight.applyAsDouble(end) < Double.POSITIVE_INFINITY);
  }

  /**
   * The curve at some points.
   *
   * @param x the points, in rising order
   * @param logs the log height at each
   * @param logPeak the greatest of those that are not next to a pole
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared, and never leaves the package.
  record Samples(double[] x, double[] logs, double logPeak) {
    double[] heights(double logUnit) {
      return Arrays.stream(logs).map(log -> Math.exp(log - logUnit)).toArray();
    }
  }

  /** Samples evenly over the view, and more finely over the bulk, each peak and each end. */
  Samples sample(Axis view) {
    double width = view.upper() - view.lower();
    DoubleStream.Builder points = DoubleStream.builder();
    spread(view.lower(), view.upper(), 160, points);
    bulk.ifPresent(mass -> spread(mass.lower(), mass.upper(), 80, points));
    for (Landmark mode : landmarks.subList(0, Math.min(MOST_LANDMARKS, landmarks.size()))) {
      spread(mode.center() - 5 * mode.width(), mode.center() + 5 * mode.width(), 40, points);
    }
    for (double gap = width / 30; gap > width * 1e-6; gap /= 1.5) {
      points.add(range.lower() + gap).add(range.upper() - gap);
    }
    // A density that ends above zero, as a uniform one does, drops straight down.
    points.add(Math.nextDown(range.lower())).add(range.lower());
    points.add(range.upper()).add(Math.nextUp(range.upper()));
    double[] x =
        points.build().filter(at -> at >= view.lower() && at <= view.upper()).sorted().toArray();
    double[] logs =
        Arrays.stream(x)
            .map(at -> range.includes(at) ? logHeight.applyAsDouble(at) : Double.NEGATIVE_INFINITY)
            .toArray();
    double near =
        NEAR_POLE * Math.min(width, bulk.map(mass -> mass.upper() - mass.lower()).orElse(width));
    double from = range.lower() + (isPole(logHeight, range.lower()) ? near : 0);
    double to = range.upper() - (isPole(logHeight, range.upper()) ? near : 0);
    double peak = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < x.length; i++) {
      if (x[i] >= from && x[i] <= to && Double.isFinite(logs[i])) {
        peak = Math.max(peak, logs[i]);
      }
    }
    return new Samples(x, logs, peak);
  }

  private static void spread(double from, double to, int steps, DoubleStream.Builder points) {
    for (int i = 0; i < steps; i++) {
      points.add(from + (to - from) / steps * i);
    }
    points.add(to);
  }
}
