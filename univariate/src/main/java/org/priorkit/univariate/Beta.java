package org.priorkit.univariate;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Family;
import org.priorkit.core.Form;
import org.priorkit.core.Interval;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.Widening;
import org.priorkit.core.check.Require;
import org.priorkit.core.expression.Expression;
import org.priorkit.univariate.special.BetaInequality;
import org.priorkit.univariate.special.BetaSampler;
import org.priorkit.univariate.special.IncompleteBeta;

/** The beta distribution, with density x^(a − 1) (1 − x)^(b − 1) / B(a, b) on (0, 1). */
public final class Beta extends Family implements Widening<Double> {
  private final double a;
  private final double b;
  private final IncompleteBeta function;

  /** Made at the first draw. Its fields are final, so threads may race for it. */
  private @Nullable BetaSampler sampler;

  private Beta(double a, double b) {
    this.a = a;
    this.b = b;
    this.function = IncompleteBeta.of(a, b);
  }

  /** The beta that is worth a successes and b failures. */
  public static Beta of(double a, double b) {
    return new Beta(Require.shape("a", a), Require.shape("b", b));
  }

  /** The first shape. */
  public double a() {
    return a;
  }

  /** The second shape. */
  public double b() {
    return b;
  }

  @Override
  public Range space() {
    return Range.UNIT;
  }

  @Override
  public double logDensity(double x) {
    return x < 0 || x > 1 ? Double.NEGATIVE_INFINITY : function.logDensity(x);
  }

  @Override
  public double cdf(double x) {
    return x <= 0 ? 0 : x >= 1 ? 1 : function.lower(x);
  }

  @Override
  public double probabilityAbove(double x) {
    return x <= 0 ? 1 : x >= 1 ? 0 : function.upper(x);
  }

  @Override
  public Optional<Univariate> complement() {
    return Optional.of(new Beta(b, a));
  }

  @Override
  public Optional<Univariate> onLink() {
    return Optional.of(LogOdds.ofBeta(a, b));
  }

  @Override
  public double quantile(double p) {
    return function.lowerQuantile(Require.probability("p", p));
  }

  @Override
  public double upperQuantile(double q) {
    return function.upperQuantile(Require.probability("q", q));
  }

  @Override
  public Interval interval(double level) {
    return function.central((1 - Require.fraction("level", level)) / 2);
  }

  @Override
  public OptionalDouble mean() {
    return OptionalDouble.of(a / (a + b));
  }

  @Override
  public OptionalDouble sd() {
    return OptionalDouble.of(Math.sqrt(a * b / (a + b + 1)) / (a + b));
  }

  @Override
  public double draw(RandomGenerator random) {
    BetaSampler known = sampler;
    if (known == null) {
      known = new BetaSampler(a, b);
      sampler = known;
    }
    return known.draw(random);
  }

  @Override
  public Double center() {
    return Math.min(a / (a + b), Math.nextDown(1.0));
  }

  @Override
  public List<Landmark> landmarks() {
    return new BetaForm(a, b).landmarks();
  }

  @Override
  public Optional<Form<Double>> form() {
    return Optional.of(new BetaForm(a, b));
  }

  @Override
  public OptionalDouble exceedsExactly(Univariate other) {
    return other instanceof Beta beta
        ? BetaInequality.greater(function, beta.function)
        : OptionalDouble.empty();
  }

  @Override
  public Beta widened(double factor) {
    return of(a / factor, b / factor);
  }

  @Override
  public String toString() {
    return Expression.call("beta", a, b);
  }
}
