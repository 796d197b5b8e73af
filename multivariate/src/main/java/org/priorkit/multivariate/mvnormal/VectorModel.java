package org.priorkit.multivariate.mvnormal;

import java.util.List;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Marginal;
import org.priorkit.core.Model;
import org.priorkit.core.Prior;
import org.priorkit.core.Sizes;

/**
 * A likelihood of normal vectors, a prior and the data so far.
 *
 * @param <P> the type of the parameter
 */
public final class VectorModel<P> extends Model<VectorMoments, P, VectorModel<P>> {
  private final Likelihood<VectorMoments, P> likelihood;

  VectorModel(Likelihood<VectorMoments, P> likelihood, Prior<P> prior, VectorMoments data) {
    super(likelihood, prior, data);
    this.likelihood = likelihood;
  }

  @Override
  protected VectorModel<P> with(Prior<P> prior, VectorMoments data) {
    return new VectorModel<>(likelihood, prior, data);
  }

  /** This model, having also seen these rows. */
  public VectorModel<P> observe(double[]... rows) {
    return rows.length == 0 ? this : observe(VectorMoments.of(rows));
  }

  /** The distribution of each column of the next row. */
  public List<Marginal> predict() {
    return predictions(Sizes.DEFAULT);
  }
}
