package org.priorkit.multivariate.normal;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import org.priorkit.core.Compound;
import org.priorkit.core.Distribution;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.univariate.NormalForm;
import org.priorkit.univariate.NormalMean;

/**
 * The next value of a normal whose mean has a normal prior: averaged over the mean in closed form,
 * and over the variance by quadrature. Under any prior, its variance is E[variance] + Var[mean].
 */
final class NextValue extends Compound {
  private final Distribution<MeanVariance> belief;

  private NextValue(
      Distribution<MeanVariance> belief, Univariate outer, DoubleFunction<Univariate> law) {
    super(new Conditional(outer.space(), law), outer);
    this.belief = belief;
  }

  static Univariate under(Distribution<MeanVariance> belief) {
    if (belief instanceof Mixture<MeanVariance> mixture) {
      return mixture.mapToUnivariate(NextValue::under);
    }
    if (belief instanceof NormalInverseGamma conjugate) {
      return conjugate.predictive();
    }
    if (belief.form().orElse(null) instanceof SemiconjugateForm form) {
      if (SemiconjugateForm.isOf(NormalForm.class, form.mean())) {
        double origin = belief.center().mean();
        SemiconjugateForm centered = form.from(origin);
        return new Shifted(
            new NextValue(
                centered.normalize().distribution(),
                belief.marginal(MeanVariance.VARIANCE),
                v -> given(centered, v)),
            origin);
      }
      return new TabulatedNextValue(belief, form);
    }
    throw new RefusalException(
        "A prediction needs a nig or semiconjugate prior, or a mixture of them. Simulate from"
            + " --draws.");
  }

  /** Quadrature probes tails beyond the limit on scales, where a tail area no longer moves. */
  private static Univariate given(SemiconjugateForm form, double variance) {
    double sd =
        Math.max(1 / Require.MAX_MAGNITUDE, Math.min(Require.MAX_MAGNITUDE, Math.sqrt(variance)));
    return NormalMean.withSd(sd)
        .predict(form.meanGiven(variance), Sizes.DEFAULT)
        .get(0)
        .distribution();
  }

  @Override
  public OptionalDouble mean() {
    return mean(belief);
  }

  @Override
  public OptionalDouble sd() {
    return sd(belief);
  }

  static OptionalDouble mean(Distribution<MeanVariance> belief) {
    return belief.marginal(MeanVariance.SD).mean().isPresent()
        ? belief.marginal(MeanVariance.MEAN).mean()
        : OptionalDouble.empty();
  }

  static OptionalDouble sd(Distribution<MeanVariance> belief) {
    OptionalDouble variance = belief.marginal(MeanVariance.VARIANCE).mean();
    OptionalDouble drift = belief.marginal(MeanVariance.MEAN).sd();
    return variance.isPresent() && drift.isPresent()
        ? OptionalDouble.of(
            Elementary.hypot(Math.sqrt(variance.getAsDouble()), drift.getAsDouble()))
        : OptionalDouble.empty();
  }

  @Override
  public List<Landmark> landmarks() {
    double sd = Math.sqrt(belief.center().variance());
    return belief.marginal(MeanVariance.MEAN).landmarks().stream()
        .map(mark -> new Landmark(mark.center(), Elementary.hypot(mark.width(), sd)))
        .toList();
  }
}
