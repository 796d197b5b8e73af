package org.priorkit.hierarchical;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Interval;
import org.priorkit.core.Landmark;
import org.priorkit.core.Method;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Transform;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.numeric.Rule;

/** A distribution from quadrature over the hyperparameters, with moments that were found apart. */
final class Law implements Univariate {
  /** Quantiles with tails below this come from the precise distribution. */
  static final double SMALL = 1e-3;

  /** A mean and an sd. */
  record Moments(OptionalDouble mean, OptionalDouble sd) {
    static final Moments NONE = new Moments(OptionalDouble.empty(), OptionalDouble.empty());

    static Moments of(Univariate law) {
      return new Moments(law.mean(), law.sd());
    }
  }

  private final Supplier<Univariate> bulk;
  private final Supplier<Univariate> precise;
  private final Supplier<Moments> moments;

  /** A distribution close to the bulk, with quick quantiles, if there is one. */
  private final @Nullable Univariate near;

  /**
   * The first distribution serves the bulk. The precise one, which may be costly, serves
   * probabilities and far quantiles.
   */
  Law(
      Supplier<Univariate> bulk,
      Supplier<Univariate> precise,
      Supplier<Moments> moments,
      @Nullable Univariate near) {
    this.near = near;
    this.bulk = bulk;
    this.precise = precise;
    this.moments = moments;
  }

  /** A distribution and its moments, each worked out when first needed. */
  static Law lazy(Supplier<Univariate> law, Supplier<Moments> moments) {
    var once = new Lazy<>(law);
    return new Law(once, once, new Lazy<>(moments), null);
  }

  /** The distribution of a parameter, from that on its link's scale. Its moments must exist. */
  static Law tabulated(Univariate onLink, Transform link) {
    return lazy(
        () -> Transformed.of(onLink, link),
        () -> {
          Rule rule = Quadrature.discretize(onLink).map(link.forward());
          return new Moments(OptionalDouble.of(rule.mean()), OptionalDouble.of(rule.sd()));
        });
  }

  @Override
  public Range space() {
    return bulk.get().space();
  }

  @Override
  public double logDensity(double x) {
    return bulk.get().logDensity(x);
  }

  @Override
  public double cdf(double x) {
    return precise.get().cdf(x);
  }

  @Override
  public double probabilityAbove(double x) {
    return precise.get().probabilityAbove(x);
  }

  private Univariate serving(double tail) {
    return (Math.min(tail, 1 - tail) > SMALL ? bulk : precise).get();
  }

  @Override
  public double quantile(double p) {
    return near != null && p > SMALL && p <= 0.5
        ? polish(near.quantile(p), p, -1)
        : serving(p).quantile(p);
  }

  @Override
  public double upperQuantile(double q) {
    return near != null && q > SMALL && q <= 0.5
        ? polish(near.upperQuantile(q), q, 1)
        : serving(q).upperQuantile(q);
  }

  /** Newton's method from a close start. One step is usually enough. */
  private double polish(double start, double tail, int side) {
    Univariate law = bulk.get();
    double x = start;
    for (int step = 0; step < 4; step++) {
      double found = side < 0 ? law.cdf(x) : law.probabilityAbove(x);
      double miss = Math.log(found / tail);
      double change = side * miss * found / law.density(x);
      if (Math.abs(miss) < 3e-4
          && Math.abs(change) < 3e-4 * Math.min(x - space().lower(), space().upper() - x)) {
        return x + change;
      }
      x += change;
      if (!space().includes(x)) {
        break;
      }
    }
    return side < 0 ? law.quantile(tail) : law.upperQuantile(tail);
  }

  @Override
  public List<Interval> highestDensity(double level) {
    return serving((1 - level) / 2).highestDensity(level);
  }

  @Override
  public OptionalDouble mean() {
    return moments.get().mean();
  }

  @Override
  public OptionalDouble sd() {
    return moments.get().sd();
  }

  @Override
  public List<Landmark> landmarks() {
    List<Landmark> all = bulk.get().landmarks();
    // The nodes' own landmarks overlap, and are not modes.
    return all.size() < 4
        ? all
        : List.of(new Landmark(median(), (quantile(0.84) - quantile(0.16)) / 2));
  }

  @Override
  public double draw(RandomGenerator random) {
    return bulk.get().draw(random);
  }

  @Override
  public Method method() {
    return Method.QUADRATURE;
  }
}
