package org.priorkit.univariate;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Family;
import org.priorkit.core.Form;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.Widening;
import org.priorkit.core.check.Require;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.univariate.special.GammaSampler;
import org.priorkit.univariate.special.IncompleteGamma;

/** The gamma distribution, with density rate^shape x^(shape − 1) exp(−rate x) / Γ(shape). */
public final class Gamma extends Family implements Widening<Double> {
  /** Below this, rate × x may underflow, and the first term of the series is exact. */
  private static final double TINY = 1e-280;

  private final double shape;
  private final double rate;
  private final IncompleteGamma function;

  /** Made at the first draw. Its fields are final, so threads may race for it. */
  private @Nullable GammaSampler sampler;

  Gamma(double shape, double rate) {
    this.shape = shape;
    this.rate = rate;
    this.function = IncompleteGamma.of(shape);
  }

  /** The gamma with mean shape / rate. */
  public static Gamma ofShapeRate(double shape, double rate) {
    return new Gamma(Require.shape("shape", shape), Require.positive("rate", rate));
  }

  /** The shape. */
  public double shape() {
    return shape;
  }

  /** The rate. */
  public double rate() {
    return rate;
  }

  @Override
  public Range space() {
    return Range.POSITIVE;
  }

  private double logFirstTerm(double x) {
    return shape * (Math.log(rate) + Math.log(x)) - function.logFactorial();
  }

  @Override
  public double logDensity(double x) {
    if (x < 0 || Double.isInfinite(rate * x)) {
      return Double.NEGATIVE_INFINITY;
    }
    return x > 0 && rate * x < TINY
        ? logFirstTerm(x) + Math.log(shape) - Math.log(x)
        : function.logDensity(rate * x) + Math.log(rate);
  }

  @Override
  public double cdf(double x) {
    return x <= 0 ? 0 : rate * x < TINY ? Math.exp(logFirstTerm(x)) : function.lower(rate * x);
  }

  @Override
  public double probabilityAbove(double x) {
    return x <= 0
        ? 1
        : rate * x < TINY ? -Elementary.expm1(logFirstTerm(x)) : function.upper(rate * x);
  }

  @Override
  public Optional<Univariate> onLink() {
    return Optional.of(LogOdds.ofGamma(shape, rate));
  }

  @Override
  public double quantile(double p) {
    double standard = function.lowerQuantile(Require.probability("p", p));
    return standard < TINY ? invertFirstTerm(Math.log(p)) : standard / rate;
  }

  @Override
  public double upperQuantile(double q) {
    double standard = function.upperQuantile(Require.probability("q", q));
    return standard < TINY ? invertFirstTerm(Elementary.log1p(-q)) : standard / rate;
  }

  private double invertFirstTerm(double logP) {
    return Math.exp((logP - logFirstTerm(1)) / shape);
  }

  @Override
  public OptionalDouble mean() {
    return OptionalDouble.of(shape / rate);
  }

  @Override
  public OptionalDouble sd() {
    return OptionalDouble.of(Math.sqrt(shape) / rate);
  }

  @Override
  public double draw(RandomGenerator random) {
    GammaSampler known = sampler;
    if (known == null) {
      known = new GammaSampler(shape);
      sampler = known;
    }
    return known.draw(random) / rate;
  }

  @Override
  public Double center() {
    return shape / rate;
  }

  @Override
  public List<Landmark> landmarks() {
    return new GammaForm(shape, rate).landmarks();
  }

  @Override
  public Optional<Form<Double>> form() {
    return Optional.of(new GammaForm(shape, rate));
  }

  @Override
  public Optional<Univariate> dividedExactly(Univariate other) {
    return other instanceof Gamma gamma
        ? Optional.of(BetaPrime.of(shape, gamma.shape, gamma.rate / rate))
        : Optional.empty();
  }

  @Override
  public Gamma widened(double factor) {
    return ofShapeRate(shape / factor, rate / factor);
  }

  @Override
  public String toString() {
    return Expression.call("gamma", shape, rate);
  }
}
