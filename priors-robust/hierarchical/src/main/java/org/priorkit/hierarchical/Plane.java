package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Landmark;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.numeric.Roots;
import org.priorkit.hierarchical.Peak.Mass;

/**
 * The joint density of the hyperparameters, and its integrals along curves and over the whole
 * plane.
 */
final class Plane {
  /** An integral this far below the peak, as a log, need only be rough. */
  private static final double DEEP = 70;

  /**
   * Steps in v are at most this long at the peak, since groups' densities change on the scale of 1.
   */
  private static final double STEP = 0.4;

  /** A curve r → (u, v), along which p and q are monotone. */
  record Curve(DoubleUnaryOperator u, DoubleUnaryOperator v) {}

  final Population population;
  final Hyperprior prior;
  final double noise;

  /** The bulk of u at the starting v. */
  final Landmark location;

  final double start;

  /** The first guess at u. */
  private final Landmark byData;

  private final DoubleBinaryOperator logLikelihood;
  private final Range dispersions;

  /** A lower bound on the log of the greatest slice. */
  private final double level;

  Plane(
      Population population,
      Hyperprior prior,
      Population.Evidence evidence,
      Landmark guess,
      double start) {
    this.population = population;
    this.prior = prior;
    this.byData = guess;
    this.logLikelihood = evidence.log();
    this.noise = evidence.noise();
    double low = population.v(prior.first().lower(), prior.second().lower());
    double high = population.v(prior.first().upper(), prior.second().upper());
    dispersions = new Range(Math.min(low, high), Math.max(low, high));
    double margin = Math.min(1, (dispersions.upper() - dispersions.lower()) / 2);
    double first =
        Math.max(dispersions.lower() + margin, Math.min(dispersions.upper() - margin, start));
    Landmark mode =
        new Peak(
                dispersions,
                v -> peak(v, guess).map(Peak::rough).orElse(Double.NEGATIVE_INFINITY),
                new Landmark(first, 0.5))
            .landmark();
    this.start = Math.abs(mode.center() - first) < 100 ? mode.center() : first;
    Optional<Peak> central = peak(this.start, guess);
    location = central.map(Peak::landmark).orElse(guess);
    level = central.map(Peak::rough).orElse(Double.NEGATIVE_INFINITY);
  }

  double logDensity(double u, double v) {
    double log = logLikelihood.applyAsDouble(u, v) + prior.logDensity().applyAsDouble(u, v);
    return Double.isNaN(log) ? Double.NEGATIVE_INFINITY : log;
  }

  Range dispersions() {
    return dispersions;
  }

  static Curve slice(double v) {
    return new Curve(u -> u, u -> v);
  }

  Optional<Peak> peak(double v, Landmark guess) {
    return range(slice(v)).map(range -> new Peak(range, u -> logDensity(u, v), guess));
  }

  /** About how far the log of the slice at v lies below that of the greatest. */
  double depth(double v) {
    return level - peak(v, location).map(Peak::rough).orElse(Double.NEGATIVE_INFINITY);
  }

  /** The posterior of u at one v. */
  Univariate locationGiven(double v) {
    Peak peak = peak(v, location).orElseThrow(Plane::inaccurate);
    var marks = new ArrayList<>(isMixed() ? landmarks(slice(v)) : List.<Landmark>of());
    marks.add(peak.landmark());
    return Univariate.of(
        Quadrature.integrate(
                range(slice(v)).orElseThrow(), u -> logDensity(u, v), marks, 1e-7 + noise)
            .distribution());
  }

  /** The logs of two slices so far out on one side that the tail goes on straight through them. */
  private double[] farSlices(double side, DoubleBinaryOperator tilt) {
    double distance = side * population.asymptote();
    double[] at = {start + distance, start + 1.1 * distance};
    double[] logs = new double[2];
    for (int i = 0; i < 2; i++) {
      double v = at[i];
      logs[i] =
          range(slice(v))
              .map(
                  range ->
                      new Peak(range, u -> logDensity(u, v) + tilt.applyAsDouble(u, v), location))
              .filter(Peak::isFound)
              .map(Peak::rough)
              .orElse(Double.NaN);
    }
    // Laplace's approximation settles a tail this steep, whose integrals are mostly rounding.
    if (!(Math.abs(logs[1] - logs[0]) > 1000)) {
      Arrays.setAll(logs, i -> slice(at[i], tilt, true).log());
    }
    return logs;
  }

