package org.priorkit.univariate;

import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import java.util.List;
import java.util.Optional;
import org.priorkit.core.Quantity;
import org.priorkit.core.Range;

/** What the likelihoods of a normal mean share. Their conjugate prior is {@link Normal}. */
abstract class MeanLikelihood implements Likelihood<Moments, Double> {
  @Override
  public Range space() {
    return Range.REAL;
  }

  @Override
  public List<Quantity<Double>> quantities() {
    return List.of(Quantity.scalar("mean"));
  }

  @Override
  public Moments empty() {
    return Moments.EMPTY;
  }

  /** A constant. */
  @Override
  public Optional<Kernel<Double>> fisherDeterminant() {
    return Optional.of(NormalForm.FLAT.kernel());
  }

  @Override
  public String remedy(Moments data, Integral.Divergent<Double> divergence) {
    return "at least one value";
  }
}
