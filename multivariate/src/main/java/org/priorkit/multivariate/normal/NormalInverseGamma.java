package org.priorkit.multivariate.normal;

import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.random.RandomGenerator;
import org.priorkit.core.Form;
import org.priorkit.core.Parameter;
import org.priorkit.core.Prior;
import org.priorkit.core.Space;
import org.priorkit.core.Univariate;
import org.priorkit.core.Widening;
import org.priorkit.core.check.Require;
import org.priorkit.core.expression.Expression;
import org.priorkit.univariate.InverseGamma;
import org.priorkit.univariate.NormalForm;
import org.priorkit.univariate.StudentT;
import org.priorkit.univariate.special.Ziggurat;

/**
 * The normal-inverse-gamma distribution: the variance is invgamma(shape, scale), and given it the
 * mean is normal with the variance divided by n. Alone, the mean is a t with 2 shape degrees of
 * freedom and the squared scale scale / (shape n).
 */
public final class NormalInverseGamma implements Widening<MeanVariance> {
  private final NigForm form;
  private final InverseGamma variance;

  private NormalInverseGamma(NigForm form) {
    this.form = form;
    this.variance = InverseGamma.ofShapeScale(form.shape(), form.scale());
  }

  /** The distribution whose belief about the mean is worth n observations. */
  public static NormalInverseGamma of(double mean, double n, double shape, double scale) {
    return new NormalInverseGamma(
        new NigForm(Require.real("mean", mean), Require.shape("n", n), shape, scale));
  }

  /** The same as a prior, where an n, shape or scale of 0 is the improper limit. */
  public static Prior<MeanVariance> prior(double mean, double n, double shape, double scale) {
    var form =
        new NigForm(
            Require.real("mean", mean),
            Require.nonNegative("n", n),
            Require.nonNegative("shape", shape),
            Require.nonNegative("scale", scale));
    return Prior.of(form.kernel(), Expression.call("nig", mean, n, shape, scale));
  }

  @Override
  public Space<MeanVariance> space() {
    return HalfPlane.INSTANCE;
  }

  private Univariate meanGiven(double v) {
    return Univariate.of(
        new NormalForm(form.mean(), Math.sqrt(v / form.n())).normalize().distribution());
  }

  @Override
  public double logDensity(MeanVariance theta) {
    double log = variance.logDensity(theta.variance());
    return Double.isInfinite(log)
        ? log
        : log + meanGiven(theta.variance()).logDensity(theta.mean());
  }

  @Override
  public MeanVariance center() {
    return new MeanVariance(form.mean(), variance.center());
  }

  @Override
  public MeanVariance sample(RandomGenerator random) {
    double v = variance.draw(random);
    return new MeanVariance(form.mean() + Math.sqrt(v / form.n()) * Ziggurat.normal(random), v);
  }

  /** The law of a number that is normal about the centre, with this multiple of the variance. */
  private StudentT spread(double multiple) {
    return StudentT.of(
        2 * form.shape(), form.mean(), Math.sqrt(form.scale() / form.shape() * multiple));
  }

  /** The distribution of the next value. */
  Univariate predictive() {
    return spread(1 + 1 / form.n());
  }

  @Override
  public Univariate marginal(Parameter parameter) {
    return HalfPlane.marginal(parameter, () -> spread(1 / form.n()), () -> variance);
  }

  @Override
  public Optional<DoubleFunction<Univariate>> conditional(Parameter of, Parameter given) {
    return HalfPlane.conditional(
        of,
        given,
        this::meanGiven,
        m -> Univariate.of(form.ofVariance(m).integrate().distribution()));
  }

  @Override
  public Optional<Form<MeanVariance>> form() {
    return Optional.of(form);
  }

  /** The centre and the mean of the precision stay; n, shape and scale are divided. */
  @Override
  public NormalInverseGamma widened(double factor) {
    return of(form.mean(), form.n() / factor, form.shape() / factor, form.scale() / factor);
  }

  @Override
  public Optional<String> expression() {
    return Optional.of(toString());
  }

  @Override
  public String toString() {
    return Expression.call("nig", form.mean(), form.n(), form.shape(), form.scale());
  }
}