  /** ∫ density × exp(tilt) du at one v. */
  Mass slice(double v, DoubleBinaryOperator tilt, boolean exact) {
    DoubleUnaryOperator logValue = u -> logDensity(u, v) + tilt.applyAsDouble(u, v);
    // Where a narrow prior overrules the data in the bulk, they may still prevail near pooling.
    boolean prevail =
        Math.abs(byData.center() - location.center()) > 10 * location.width()
            && logValue.applyAsDouble(byData.center()) > logValue.applyAsDouble(location.center());
    return along(slice(v), logValue, prevail ? byData : location, exact, Double.POSITIVE_INFINITY);
  }

  /** ∫∫ density × exp(tilt), with its rule in v. The visitor sees each slice. */
  Mass whole(DoubleBinaryOperator tilt, BiConsumer<Double, Mass> visitor) {
    double reach = Grid.NO_TILT.equals(tilt) ? Double.POSITIVE_INFINITY : population.asymptote();
    DoubleUnaryOperator logSlice =
        v -> {
          if (Math.abs(v - start) > 1.1 * reach) {
            double[] far = farSlices(Math.signum(v - start), tilt);
            return far[0] + (far[1] - far[0]) * (Math.abs(v - start) - reach) / (0.1 * reach);
          }
          Mass slice = slice(v, tilt, false);
          visitor.accept(v, slice);
          return slice.log();
        };
    var peak = new Peak(dispersions, logSlice, new Landmark(start, 0.3));
    var axis = new Curve(v -> location.center(), v -> v);
    // Away from an end, steps in the log of the distance to it are long, and may seem to settle.
    boolean ends = Double.isFinite(dispersions.lower()) || Double.isFinite(dispersions.upper());
    return (ends
            ? peak.adaptive(landmarks(axis), 10 * noise)
            : integrate(axis, peak, STEP, 20, 10 * noise))
        .orElseThrow(Plane::inaccurate);
  }

  /**
   * Whether ∫∫ density × exp(tilt) is finite, judged by how its slices fall far out on both sides.
   */
  boolean converges(DoubleBinaryOperator tilt) {
    for (int side = -1; side <= 1; side += 2) {
      double[] far = farSlices(side, tilt);
      if (far[1] > Double.NEGATIVE_INFINITY && !(far[1] < far[0] - 1e-3)) {
        return false;
      }
    }
    return !isLevel(-1, tilt)
        && !isLevel(1, tilt)
        && slice(start, tilt, true).log() < Double.POSITIVE_INFINITY;
  }

  /**
   * Whether a tail in u is level, as for the mean of a half-Cauchy. Quadrature could not tell that
   * from rounding.
   */
  private boolean isLevel(int side, DoubleBinaryOperator tilt) {
    double near = location.center() + side * 400 * Math.max(1, location.width());
    double far = 2 * near - location.center();
    double fall =
        logDensity(near, start)
            + tilt.applyAsDouble(near, start)
            - logDensity(far, start)
            - tilt.applyAsDouble(far, start);
    return Math.abs(fall) < 1e-6 && range(slice(start)).orElseThrow().includes(far);
  }

  /**
   * The integral of exp(logValue) along a curve across the slices, within the hyperprior's range.
   *
   * @param exact whether it is wanted exactly even where it is negligible
   */
  Mass along(Curve curve, DoubleUnaryOperator logValue, Landmark guess, boolean exact) {
    return along(curve, logValue, guess, exact, 2 * STEP);
  }

  private Mass along(
      Curve curve, DoubleUnaryOperator logValue, Landmark guess, boolean exact, double longest) {
    Optional<Range> range = range(curve);
    if (range.isEmpty()) {
      return Peak.point(Double.NEGATIVE_INFINITY, guess.center());
    }
    var peak = new Peak(range.get(), logValue, guess);
    double rough = level - peak.rough() < 18 ? peak.rough() : peak.roughWithPlateau();
    double depth = level - rough;
    Optional<Mass> mass =
        depth > (exact ? 1e10 : DEEP) && Double.isFinite(depth) && !isMixed()
            ? Optional.empty()
            : integrate(curve, peak, longest, 10, noise);
    if (mass.isEmpty() && depth < 18 && !exact) {
      throw inaccurate();
    }
    return mass.orElseGet(() -> Peak.point(rough, peak.landmark().center()));
  }

