package org.priorkit.analysis;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.random.RandomGenerator;
import org.priorkit.core.Distribution;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.expression.Term.Operator;
import org.priorkit.core.numeric.Elementary;

/**
 * The distribution of X − Y or X / Y, by quadrature over Y. A tail of it is the probability that X
 * lies on one side of a {@link Line} in Y.
 */
final class Contrast extends Inverted {
  /** With more pairs of parts than this, one quadrature is quicker than a formula for each. */
  private static final int MOST_PAIRS = 400;

  private final Univariate x;
  private final DoubleFunction<Univariate> given;
  private final boolean ratio;
  private final Univariate y;
  private final Range range;
  private final double floor;

  /** Rounding blurs a sum by more than a far narrower X's tail can bear, so such an X leads. */
  private final boolean swapped;

  /** The numbers on a scale, if their own does not serve. Only a signed Y has a dependent X. */
  private final Lazy<Optional<Scaled>> scaled;

  private record Scaled(Scale scale, Univariate x, Univariate y) {}

  /**
   * For independent numbers.
   *
   * @param floor 0, or a probability below which tails need no relative accuracy
   */
  Contrast(Univariate x, Operator operator, Univariate y, double floor) {
    this(x, value -> x, operator, y, floor);
  }

  /** For an X that has a distribution for each value of Y. The moments hold only if none exist. */
  Contrast(
      Univariate x,
      DoubleFunction<Univariate> given,
      Operator operator,
      Univariate y,
      double floor) {
    super(landmark(x, operator, y), 1e-10);
    this.x = x;
    this.given = given;
    this.floor = floor;
    this.ratio = operator == Operator.RATIO;
    this.y = y;
    this.range = range(x.space(), operator, y.space());
    Landmark first = bulk(x);
    Landmark second = bulk(y);
    swapped = first.width() * (ratio ? second.center() / first.center() : 1) < second.width() / 100;
    scaled =
        new Lazy<>(() -> Scale.of(List.of(x, y)).map(on -> new Scaled(on, on.of(x), on.of(y))));
  }

  static Range range(Range x, Operator operator, Range y) {
    if (operator == Operator.DIFFERENCE) {
      return new Range(x.lower() - y.upper(), x.upper() - y.lower());
    }
    return x.lower() >= 0 && y.lower() >= 0
        ? new Range(x.lower() / y.upper(), x.upper() / (y.lower() + 0.0))
        : Range.REAL;
  }

  static Landmark landmark(Univariate x, Operator operator, Univariate y) {
    Landmark a = bulk(x);
    Landmark b = bulk(y);
    if (operator == Operator.DIFFERENCE) {
      return new Landmark(a.center() - b.center(), Elementary.hypot(a.width(), b.width()));
    }
    double divisor = Math.copySign(Math.max(Math.abs(b.center()), b.width()), b.center());
    return new Landmark(
        a.center() / divisor,
        Elementary.hypot(a.width(), b.width() * a.center() / divisor) / Math.abs(divisor));
  }

  private static Landmark bulk(Univariate law) {
    double center = law.center();
    List<Landmark> marks = law.landmarks();
    Landmark nearest = marks.get(0);
    for (Landmark mark : marks) {
      nearest =
          Math.abs(mark.center() - center) < Math.abs(nearest.center() - center) ? mark : nearest;
    }
    return nearest;
  }

  @Override
  public Range space() {
    return range;
  }

  @Override
  public double cdf(double z) {
    return tail(z, false);
  }

  @Override
  public double probabilityAbove(double z) {
    return tail(z, true);
  }

  private double tail(double z, boolean above) {
    if (z <= range.lower() || z >= range.upper()) {
      return (z <= range.lower()) == above ? 1 : 0;
    }
    boolean positive = x.space().lower() >= 0 && y.space().lower() >= 0;
    Optional<Univariate> quotient =
        !ratio && z == 0 && positive ? x.dividedExactly(y) : Optional.empty();
    if (quotient.isPresent()) {
      return above ? quotient.get().probabilityAbove(1) : quotient.get().cdf(1);
    }
    if (z == (ratio ? 1 : 0) && positive) {
      double exact = above ? exceeds(x, y, MOST_PAIRS) : exceeds(y, x, MOST_PAIRS);
      if (!Double.isNaN(exact)) {
        return Math.min(1, exact);
      }
    }
    double tail;
    if (scaled.get().isPresent()) {
      Scaled on = scaled.get().orElseThrow();
      var line = new ScaledLine(on.scale, ratio, z);
      tail =
          swapped
              ? line.inverse().probability(on.y, on.x, !above, floor)
              : line.probability(on.x, on.y, above, floor);
    } else if (ratio) {
      tail =
          line(z).probability(0, Double.POSITIVE_INFINITY, above)
              + line(z).probability(Double.NEGATIVE_INFINITY, 0, !above);
    } else {
      Line line = swapped ? new Line(y, at -> y, x, 1, -z, floor) : line(z);
      tail = line.probability(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, above != swapped);
    }
    if (!(tail < 1 + 1e-6)) {
      throw new RefusalException(
          "No accurate answer can be had: a density is infinite at an end of its range. Use a narrower prior.");
    }
    return Math.max(0, Math.min(1, tail));
  }

