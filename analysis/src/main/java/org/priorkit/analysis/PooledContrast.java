package org.priorkit.analysis;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.priorkit.core.GroupPosterior.Moments;
import org.priorkit.core.Mixture;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.expression.Term.Operator;

/**
 * A contrast between groups that share hyperparameters: a mixture over quadrature nodes. Finitely
 * many nodes cannot tell whether a moment exists, so the groups' own posteriors decide that.
 */
final class PooledContrast extends Inverted {
  private final Mixture<Double> parts;
  private final Univariate mixture;
  private final Lazy<Moments> moments;

  /** The moments are the mixture's unless others are known. */
  PooledContrast(
      Mixture<Double> parts,
      Univariate x,
      Operator operator,
      Univariate y,
      Supplier<Optional<Moments>> known) {
    super(Contrast.landmark(x, operator, y), 2e-8);
    this.parts = parts;
    this.mixture = Univariate.of(parts);
    this.moments = new Lazy<>(() -> known.get().orElseGet(() -> momentsOfParts(x, y)));
  }

  private Moments momentsOfParts(Univariate x, Univariate y) {
    int order = Math.min(Moments.of(x).order(), Moments.of(y).order());
    return new Moments(
        order < 1 ? OptionalDouble.empty() : mixture.mean(),
        order < 2 ? OptionalDouble.empty() : mixture.sd());
  }

  @Override
  public Range space() {
    return mixture.space();
  }

  @Override
  public double logDensity(double z) {
    return mixture.logDensity(z);
  }

  @Override
  public double cdf(double z) {
    return average(part -> part.cdf(z));
  }

  @Override
  public double probabilityAbove(double z) {
    return average(part -> part.probabilityAbove(z));
  }

  private double average(ToDoubleFunction<Univariate> tail) {
    double[] terms = parts.weights();
    Parallel.forEach(
        terms.length, i -> terms[i] *= tail.applyAsDouble(Univariate.of(parts.parts().get(i))));
    return Math.min(1, Arrays.stream(terms).sum());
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