  private static RefusalException inaccurate() {
    return new RefusalException(
        "No accurate answer can be had: the hyperparameters' posterior is too rough to integrate. Use smoother or wider hyperpriors.");
  }

  private boolean isMixed() {
    return prior.firstMarks().size() > 1 || prior.secondMarks().size() > 1;
  }

  /**
   * The trapezoid rule serves unless a hyperprior has several modes, or one that it could step
   * over.
   */
  private Optional<Mass> integrate(
      Curve curve, Peak peak, double longest, double stretch, double error) {
    Landmark bulk = peak.landmark();
    boolean simple =
        !isMixed()
            && isBroad(prior.firstMarks(), first(curve), bulk)
            && isBroad(prior.secondMarks(), second(curve), bulk);
    Optional<Mass> mass = simple ? peak.trapezoid(longest, stretch, error) : Optional.empty();
    return mass.isPresent() ? mass : peak.adaptive(landmarks(curve), error);
  }

  private DoubleUnaryOperator first(Curve curve) {
    return r -> population.p(curve.u().applyAsDouble(r), curve.v().applyAsDouble(r));
  }

  private DoubleUnaryOperator second(Curve curve) {
    return r -> population.q(curve.u().applyAsDouble(r), curve.v().applyAsDouble(r));
  }

  private static boolean isBroad(
      List<Landmark> marks, DoubleUnaryOperator coordinate, Landmark bulk) {
    return marks.isEmpty()
        || !(4 * marks.get(0).width()
            < Math.abs(
                coordinate.applyAsDouble(bulk.center() + bulk.width())
                    - coordinate.applyAsDouble(bulk.center())));
  }

  /** Where a curve meets the hyperpriors' landmarks. */
  List<Landmark> landmarks(Curve curve) {
    var marks = new ArrayList<Landmark>();
    for (int axis = 0; axis < 2; axis++) {
      for (Landmark mark : axis == 0 ? prior.firstMarks() : prior.secondMarks()) {
        where(
                axis == 0 ? first(curve) : second(curve),
                mark.center() - mark.width(),
                mark.center() + mark.width())
            .ifPresent(
                range ->
                    marks.add(
                        new Landmark(
                            (range.lower() + range.upper()) / 2,
                            (range.upper() - range.lower()) / 2)));
      }
    }
    return marks;
  }

  /** The part of a curve that lies inside the hyperprior's rectangle. */
  Optional<Range> range(Curve curve) {
    Optional<Range> first = where(first(curve), prior.first().lower(), prior.first().upper());
    Optional<Range> second = where(second(curve), prior.second().lower(), prior.second().upper());
    if (first.isEmpty() || second.isEmpty()) {
      return Optional.empty();
    }
    return between(
        Math.max(first.get().lower(), second.get().lower()),
        Math.min(first.get().upper(), second.get().upper()));
  }

  private static Optional<Range> between(double lower, double upper) {
    boolean room =
        lower < upper
            && (Double.isInfinite(upper - lower)
                || upper - lower > 1e-11 * Math.max(Math.abs(lower), Math.abs(upper)));
    return room ? Optional.of(new Range(lower, upper)) : Optional.empty();
  }

  /** The r at which a monotone function lies between two values. */
  private static Optional<Range> where(DoubleUnaryOperator monotone, double least, double most) {
    if (Double.isInfinite(least) && Double.isInfinite(most)) {
      return Optional.of(Range.REAL);
    }
    double left = monotone.applyAsDouble(-1e150);
    double right = monotone.applyAsDouble(1e150);
    if (Math.max(left, right) < least || Math.min(left, right) > most) {
      return Optional.empty();
    }
    double[] ends = {left, right};
    for (int i = 0; i < 2; i++) {
      double bound = Math.max(least, Math.min(most, ends[i]));
      ends[i] =
          bound == ends[i]
              ? (2 * i - 1) * Double.POSITIVE_INFINITY
              : Roots.between(
                  r -> monotone.applyAsDouble(r) - bound,
                  -1e150,
                  left - bound,
                  1e150,
                  right - bound,
                  0);
    }
    return between(ends[0], ends[1]);
  }
}
