package org.priorkit.multivariate.mvnormal;

import java.util.List;
import java.util.stream.IntStream;
import org.priorkit.core.Distribution;
import org.priorkit.core.Integral;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Marginal;
import org.priorkit.core.Mixture;
import org.priorkit.core.Prior;
import org.priorkit.core.Quantity;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Layout;
import org.priorkit.core.numeric.LogSpace;

/** What the likelihoods of normal vectors share. */
abstract class VectorLikelihood<P> implements Likelihood<VectorMoments, P> {
  final Columns columns;

  VectorLikelihood(Columns columns) {
    this.columns = columns;
  }

  /** The law of one column of the next row, under a conjugate belief. */
  abstract Univariate next(Distribution<P> belief, int column);

  /** A model with this prior, and no data yet. */
  public VectorModel<P> model(Prior<P> prior) {
    return new VectorModel<>(this, prior, empty());
  }

  /** The log of (2π)^(−np / 2), for data of the right width. */
  double logFactor(VectorMoments data) {
    columns.require("a row", data.size());
    return -data.weight * data.size() * LogSpace.LOG_TWO_PI / 2;
  }

  @Override
  public List<Quantity<P>> quantities() {
    return space().quantities();
  }

  @Override
  public List<Layout<VectorMoments>> layouts() {
    return List.of(new VectorLayout());
  }

  @Override
  public VectorMoments empty() {
    return VectorMoments.empty(columns.size());
  }

  @Override
  public String remedy(VectorMoments data, Integral.Divergent<P> divergence) {
    return divergence.end() == Integral.End.UPPER || data.weight <= columns.size()
        ? "more rows than " + data.rows()
        : "columns that each vary in their own way";
  }

  @Override
  public List<Marginal> predict(Distribution<P> belief, Sizes sizes) {
    sizes.none();
    if (!(belief.space() instanceof ColumnSpace<P> own && space().contains(own))) {
      throw unconjugate(belief);
    }
    Columns named = columns.or(own.columns());
    return IntStream.range(0, named.size())
        .mapToObj(
            i ->
                new Marginal(
                    named.parameter("y_new", i),
                    belief instanceof Mixture<P> mixture
                        ? mixture.mapToUnivariate(part -> next(part, i))
                        : next(belief, i)))
        .toList();
  }

  /** The belief as a member of the conjugate family. */
  <D> D as(Class<D> family, Distribution<P> belief) {
    if (!family.isInstance(belief)) {
      throw unconjugate(belief);
    }
    return family.cast(belief);
  }

  private RefusalException unconjugate(Distribution<P> belief) {
    return new RefusalException(
        expression()
            + " predicts only under a conjugate prior of its size, which "
            + belief
            + " is not.");
  }
}
