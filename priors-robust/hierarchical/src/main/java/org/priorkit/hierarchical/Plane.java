package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.HashMap;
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
import org.priorkit.hierarchical.Peak.Mass;

/**
 * The joint density of the hyperparameters, and its integrals along curves and over the whole
 * plane.
 */
final class Plane {
  static final DoubleBinaryOperator NO_TILT = (u, v) -> 0;

  /** An integral this far below the peak, as a log, need only be rough. */
  private static final double DEEP = 70;

  /**
   * Steps in v are at most this long at the peak, since groups' densities change on the scale of 1.
   */
  private static final double STEP = 0.4;

  /** The width of the landmark at a kink. */
  private static final double KINK = 1e-3;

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

  /** The u that the hyperprior allows at one v. */
  Optional<Range> range(double v) {
    return Curve.slice(population, v).range(prior);
  }

  /** The hyperpriors' landmarks in u, at one v. */
  List<Landmark> landmarks(double v) {
    return Curve.slice(population, v).landmarks(prior);
  }

  /** The line along v through the bulk of u. */
  Curve axis() {
    return Curve.of(population, v -> location.center(), v -> v);
  }

  Optional<Peak> peak(double v, Landmark guess) {
    return range(v).map(range -> new Peak(range, u -> logDensity(u, v), guess));
  }

  /** About how far the log of the slice at v lies below that of the greatest. */
  double depth(double v) {
    return level - peak(v, location).map(Peak::rough).orElse(Double.NEGATIVE_INFINITY);
  }

  /** The posterior of u at one v. */
  Univariate locationGiven(double v) {
    Peak peak = peak(v, location).orElseThrow(Plane::inaccurate);
    var marks = new ArrayList<>(isMixed() ? landmarks(v) : List.<Landmark>of());
    marks.add(peak.landmark());
    return Univariate.of(
        Quadrature.integrate(range(v).orElseThrow(), u -> logDensity(u, v), marks, 1e-7 + noise)
            .distribution());
  }

  /** u → the log of density × exp(tilt) at one v. */
  DoubleUnaryOperator tilted(double v, DoubleBinaryOperator tilt) {
    DoubleUnaryOperator logValue = u -> logDensity(u, v) + tilt.applyAsDouble(u, v);
    return population instanceof GammaPopulation && !NO_TILT.equals(tilt)
        ? GammaPopulation.withPlateau(logValue, logLikelihood, v)
        : logValue;
  }

  /** ∫ density × exp(tilt) du at one v. */
  Mass slice(double v, DoubleBinaryOperator tilt, boolean exact) {
    DoubleUnaryOperator logValue = tilted(v, tilt);
    // Where a narrow prior overrules the data in the bulk, they may still prevail near pooling.
    boolean prevail =
        Math.abs(byData.center() - location.center()) > 10 * location.width()
            && logValue.applyAsDouble(byData.center()) > logValue.applyAsDouble(location.center());
    return along(
        Curve.slice(population, v),
        logValue,
        prevail ? byData : location,
        exact,
        Double.POSITIVE_INFINITY);
  }

