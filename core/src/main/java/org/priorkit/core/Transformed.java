package org.priorkit.core;

import java.util.List;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import org.priorkit.core.concurrent.Lazy;

/**
 * The distribution of a rising function of another distribution's number. Tails, quantiles and
 * draws map exactly. Moments come by quadrature unless a subclass knows them.
 */
public class Transformed implements Univariate {
  private final Univariate base;
  private final Transform transform;
  private final Kernel<Double> density;
  private final Lazy<Univariate> tabulated;

  /** The distribution of transform(X), for X from the base. */
  protected Transformed(Univariate base, Transform transform) {
    this.base = base;
    this.transform = transform;
    Kernel<Double> mapped = transform.of(base.kernel());
    this.density = mapped;
    this.tabulated = new Lazy<>(() -> Univariate.of(mapped.integrate().distribution()));
  }

  /** The distribution of transform(X), for X from the base. */
  public static Univariate of(Univariate base, Transform transform) {
    return new Transformed(base, transform);
  }

  private double inverse(double y) {
    return transform
        .inverse()
        .applyAsDouble(Math.max(space().lower(), Math.min(space().upper(), y)));
  }

  @Override
  public Range space() {
    return Range.of(density.space());
  }

  @Override
  public double logDensity(double y) {
    if (!space().includes(y) || Double.isInfinite(y)) {
      return Double.NEGATIVE_INFINITY;
    }
    // At an end, both the density and the slope may be infinite: take the limit from inside.
    double log = density.logValue(y);
    return Double.isNaN(log) ? density.logValue(y == 0 ? 1e-150 : Math.nextDown(y)) : log;
  }

  @Override
  public double cdf(double y) {
    return base.cdf(inverse(y));
  }

  @Override
  public double probabilityAbove(double y) {
    return base.probabilityAbove(inverse(y));
  }

  @Override
  public double quantile(double p) {
    return transform.forward().applyAsDouble(base.quantile(p));
  }

  @Override
  public double upperQuantile(double q) {
    return transform.forward().applyAsDouble(base.upperQuantile(q));
  }

  @Override
  public double draw(RandomGenerator random) {
    return transform.forward().applyAsDouble(base.draw(random));
  }

  @Override
  public OptionalDouble mean() {
    return tabulated.get().mean();
  }

  @Override
  public OptionalDouble sd() {
    return tabulated.get().sd();
  }

  @Override
  public List<Landmark> landmarks() {
    return density.landmarks();
  }

  @Override
  public Method method() {
    return base.method().and(Method.QUADRATURE);
  }
}
