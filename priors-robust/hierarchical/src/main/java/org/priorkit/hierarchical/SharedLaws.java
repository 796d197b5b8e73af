package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import org.priorkit.core.GroupPosterior.Moments;
import org.priorkit.core.Landmark;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.LogSpace;

/**
 * The posteriors of the hyperparameters and the population mean, each with the rest integrated out.
 */
final class SharedLaws {
  /** On a log scale, rounding spoils the sections that lie further than this from the bulk. */
  private static final double REACH = 1e9;

  private final Grid grid;
  private final Plane plane;
  private final Population population;
  private final Expectations expectations;
  private final Sample sample;

  /** Where the data alone put u. */
  private final double pooledLocation;

  SharedLaws(Grid grid, Expectations expectations, Sample sample) {
    this.grid = grid;
    this.plane = grid.plane;
    this.population = plane.population;
    this.expectations = expectations;
    this.sample = sample;
    this.pooledLocation = plane.population.location(sample).center();
  }

  /** The first hyperparameter (axis 0) or the second. */
  Univariate hyperparameter(int axis) {
    Population.Axis own = population.axes().get(axis);
    DoubleBinaryOperator coordinate = axis == 0 ? population::p : population::q;
    return Law.lazy(
        () ->
            Transformed.of(
                marginal(
                    axis == 0 ? plane.prior.first() : plane.prior.second(),
                    axis == 0 ? plane.prior.firstMarks() : plane.prior.secondMarks(),
                    coordinate,
                    axis == 0 ? population::q : population::p,
                    own.power() == 0 ? Double.POSITIVE_INFINITY : REACH,
                    (x, guess) ->
                        // A slice's shoulder is at the groups' own location, so it starts there.
                        population.setsDispersion(axis)
                            ? plane.slice(population.v(x, x), Plane.NO_TILT, false).log()
                            : section(axis, x, guess)),
                own.transform()),
        () ->
            own.power() == 0
                ? expectations.real(SharedLaws::noSpread, hasNormalTails())
                : expectations.positive(
                    (u, v) -> own.power() * coordinate.applyAsDouble(u, v),
                    SharedLaws::noSpread,
                    2,
                    false));
  }

  /** The mean of the population of p or of the rate. */
  Univariate populationMean() {
    return Law.lazy(
        () -> SlicedMean.of(grid, this::dispersion).orElseGet(this::meanBySections),
        () -> positiveMoments(SharedLaws::noSpread));
  }

  private Univariate meanBySections() {
    return Transformed.of(
        marginal(
            Range.REAL, List.of(), population::center, (u, v) -> v, REACH, this::logSectionOfMean),
        population.link());
  }

  private double logSectionOfMean(double center, Landmark guess) {
    DoubleUnaryOperator logValue =
        v -> {
          double[] location = population.locationOf(center, v);
          return plane.logDensity(location[0], v) + location[1];
        };
    Landmark start =
        population
            .dispersionOf(center, plane.location.center())
            .filter(
                other ->
                    !(logValue.applyAsDouble(other.center())
                        < logValue.applyAsDouble(guess.center())))
            .orElse(guess);
    var curve = Curve.of(population, v -> population.locationOf(center, v)[0], v -> v);
    return plane.along(curve, logValue, start, false).log();
  }

  /** The moments of a group not yet seen. Those of a bounded one are its distribution's own. */
  Moments newGroupMoments(Supplier<Univariate> law) {
    if (isBounded()) {
      return Moments.of(law.get());
    }
    return population.link().of(Range.REAL).lower() < 0
        ? expectations.real(population::logSd, hasNormalTails())
        : positiveMoments(population::logSd);
  }

  /** Whether u has normal tails at each v, whatever its prior. */
  private boolean hasNormalTails() {
    return population instanceof NormalPopulation && sample.total().second() > 0;
  }

  private boolean isBounded() {
    return Double.isFinite(population.link().of(Range.REAL).upper());
  }

  private Moments positiveMoments(DoubleBinaryOperator logSd) {
    int most =
        population.mayHaveMoment(2, sample, plane.prior)
            ? 2
            : population.mayHaveMoment(1, sample, plane.prior) ? 1 : 0;
    DoubleBinaryOperator logMean =
        isBounded() ? (u, v) -> -LogSpace.softplus(-population.center(u, v)) : population::center;
    return expectations.positive(logMean, logSd, most, isBounded());
  }

