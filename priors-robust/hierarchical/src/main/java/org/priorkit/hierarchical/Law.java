package org.priorkit.hierarchical;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.priorkit.core.GroupPosterior.Moments;
import org.priorkit.core.Interval;
import org.priorkit.core.Landmark;
import org.priorkit.core.Method;
import org.priorkit.core.Outcome;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Transform;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.numeric.Rule;

/** A distribution from quadrature over the hyperparameters, with moments that were found apart. */
abstract class Law implements Univariate {
  /** Quantiles with tails below this come from the precise distribution. */
  static final double SMALL = 1e-3;

  /** The distribution that serves the bulk. */
  abstract Univariate bulk();

  /** The one that serves probabilities and far quantiles. It may be costly. */
  abstract Univariate precise();

  /** A distribution and its moments, each worked out when first needed. */
  static Law lazy(Supplier<Univariate> law, Supplier<Moments> moments) {
    return new Deferred(law, moments);
  }

  /** The distribution of a parameter, from that on its link's scale. Its moments must exist. */
  static Law tabulated(Univariate onLink, Transform link) {
    return new Tabulation(onLink, link);
  }

  /**
   * One distribution for bulk and tails alike, and its moments, each worked out when first needed.
   */
  static class Deferred extends Law {
    private final Lazy<Univariate> law;
    private final Lazy<Moments> moments;

    Deferred(Supplier<Univariate> law, Supplier<Moments> moments) {
      this.law = new Lazy<>(law);
      this.moments = new Lazy<>(moments);
    }

    @Override
    Univariate bulk() {
      return law.get();
    }

    @Override
    Univariate precise() {
      return law.get();
    }

    @Override
    public OptionalDouble mean() {
      return moments.get().mean();
    }

    @Override
    public OptionalDouble sd() {
      return moments.get().sd();
    }
  }

  private static final class Tabulation extends Deferred {
    private final Univariate onLink;
    private final Transform link;

    Tabulation(Univariate onLink, Transform link) {
      super(
          () -> Transformed.of(onLink, link),
          () -> {
            Rule rule = nodes(onLink, link);
            return new Moments(OptionalDouble.of(rule.mean()), OptionalDouble.of(rule.sd()));
          });
      this.onLink = onLink;
      this.link = link;
    }

    private static Rule nodes(Univariate onLink, Transform link) {
      return Quadrature.discretize(onLink).map(link.forward());
    }

    @Override
    public Optional<Univariate> onLink() {
      return link.of(Range.REAL).lower() == 0 ? Optional.of(onLink) : Optional.empty();
    }

    @Override
    public Optional<Univariate> predictive(Outcome outcome) {
      return Prediction.over(nodes(onLink, link), outcome).or(() -> super.predictive(outcome));
    }
  }

  @Override
  public Range space() {
    return bulk().space();
  }

  @Override
  public double logDensity(double x) {
    return bulk().logDensity(x);
  }

  @Override
  public double cdf(double x) {
    return precise().cdf(x);
  }

  @Override
  public double probabilityAbove(double x) {
    return precise().probabilityAbove(x);
  }

  private Univariate serving(double tail) {
    return Math.min(tail, 1 - tail) > SMALL ? bulk() : precise();
  }

  @Override
  public double quantile(double p) {
    return serving(p).quantile(p);
  }

  @Override
  public double upperQuantile(double q) {
    return serving(q).upperQuantile(q);
  }

  @Override
  public List<Interval> highestDensity(double level) {
    return serving((1 - level) / 2).highestDensity(level);
  }

  @Override
  public List<Landmark> landmarks() {
    List<Landmark> all = bulk().landmarks();
    // The nodes' own landmarks overlap, and are not modes.
    return all.size() < 4
        ? all
        : List.of(new Landmark(median(), (quantile(0.84) - quantile(0.16)) / 2));
  }

  @Override
  public double draw(RandomGenerator random) {
    return bulk().draw(random);
  }

  @Override
  public Optional<Univariate> predictive(Outcome outcome) {
    return Prediction.of(outcome, this, null);
  }

  @Override
  public Method method() {
    return Method.QUADRATURE;
  }
}
