package org.priorkit.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.priorkit.core.GroupPosterior;
import org.priorkit.core.GroupPosterior.Moments;
import org.priorkit.core.Located;
import org.priorkit.core.Mixture;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.expression.Term.Operator;
import org.priorkit.core.numeric.Elementary;

/**
 * A contrast between groups that share hyperparameters: a mixture over quadrature nodes. Finitely
 * many nodes cannot tell whether a moment exists, so the groups' own posteriors decide that.
 */
final class PooledContrast extends Inverted {
  /** A hierarchy's probabilities have absolute accuracy, so its parts' far tails do not matter. */
  private static final double FLOOR = 1e-3;

  private final double[] weights;
  private final Univariate[] firsts;
  private final Univariate[] seconds;
  private final Univariate[] parts;
  private final Univariate mixture;
  private final Lazy<Moments> moments;

  <P> PooledContrast(
      GroupPosterior<P> joint,
      List<GroupPosterior.Part<P>> nodes,
      Located<P> x,
      Operator operator,
      Located<P> y) {
    super(Contrast.landmark(x.distribution(), operator, y.distribution()), 2e-8);
    weights = nodes.stream().mapToDouble(GroupPosterior.Part::weight).toArray();
    firsts = new Univariate[weights.length];
    seconds = new Univariate[weights.length];
    parts = new Univariate[weights.length];
    Parallel.forEach(
        weights.length,
        i -> {
          firsts[i] = x.quantity().orElseThrow().law().apply(nodes.get(i).group().apply(x.group()));
          seconds[i] =
              y.quantity().orElseThrow().law().apply(nodes.get(i).group().apply(y.group()));
          parts[i] = Contrasts.independent(firsts[i], operator, seconds[i], FLOOR);
        });
    mixture = mix(parts);
    moments =
        new Lazy<>(
            () ->
                operator == Operator.RATIO
                    ? joint
                        .momentsOfRatio(x.group(), y.group())
                        .orElseGet(() -> Moments.of(mixture))
                    : momentsOfDifference(x.distribution(), y.distribution()));
  }

  private Univariate mix(Univariate[] laws) {
    return Univariate.of(Mixture.of(weights, List.of(laws)));
  }

  private Moments momentsOfDifference(Univariate x, Univariate y) {
    int order = Math.min(Moments.of(x).order(), Moments.of(y).order());
    if (order < 2) {
      return new Moments(
          order < 1 ? OptionalDouble.empty() : mixture.mean(), OptionalDouble.empty());
    }
    double missed = Elementary.hypot(missed(x, firsts), missed(y, seconds));
    return new Moments(
        mixture.mean(), OptionalDouble.of(Elementary.hypot(mixture.sd().orElseThrow(), missed)));
  }

  /**
   * The root of the variance that the nodes miss. A group with no data can owe some of it to
   * hyperparameters so far out that the other group has no share in it.
   */
  private double missed(Univariate whole, Univariate[] atNodes) {
    double sd = whole.sd().orElseThrow();
    double share = 1 - Math.pow(mix(atNodes).sd().orElseThrow() / sd, 2);
    return share > 2e-6 ? sd * Math.sqrt(share) : 0;
  }

  @Override
  public Range space() {
    return mixture.space();
  }

  @Override
  public double logDensity(double z) {
    return Math.log(average(part -> part.density(z)));
  }

  @Override
  public double cdf(double z) {
    return Math.min(1, average(part -> part.cdf(z)));
  }

  @Override
  public double probabilityAbove(double z) {
    return Math.min(1, average(part -> part.probabilityAbove(z)));
  }

  private double average(ToDoubleFunction<Univariate> figure) {
    double[] terms = weights.clone();
    Parallel.forEach(terms.length, i -> terms[i] *= figure.applyAsDouble(parts[i]));
    return Arrays.stream(terms).sum();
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
  public double draw(RandomGenerator random) {
    return mixture.draw(random);
  }
}