  /** The posterior of v, from which joint draws start. */
  Univariate dispersion() {
    return marginal(
        plane.dispersions(),
        plane.axis().landmarks(plane.prior),
        (u, v) -> v,
        (u, v) -> u,
        REACH,
        (v, guess) -> plane.slice(v, Plane.NO_TILT, false).log());
  }

  /**
   * The mass along one level of a hyperparameter. The guess may miss it: a far-off mu may owe it to
   * a far wider population, and alpha and beta may lie on a very thin ridge.
   */
  private double section(int axis, double level, Landmark guess) {
    Curve curve = Curve.level(population, axis, level);
    DoubleUnaryOperator logValue =
        r -> plane.logDensity(curve.u().applyAsDouble(r), curve.v().applyAsDouble(r));
    boolean gaussian = population instanceof GaussianPopulation;
    Landmark other =
        gaussian
            ? new Landmark(2 * Math.log(Math.abs(level - pooledLocation)), 1)
            : new Landmark(
                level + (2 * axis - 1) * plane.location.center(), plane.location.width());
    boolean better =
        (!gaussian || (!sample.data().isEmpty() && other.center() > guess.center()))
            && logValue.applyAsDouble(other.center()) > logValue.applyAsDouble(guess.center());
    return plane.along(curve, logValue, better ? other : guess, false).log();
  }

  /** The integral over one level of a coordinate, given a guess at where its mass is. */
  private interface Section {
    double logMass(double level, Landmark guess);
  }

  /**
   * Tabulates a coordinate's density. The regression of the other on it says where each section
   * peaks.
   */
  private Univariate marginal(
      Range range,
      List<Landmark> features,
      DoubleBinaryOperator own,
      DoubleBinaryOperator other,
      double reach,
      Section section) {
    double meanX = expectations.typical(own);
    double meanY = expectations.typical(other);
    double varianceX = expectations.typical((u, v) -> Math.pow(own.applyAsDouble(u, v) - meanX, 2));
    double slope =
        expectations.typical(
                (u, v) -> (own.applyAsDouble(u, v) - meanX) * (other.applyAsDouble(u, v) - meanY))
            / varianceX;
    double scatter =
        Math.sqrt(
            expectations.typical(
                (u, v) ->
                    Math.pow(
                        other.applyAsDouble(u, v)
                            - meanY
                            - slope * (own.applyAsDouble(u, v) - meanX),
                        2)));
    var marks =
        new ArrayList<>(
            features.size() > 1
                    || (features.size() == 1 && features.get(0).width() < Math.sqrt(varianceX))
                ? features
                : List.of());
    marks.add(new Landmark(meanX, Math.sqrt(varianceX)));
    DoubleUnaryOperator near =
        x ->
            section.logMass(
                x,
                new Landmark(
                    meanY
                        + Math.max(-1000 * scatter, Math.min(1000 * scatter, slope * (x - meanX))),
                    1.5 * scatter));
    DoubleUnaryOperator logDensity = continued(near, meanX, reach);
    Univariate law =
        Univariate.of(
            Quadrature.integrate(range, logDensity, marks, 6e-8 + 4 * plane.noise).distribution());
    // These sections and the grid's slices are two ways across one plane.
    double gap =
        logDensity.applyAsDouble(law.center()) - law.logDensity(law.center()) - grid.logMass;
    if (Math.abs(gap) > 1e-6 + 20 * plane.noise) {
      throw Plane.inaccurate();
    }
    return law;
  }

  /** A log density that goes on as a power beyond some distance from a centre. */
  private DoubleUnaryOperator continued(DoubleUnaryOperator log, double center, double reach) {
    var edges = new ConcurrentHashMap<Double, Double>();
    return x -> {
      double distance = Math.abs(x - center);
      if (distance <= reach) {
        return log.applyAsDouble(x);
      }
      double outward = Math.copySign(reach, x - center);
      double edge = edges.computeIfAbsent(center + outward, log::applyAsDouble);
      return edge + Math.log(reach) < grid.logMass - 25
          ? Double.NEGATIVE_INFINITY
          : edge
              + (edge - edges.computeIfAbsent(center + outward / 10, log::applyAsDouble))
                  * Math.log10(distance / reach);
    };
  }

  /** The log sd, given the hyperparameters, of a function of them alone. */
  private static double noSpread(double u, double v) {
    return Double.NEGATIVE_INFINITY;
  }
}
