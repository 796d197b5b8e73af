package org.priorkit.analysis;

import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.expression.Term.Operator;

/**
 * A contrast between groups that share hyperparameters: a mixture over quadrature nodes. Finitely
 * many nodes cannot tell whether a moment exists, so the groups' own posteriors decide that.
 */
final class PooledContrast extends Inverted {
  private final Univariate mixture;
  private final Lazy<Integer> moments;

  PooledContrast(Univariate mixture, Univariate x, Operator operator, Univariate y) {
    super(Contrast.landmark(x, operator, y));
    this.mixture = mixture;
    this.moments =
        new Lazy<>(
            () -> {
              Univariate apart = Contrasts.independent(x, operator, y);
              return apart.sd().isPresent() ? 2 : apart.mean().isPresent() ? 1 : 0;
            });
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
    return mixture.cdf(z);
  }

  @Override
  public double probabilityAbove(double z) {
    return mixture.probabilityAbove(z);
  }

  @Override
  public OptionalDouble mean() {
    return moments.get() < 1 ? OptionalDouble.empty() : mixture.mean();
  }

  @Override
  public OptionalDouble sd() {
    return moments.get() < 2 ? OptionalDouble.empty() : mixture.sd();
  }

  @Override
  public double draw(RandomGenerator random) {
    return mixture.draw(random);
  }
}