  /** P(x > y) by formula, over at most so many pairs of mixtures' parts; NaN if there is none. */
  private static double exceeds(Univariate x, Univariate y, int pairs) {
    if (x instanceof Mixture<?>) {
      return overParts(x, pairs, (part, each) -> exceeds(part, y, each));
    }
    return y instanceof Mixture<?>
        ? overParts(y, pairs, (part, each) -> exceeds(x, part, each))
        : x.exceedsExactly(y).orElse(Double.NaN);
  }

  private static double overParts(
      Distribution<Double> law, int pairs, ToDoubleBiFunction<Univariate, Integer> figure) {
    var mixture = (Mixture<Double>) law;
    double[] weights = mixture.weights();
    double sum = weights.length <= pairs ? 0 : Double.NaN;
    for (int i = 0; i < weights.length && !Double.isNaN(sum); i++) {
      Univariate part = Univariate.of(mixture.parts().get(i));
      sum += weights[i] > 0 ? weights[i] * figure.applyAsDouble(part, pairs / weights.length) : 0;
    }
    return sum;
  }

  private Line line(double z) {
    return new Line(x, given, y, ratio ? z : 1, ratio ? 0 : z, floor);
  }

  @Override
  public double logDensity(double z) {
    if (!range.includes(z) || Double.isInfinite(z)) {
      return Double.NEGATIVE_INFINITY;
    }
    if (scaled.get().isPresent() && z > range.lower() && z < range.upper()) {
      Scaled on = scaled.get().orElseThrow();
      return Math.log(new ScaledLine(on.scale, ratio, z).density(on.x, on.y));
    }
    Line line = line(z);
    return Math.log(
        ratio
            ? line.density(0, Double.POSITIVE_INFINITY, Math::log)
                + line.density(Double.NEGATIVE_INFINITY, 0, at -> Math.log(-at))
            : line.density(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, at -> 0));
  }

  @Override
  public OptionalDouble mean() {
    double second = ratio ? meanOfReciprocal() : y.mean().orElse(Double.NaN);
    double first = x.mean().orElse(Double.NaN);
    return finite(ratio ? first * second : first - second);
  }

  /** For a ratio, with W = 1 / Y: Var = Var[X] E[W²] + E[X]² Var[W]. */
  @Override
  public OptionalDouble sd() {
    double spread = x.sd().orElse(Double.NaN);
    if (!ratio) {
      return finite(Elementary.hypot(spread, y.sd().orElse(Double.NaN)));
    }
    double mean = meanOfReciprocal();
    if (!Double.isFinite(mean + spread)) {
      return OptionalDouble.empty();
    }
    // Adding a constant of about the same size keeps the integrand away from 0.
    Landmark bulk = bulk(y);
    double lift = Math.abs(bulk.width() / bulk.center()) / 4;
    double logMean = Math.log(Math.abs(mean));
    double relative =
        expectation(
                2,
                log -> {
                  double gap = -log - logMean;
                  return 2
                      * (gap > 40 ? gap : Math.log(Elementary.hypot(Elementary.expm1(gap), lift)));
                })
            - lift * lift;
    return finite(
        Math.abs(mean)
            * Elementary.hypot(
                spread * Math.sqrt(1 + relative), x.mean().orElseThrow() * Math.sqrt(relative)));
  }

  /** E[1 / Y], which is undefined if Y has density on both sides of 0. */
  private double meanOfReciprocal() {
    double sign = y.space().lower() >= 0 ? 1 : y.space().upper() <= 0 ? -1 : Double.NaN;
    return Double.isNaN(sign) ? sign : sign * expectation(1, log -> -log);
  }

  /**
   * The mean of a positive function of Y that goes as Y^−order near 0. Its log is given as a
   * function of log |Y|.
   */
  private double expectation(int order, DoubleUnaryOperator logValue) {
    if (y instanceof Mixture<?>) {
      return overParts(
          y,
          Integer.MAX_VALUE,
          (part, each) -> new Contrast(x, Operator.RATIO, part, 0).expectation(order, logValue));
    }
    if (y.onLink().isEmpty() || scaled.get().isEmpty()) {
      return Quadrature.mass(
          y.space(),
          at -> y.logDensity(at) + logValue.applyAsDouble(Math.log(Math.abs(at))),
          y.landmarks());
    }
    Scaled on = scaled.get().orElseThrow();
    double power = (on.y.logDensity(-1e6) - on.y.logDensity(-2e6)) / 1e6;
    return power < order + 1e-7
        ? Double.POSITIVE_INFINITY
        : Quadrature.mass(
            on.y.space(),
            t -> on.y.logDensity(t) + logValue.applyAsDouble(on.scale.log(t)),
            on.y.landmarks());
  }

  private static OptionalDouble finite(double value) {
    return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
  }

  @Override
  public double draw(RandomGenerator random) {
    double second = y.draw(random);
    double first = given.apply(second).draw(random);
    return ratio ? first / second : first - second;
  }
}
