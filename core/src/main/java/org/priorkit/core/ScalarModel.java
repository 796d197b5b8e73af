package org.priorkit.core;

import org.priorkit.core.data.Statistic;

/**
 * A model with one parameter.
 *
 * @param <S> the statistic
 * @param <M> the subclass, which adds a typed {@code observe}
 */
public abstract class ScalarModel<S extends Statistic<S>, M extends ScalarModel<S, M>>
    extends Model<S, Double, M> {
  /** A model that has seen these data. */
  protected ScalarModel(Likelihood<S, Double> likelihood, Prior<Double> prior, S data) {
    super(likelihood, prior, data);
  }

  @Override
  public Univariate posterior() {
    return Univariate.of(super.posterior());
  }

  /** The posterior predictive distribution of one future number. */
  protected Univariate prediction(Sizes sizes) {
    return predictions(sizes).get(0).distribution();
  }
}
