package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.priorkit.core.GroupPosterior.Moments;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.core.numeric.Rule;
import org.priorkit.hierarchical.Plane.Curve;

/**
 * The posteriors of the hyperparameters and the population mean, each with the rest integrated out.
 */
final class SharedLaws {
  /** On a log scale, nothing lies further than this from the bulk. */
  private static final double REACH = 1e9;

  /** A tail in v is long if it gets this far, where tau is 3e6. */
  private static final double LONG_TAIL = 30;

  /** With more events than this, a group's data keep it far from 0 under any hyperparameters. */
  private static final int MANY_EVENTS = 100;

  private final Grid grid;
  private final Plane plane;
  private final Population population;
  private final Expectations expectations;
  private final Sample sample;

  SharedLaws(Grid grid, Plane tails, Sample sample) {
    this.grid = grid;
    this.plane = grid.plane;
    this.population = plane.population;
    this.expectations = new Expectations(grid, tails);
    this.sample = sample;
  }

  /** The first hyperparameter (axis 0) or the second. */
  Univariate hyperparameter(int axis) {
    Population.Axis own = population.axes().get(axis);
    DoubleBinaryOperator coordinate = axis == 0 ? population::p : population::q;
    DoubleFunction<Curve> level =
        x ->
            axis == 0
                ? new Curve(q -> population.u(x, q), q -> population.v(x, q))
                : new Curve(p -> population.u(p, x), p -> population.v(p, x));
    return Law.lazy(
        () ->
            Transformed.of(
                marginal(
                    axis == 0 ? plane.prior.first() : plane.prior.second(),
                    axis == 0 ? plane.prior.firstMarks() : plane.prior.secondMarks(),
                    coordinate,
                    axis == 0 ? population::q : population::p,
                    own.power() == 0 ? Double.POSITIVE_INFINITY : REACH,
                    (x, guess) -> {
                      Curve curve = level.apply(x);
                      double v = curve.v().applyAsDouble(0);
                      // A slice is searched from the groups' own location, which is where its
                      // shoulder is.
                      if (v == curve.v().applyAsDouble(-1e100)
                          && v == curve.v().applyAsDouble(1e100)) {
                        return plane.slice(v, Grid.NO_TILT, false).log();
                      }
                      return plane
                          .along(
                              curve,
                              r ->
                                  plane.logDensity(
                                      curve.u().applyAsDouble(r), curve.v().applyAsDouble(r)),
                              guess,
                              false)
                          .log();
                    }),
                own.transform()),
        () ->
            own.power() == 0
                ? expectations.real(SharedLaws::noSpread)
                : expectations.positive(
                    (u, v) -> own.power() * coordinate.applyAsDouble(u, v),
                    SharedLaws::noSpread,
                    2,
                    false));
  }

  /** The mean of the population of p or of the rate. */
  Univariate populationMean() {
    return Law.lazy(
        () -> meanBySlices().orElseGet(this::meanBySections),
        () -> positiveMoments(SharedLaws::noSpread));
  }

  /**
   * A mixture over slices. Where tau's tail is long, sections would be lost in rounding out there,
   * so finer slices are tried too.
   */
  private Optional<Univariate> meanBySlices() {
    if (population.costlyMean(plane.start).isEmpty()) {
      return Optional.empty();
    }
    var dispersions = new TreeMap<Double, Double>();
    grid.thinned(7, 2).forEach(slice -> dispersions.merge(slice.v(), slice.weight(), Double::sum));
    Optional<Univariate> mean = meanOver(dispersions);
    if (mean.isPresent() || dispersions.lastKey() < LONG_TAIL) {
      return mean;
    }
    Rule finer = Quadrature.discretize(dispersion());
    dispersions.clear();
    for (int i = 0; i < finer.size(); i++) {
      dispersions.merge(finer.node(i), finer.weight(i), Double::sum);
    }
    return meanOver(dispersions);
  }

