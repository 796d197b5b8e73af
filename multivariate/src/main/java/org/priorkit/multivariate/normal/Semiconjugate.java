package org.priorkit.multivariate.normal;

import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.random.RandomGenerator;
import org.priorkit.core.Distribution;
import org.priorkit.core.Form;
import org.priorkit.core.Kernel;
import org.priorkit.core.Method;
import org.priorkit.core.Parameter;
import org.priorkit.core.Prior;
import org.priorkit.core.Range;
import org.priorkit.core.Space;
import org.priorkit.core.Univariate;
import org.priorkit.core.Widening;
import org.priorkit.univariate.InverseGammaForm;

/**
 * Independent beliefs about a normal's mean and variance. Their posterior comes by quadrature over
 * one parameter, with the other integrated out: in closed form if the mean's prior is normal or the
 * variance's is inverse gamma, and otherwise by an inner quadrature.
 */
public final class Semiconjugate implements Widening<MeanVariance> {
  private final Univariate mean;
  private final Univariate variance;

  private Semiconjugate(Univariate mean, Univariate variance) {
    this.mean = mean;
    this.variance = variance;
  }

  /** The product of two proper priors. */
  public static Semiconjugate of(Distribution<Double> mean, Distribution<Double> variance) {
    Range.POSITIVE.admit(variance);
    return new Semiconjugate(Univariate.of(mean), Univariate.of(variance));
  }

  /** The product of two priors, either of which may be improper. */
  public static Prior<MeanVariance> prior(Prior<Double> mean, Prior<Double> variance) {
    var form = new SemiconjugateForm(mean, Range.POSITIVE.admit(variance), NigForm.ofPower(0));
    return Prior.of(Kernel.of(HalfPlane.INSTANCE, form, form::logValue), text(mean, variance));
  }

  @Override
  public Space<MeanVariance> space() {
    return HalfPlane.INSTANCE;
  }

  @Override
  public double logDensity(MeanVariance theta) {
    return mean.logDensity(theta.mean()) + variance.logDensity(theta.variance());
  }

  @Override
  public MeanVariance center() {
    return new MeanVariance(mean.center(), variance.center());
  }

  @Override
  public MeanVariance sample(RandomGenerator random) {
    return new MeanVariance(mean.draw(random), variance.draw(random));
  }

  @Override
  public Univariate marginal(Parameter parameter) {
    return HalfPlane.marginal(parameter, () -> mean, () -> variance);
  }

  @Override
  public Optional<DoubleFunction<Univariate>> conditional(Parameter of, Parameter given) {
    return HalfPlane.conditional(of, given, v -> mean, m -> variance);
  }

  @Override
  public Optional<Form<MeanVariance>> form() {
    return Optional.of(new SemiconjugateForm(mean, variance, NigForm.ofPower(0)));
  }

  @Override
  public Method method() {
    return mean.method().and(variance.method());
  }

  /** Each of the two priors widens as its family defines. */
  @Override
  public Semiconjugate widened(double factor) {
    return of(Widening.of(mean, factor), Widening.of(variance, factor));
  }

  /** Only an inverse gamma is sure to read back as a prior for the variance. */
  @Override
  public Optional<String> expression() {
    return mean.expression().isPresent() && SemiconjugateForm.isOf(InverseGammaForm.class, variance)
        ? Optional.of(toString())
        : Optional.empty();
  }

  @Override
  public String toString() {
    return text(mean, variance);
  }

  private static String text(Prior<Double> mean, Prior<Double> variance) {
    return "semiconjugate(mean=" + mean + ", variance=" + variance + ")";
  }
}
