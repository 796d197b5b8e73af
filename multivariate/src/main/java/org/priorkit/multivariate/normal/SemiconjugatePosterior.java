package org.priorkit.multivariate.normal;

import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.priorkit.core.Distribution;
import org.priorkit.core.Form;
import org.priorkit.core.Method;
import org.priorkit.core.Parameter;
import org.priorkit.core.Space;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.univariate.InverseGammaForm;
import org.priorkit.univariate.NormalForm;

/** A normalised {@link SemiconjugateForm}: one marginal, and the other parameter given that one. */
final class SemiconjugatePosterior implements Distribution<MeanVariance> {
  private final SemiconjugateForm form;
  private final boolean byMean;
  private final Univariate outer;
  private final double logMass;
  private final Lazy<Univariate> inner;

  /** The outer marginal is the mean's if {@code byMean}, and otherwise the variance's. */
  SemiconjugatePosterior(SemiconjugateForm form, boolean byMean, Univariate outer, double logMass) {
    this.form = form;
    this.byMean = byMean;
    this.outer = outer;
    this.logMass = logMass;
    this.inner = new Lazy<>(() -> innerMarginal(form, byMean, outer));
  }

  private static Univariate innerMarginal(
      SemiconjugateForm form, boolean byMean, Univariate outer) {
    if (SemiconjugateForm.isOf(NormalForm.class, form.mean())
        && !SemiconjugateForm.isOf(InverseGammaForm.class, form.variance())) {
      double origin = form.meanGiven(outer.center()).center();
      SemiconjugateForm centered = form.from(origin);
      Univariate law = new Conditional(outer.space(), centered::meanGiven).under(outer);
      return new Shifted(new Nested(law, () -> standIn(centered, law)), origin);
    }
    return byMean
        ? form.varianceMarginal(form.integrate(form.ofVariance()))
        : form.meanMarginal().law();
  }

  /** The mean's marginal by the other order of integration, which is cut at any pole. */
  private static Univariate standIn(SemiconjugateForm form, Univariate law) {
    try {
      return form.meanMarginal().law().interpolated();
    } catch (RefusalException tooFar) {
      return law;
    }
  }

  @Override
  public Space<MeanVariance> space() {
    return HalfPlane.INSTANCE;
  }

  @Override
  public double logDensity(MeanVariance theta) {
    return form.logValue(theta) - logMass;
  }

  private MeanVariance pick(ToDoubleFunction<Univariate> choice) {
    double first = choice.applyAsDouble(outer);
    return byMean
        ? new MeanVariance(first, choice.applyAsDouble(form.varianceGiven(first)))
        : new MeanVariance(choice.applyAsDouble(form.meanGiven(first)), first);
  }

  @Override
  public MeanVariance center() {
    return pick(Univariate::median);
  }

  @Override
  public MeanVariance sample(RandomGenerator random) {
    return pick(law -> law.draw(random));
  }

  @Override
  public Univariate marginal(Parameter parameter) {
    return byMean
        ? HalfPlane.marginal(parameter, () -> outer, inner)
        : HalfPlane.marginal(parameter, inner, () -> outer);
  }

  @Override
  public Optional<DoubleFunction<Univariate>> conditional(Parameter of, Parameter given) {
    return HalfPlane.conditional(of, given, form::meanGiven, form::varianceGiven);
  }

  @Override
  public Optional<Form<MeanVariance>> form() {
    return Optional.of(form);
  }

  @Override
  public Method method() {
    return Method.QUADRATURE;
  }

  @Override
  public String toString() {
    return "a semi-conjugate posterior";
  }
}