  /**
   * The mixture over these values of v, with their weights, if neighbours overlap so much that it
   * is smooth.
   */
  private Optional<Univariate> meanOver(SortedMap<Double, Double> weights) {
    var parts = new ArrayList<Univariate>();
    double[] logs = new double[weights.size()];
    for (Map.Entry<Double, Double> slice : weights.entrySet()) {
      double v = slice.getKey();
      if (slice.getValue() > 1e-12) {
        Univariate part =
            Transformed.of(plane.locationGiven(v), population.costlyMean(v).orElseThrow());
        if (!parts.isEmpty()
            && slice.getValue() > 1e-7
            && Math.abs(part.cdf(parts.get(parts.size() - 1).median()) - 0.5) > 0.33) {
          return Optional.empty();
        }
        logs[parts.size()] = Math.log(slice.getValue());
        parts.add(part);
      }
    }
    return Optional.of(
        Univariate.of(Mixture.ofLogWeights(Arrays.copyOf(logs, parts.size()), parts)));
  }

  private Univariate meanBySections() {
    return Transformed.of(
        marginal(
            Range.REAL,
            List.of(),
            population::center,
            (u, v) -> v,
            isBounded() ? 700 : REACH,
            this::logSectionOfMean),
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
    var curve = new Curve(v -> population.locationOf(center, v)[0], v -> v);
    return plane.along(curve, logValue, start, false).log();
  }

  /** The moments of a group not yet seen. Those of a bounded one are its distribution's own. */
  Moments newGroupMoments(Supplier<Univariate> law) {
    if (isBounded()) {
      return Moments.of(law.get());
    }
    return population.link().of(Range.REAL).lower() < 0
        ? expectations.real(population::logSd)
        : positiveMoments(population::logSd);
  }

  /**
   * The moments of one group's parameter over another's; empty if the nodes give them.
   *
   * @param most the highest order that the numerator has
   */
  Optional<Moments> ratioMoments(Datum numerator, Datum divisor, int most) {
    return quotientMoments(Optional.of(numerator), divisor, most);
  }

  /** The same for 1 over a group's parameter. */
  Optional<Moments> reciprocalMoments(Datum divisor) {
    return quotientMoments(Optional.empty(), divisor, 2);
  }

  private Optional<Moments> quotientMoments(Optional<Datum> numerator, Datum divisor, int most) {
    // A mean may be negative, and has density at 0.
    if (!(population instanceof Population.Positive positive)) {
      return Optional.of(Moments.NONE);
    }
    if (divisor.first() > MANY_EVENTS) {
      return Optional.empty();
    }
    int order = most;
    if (population instanceof Population.Conjugate) {
      // The divisor's density goes as the power alpha + count − 1 at 0.
      double least = Math.exp(plane.prior.first().lower());
      while (order > 0 && divisor.first() < order && least + divisor.first() <= order) {
        order--;
      }
    }
    IntFunction<DoubleBinaryOperator> logMoment =
        k ->
            (u, v) ->
                (numerator.isEmpty() ? 0 : positive.logMoment(numerator.get(), u, v, k))
                    + positive.logMoment(divisor, u, v, -k);
    DoubleBinaryOperator logMean = logMoment.apply(1);
    DoubleBinaryOperator logSquare = logMoment.apply(2);
    DoubleBinaryOperator logSd =
        (u, v) -> {
          double square = logSquare.applyAsDouble(u, v);
          double gap = Math.min(0, 2 * logMean.applyAsDouble(u, v) - square);
          return (square + Math.log(-Elementary.expm1(gap))) / 2;
        };
    return Optional.of(
        order == 0 ? Moments.NONE : expectations.positive(logMean, logSd, order, false));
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
        plane.landmarks(new Curve(v -> plane.location.center(), v -> v)),
        (u, v) -> v,
        (u, v) -> u,
        REACH,
        (v, guess) -> plane.slice(v, Grid.NO_TILT, false).log());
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
    DoubleUnaryOperator logDensity =
        x ->
            Math.abs(x - meanX) > reach
                ? Double.NEGATIVE_INFINITY
                : section.logMass(
                    x,
                    new Landmark(
                        meanY
                            + Math.max(
                                -1000 * scatter, Math.min(1000 * scatter, slope * (x - meanX))),
                        1.5 * scatter));
    return Univariate.of(
        Quadrature.integrate(range, logDensity, marks, 6e-8 + 4 * plane.noise).distribution());
  }

  /** The log sd, given the hyperparameters, of a function of them alone. */
  private static double noSpread(double u, double v) {
    return Double.NEGATIVE_INFINITY;
  }
}