  /**
   * ∫∫ density × exp(tilt), with its rule in v. The visitor sees each slice.
   *
   * @param fineness by how much to divide the trapezoid rule's step
   * @param cuts where an adaptive rule is to cut v
   */
  Mass whole(
      DoubleBinaryOperator tilt,
      int fineness,
      List<Landmark> cuts,
      BiConsumer<Double, Mass> visitor) {
    var asymptotes = new Asymptotes(this, tilt);
    var tails = new HashMap<Double, DoubleUnaryOperator>();
    DoubleUnaryOperator logSlice =
        v -> {
          if (!NO_TILT.equals(tilt) && asymptotes.covers(v)) {
            return tails
                .computeIfAbsent(Math.signum(v - start), asymptotes::logSlices)
                .applyAsDouble(v);
          }
          Mass slice = slice(v, tilt, false);
          visitor.accept(v, slice);
          return slice.log();
        };
    var peak = new Peak(dispersions, logSlice, new Landmark(start, 0.3));
    Curve axis = axis();
    List<Landmark> corners = corners();
    double step = Math.min(STEP, Peak.STEP * peak.landmark().width()) / fineness;
    // At an end or a kink, the trapezoid rule may only seem to settle.
    Optional<Mass> mass =
        corners.isEmpty() && isSimple(axis, peak)
            ? peak.trapezoid(step, 20 * fineness, 10 * noise)
            : Optional.empty();
    if (mass.isPresent()) {
      return mass.get();
    }
    var marks = new ArrayList<Landmark>(corners);
    marks.removeIf(
        end -> end.center() == dispersions.lower() || end.center() == dispersions.upper());
    marks.addAll(axis.landmarks(prior));
    marks.addAll(cuts);
    return peak.adaptive(marks, 10 * noise).orElseThrow(Plane::inaccurate);
  }

  /** The v of the corners of the hyperprior's rectangle, where the slices end or have a kink. */
  private List<Landmark> corners() {
    var corners = new ArrayList<Landmark>();
    for (double p : new double[] {prior.first().lower(), prior.first().upper()}) {
      for (double q : new double[] {prior.second().lower(), prior.second().upper()}) {
        if (Double.isFinite(population.v(p, q))) {
          corners.add(new Landmark(population.v(p, q), KINK));
        }
      }
    }
    return corners;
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
    Optional<Range> range = curve.range(prior);
    if (range.isEmpty()) {
      return Peak.point(Double.NEGATIVE_INFINITY, guess.center());
    }
    var peak = new Peak(range.get(), logValue, guess);
    double rough = level - peak.rough() < 18 ? peak.rough() : peak.roughWithPlateau();
    double depth = level - rough;
    // In a corner of the hyperprior's rectangle, the range may hold few doubles.
    double length = range.get().upper() - range.get().lower();
    double error = noise + 16 * Math.ulp(peak.landmark().center()) / length;
    Optional<Mass> mass =
        depth > (exact ? 1e10 : DEEP) && Double.isFinite(depth) && !isMixed()
            ? Optional.empty()
            : integrate(curve, peak, longest, error);
    if (mass.isEmpty() && depth < 18 && !exact) {
      throw inaccurate();
    }
    return mass.orElseGet(() -> Peak.point(rough, peak.landmark().center()));
  }

  static RefusalException inaccurate() {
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
  private boolean isSimple(Curve curve, Peak peak) {
    Landmark bulk = peak.landmark();
    return !isMixed()
        && isBroad(prior.firstMarks(), curve.p(), bulk)
        && isBroad(prior.secondMarks(), curve.q(), bulk)
        && !stepsOverMu(curve, peak);
  }

  private Optional<Mass> integrate(Curve curve, Peak peak, double longest, double error) {
    Optional<Mass> mass =
        isSimple(curve, peak) ? peak.trapezoid(longest, Peak.STRETCH, error) : Optional.empty();
    return mass.isPresent() ? mass : peak.adaptive(curve.landmarks(prior), error);
  }

  /** A heavy-tailed prior for mu leaves a spike, even far down the side of a slice. */
  private boolean stepsOverMu(Curve curve, Peak peak) {
    return population instanceof GaussianPopulation
        && curve.isSlice()
        && !prior.firstMarks().isEmpty()
        && peak.stepsOver(prior.firstMarks().get(0));
  }

  private static boolean isBroad(
      List<Landmark> marks, DoubleUnaryOperator coordinate, Landmark bulk) {
    return marks.isEmpty()
        || !(4 * marks.get(0).width()
            < Math.abs(
                coordinate.applyAsDouble(bulk.center() + bulk.width())
                    - coordinate.applyAsDouble(bulk.center())));
  }

  /** Whether ∫∫ density × exp(tilt) is finite. */
  boolean converges(DoubleBinaryOperator tilt) {
    return new Asymptotes(this, tilt).converges();
  }
}
