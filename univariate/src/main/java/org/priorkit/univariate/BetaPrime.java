package org.priorkit.univariate;

import java.util.List;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Require;
import org.priorkit.univariate.special.GammaSampler;
import org.priorkit.univariate.special.IncompleteBeta;

/**
 * The distribution of scale × X / (1 − X) for X from beta(a, b), which is that of a ratio of
 * gammas. With a = 1 it is the Lomax distribution.
 */
public final class BetaPrime implements Univariate {
  private final double a;
  private final double b;
  private final double scale;
  private final IncompleteBeta share;
  private final IncompleteBeta rest;

  private BetaPrime(double a, double b, double scale) {
    this.a = a;
    this.b = b;
    this.scale = scale;
    this.share = IncompleteBeta.of(a, b);
    this.rest = IncompleteBeta.of(b, a);
  }

  /** The distribution with density proportional to x^(a − 1) (x + scale)^(−a − b). */
  public static BetaPrime of(double a, double b, double scale) {
    return new BetaPrime(
        Require.shape("a", a), Require.shape("b", b), Require.positive("scale", scale));
  }

  @Override
  public Range space() {
    return Range.POSITIVE;
  }

  @Override
  public double logDensity(double x) {
    if (x < 0 || Double.isInfinite(x)) {
      return Double.NEGATIVE_INFINITY;
    }
    double sum = x + scale;
    return (x < scale ? share.logDensity(x / sum) : rest.logDensity(scale / sum))
        + Math.log(scale / sum)
        - Math.log(sum);
  }

  @Override
  public double cdf(double x) {
    return x <= 0 ? 0 : share.lower(1 / (1 + scale / x), 1 / (1 + x / scale));
  }

  @Override
  public double probabilityAbove(double x) {
    return x <= 0 ? 1 : share.upper(1 / (1 + scale / x), 1 / (1 + x / scale));
  }

  @Override
  public double quantile(double p) {
    return scale * share.lowerQuantile(Require.probability("p", p)) / rest.upperQuantile(p);
  }

  @Override
  public double upperQuantile(double q) {
    return scale * share.upperQuantile(Require.probability("q", q)) / rest.lowerQuantile(q);
  }

  @Override
  public OptionalDouble mean() {
    return b > 1 ? OptionalDouble.of(scale * a / (b - 1)) : OptionalDouble.empty();
  }

  @Override
  public OptionalDouble sd() {
    return b > 2
        ? OptionalDouble.of(scale / (b - 1) * Math.sqrt(a * (a + b - 1) / (b - 2)))
        : OptionalDouble.empty();
  }

  @Override
  public double draw(RandomGenerator random) {
    return scale
        * Math.exp(new GammaSampler(a).drawLog(random) - new GammaSampler(b).drawLog(random));
  }

  @Override
  public List<Landmark> landmarks() {
    double center = scale * Math.max(a, 0.5) / Math.max(b, 0.5);
    return List.of(new Landmark(center, center * Math.min(1, Math.sqrt(1 / a + 1 / b))));
  }
}
