package org.priorkit.testkit;

import java.util.List;
import org.priorkit.core.data.Statistic;

/**
 * The laws of a likelihood of one parameter.
 *
 * @param <S> the statistic
 */
public abstract class ScalarLikelihoodContract<S extends Statistic<S>>
    extends LikelihoodContract<S, Double> {
  /** For subclasses. */
  protected ScalarLikelihoodContract() {}

  /** Two or more values of the parameter, far apart and clear of the ends of its range. */
  protected abstract List<Double> values();

  @Override
  protected final List<double[]> points() {
    return values().stream().map(value -> new double[] {value}).toList();
  }

  @Override
  protected final Double parameter(double[] coordinates) {
    return coordinates[0];
  }
}
