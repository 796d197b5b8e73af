package org.priorkit.core;

import java.util.List;
import java.util.OptionalDouble;
import org.priorkit.core.data.Statistic;

/**
 * A likelihood, a prior and the data so far. It is immutable: observing gives a new model.
 *
 * @param <S> the statistic
 * @param <P> the type of the parameter
 * @param <M> the subclass, which adds a typed {@code observe}
 */
public abstract class Model<S extends Statistic<S>, P, M extends Model<S, P, M>> {
  private final Likelihood<S, P> likelihood;
  private final Prior<P> prior;
  private final S data;

  /** A model that has seen these data. A prior outside the parameter's range is refused. */
  protected Model(Likelihood<S, P> likelihood, Prior<P> prior, S data) {
    this.likelihood = likelihood;
    this.prior = likelihood.space().admit(prior);
    this.data = data;
  }

  /** A model like this one, with this prior and these data. */
  protected abstract M with(Prior<P> prior, S data);

  /** This model, having also seen these data. */
  public M observe(S more) {
    return with(prior, data.merge(more));
  }

  /** The statistic of all that was observed. */
  public S data() {
    return data;
  }

  /**
   * The posterior. Each call works it out anew.
   *
   * @throws ImproperException if it is improper
   */
  public Distribution<P> posterior() {
    return likelihood.update(prior, data).posterior();
  }

  /** The log probability of the data. An improper prior has none. */
  public OptionalDouble logEvidence() {
    return likelihood.update(prior, data).logEvidence();
  }

  /** The posterior predictive distributions of future data. */
  protected List<Marginal> predictions(Sizes sizes) {
    return likelihood.predict(posterior(), sizes);
  }
}
