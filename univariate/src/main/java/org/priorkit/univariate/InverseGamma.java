package org.priorkit.univariate;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import org.priorkit.core.Family;
import org.priorkit.core.Form;
import org.priorkit.core.Landmark;
import org.priorkit.core.Method;
import org.priorkit.core.Range;
import org.priorkit.core.Transform;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;
import org.priorkit.core.Widening;
import org.priorkit.core.check.Require;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.univariate.special.Stirling;

/**
 * The inverse gamma distribution, with density scale^shape x^(−shape − 1) exp(−scale / x) /
 * Γ(shape). The textbook's IG(a/2, b/2) has shape a/2 and scale b/2.
 */
public final class InverseGamma extends Family implements Widening<Double> {
  private final double shape;
  private final double scale;
  private final Gamma reciprocal;

  private InverseGamma(double shape, double scale) {
    this.shape = shape;
    this.scale = scale;
    this.reciprocal = new Gamma(shape, scale);
  }

  /**
   * The distribution of 1 / X, where X is gamma with this shape and with rate equal to the scale.
   */
  public static InverseGamma ofShapeScale(double shape, double scale) {
    return new InverseGamma(Require.shape("shape", shape), Require.positive("scale", scale));
  }

  /** The shape. */
  public double shape() {
    return shape;
  }

  /** The scale. */
  public double scale() {
    return scale;
  }

  @Override
  public Range space() {
    return Range.POSITIVE;
  }

  @Override
  public double logDensity(double x) {
    return x <= 0 || Double.isInfinite(x)
        ? Double.NEGATIVE_INFINITY
        : reciprocal.logDensity(1 / x) - 2 * Math.log(x);
  }

  @Override
  public double cdf(double x) {
    return x <= 0 ? 0 : reciprocal.probabilityAbove(1 / x);
  }

  @Override
  public double probabilityAbove(double x) {
    return x <= 0 ? 1 : reciprocal.cdf(1 / x);
  }

  @Override
  public double quantile(double p) {
    return 1 / reciprocal.upperQuantile(Require.probability("p", p));
  }

  @Override
  public double upperQuantile(double q) {
    return 1 / reciprocal.quantile(Require.probability("q", q));
  }

  @Override
  public OptionalDouble mean() {
    return shape > 1 ? OptionalDouble.of(scale / (shape - 1)) : OptionalDouble.empty();
  }

  @Override
  public OptionalDouble sd() {
    return shape > 2
        ? OptionalDouble.of(scale / (shape - 1) / Math.sqrt(shape - 2))
        : OptionalDouble.empty();
  }

  @Override
  public double draw(RandomGenerator random) {
    return 1 / reciprocal.draw(random);
  }

  @Override
  public List<Landmark> landmarks() {
    return new InverseGammaForm(shape, scale).landmarks();
  }

  @Override
  public Optional<Form<Double>> form() {
    return Optional.of(new InverseGammaForm(shape, scale));
  }

  /** The mean of the precision 1 / X stays. */
  @Override
  public InverseGamma widened(double factor) {
    return ofShapeScale(shape / factor, scale / factor);
  }

  @Override
  public Univariate squareRoot() {
    return new Root();
  }

  @Override
  public String toString() {
    return Expression.call("invgamma", shape, scale);
  }

  /** The sd's distribution. Its mean is √scale Γ(shape − ½) / Γ(shape). */
  private final class Root extends Transformed {
    Root() {
      super(InverseGamma.this, Transform.power(0.5));
    }

    @Override
    public OptionalDouble mean() {
      return shape > 0.5
          ? OptionalDouble.of(Math.sqrt(scale) * Math.exp(-Stirling.logRising(shape - 0.5, 0.5)))
          : OptionalDouble.empty();
    }

    @Override
    public OptionalDouble sd() {
      double x = shape - 1;
      // The log of E[√X]² / E[X]. Its two terms cancel at large x, where Stirling's series serves.
      double log =
          x > 50
              ? (-1 / 4.0 + (1 / 96.0 - 1 / (320 * x * x)) / (x * x)) / x
              : x > 0 ? 2 * Stirling.logRising(x, 0.5) - Math.log(x) : 0;
      return x > 0
          ? OptionalDouble.of(Math.sqrt(-scale / x * Elementary.expm1(log)))
          : OptionalDouble.empty();
    }

    @Override
    public Method method() {
      return Method.CLOSED_FORM;
    }
  }
}
