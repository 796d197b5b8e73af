package org.priorkit.multivariate.normal;

import java.util.Optional;
import org.priorkit.core.Form;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Range;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.univariate.InverseGammaForm;
import org.priorkit.univariate.NormalForm;
import org.priorkit.univariate.special.Saddlepoint;
import org.priorkit.univariate.special.Shapes;

/**
 * The form v^(−shape − 3/2) exp(−(scale + n (m − mean)² / 2) / v) of a mean m and a variance v. It
 * is proper when n, shape and scale are positive.
 */
record NigForm(double mean, double n, double shape, double scale) implements Form<MeanVariance> {
  /** The form v^(−power). */
  static NigForm ofPower(double power) {
    return new NigForm(0, 0, power - 1.5, 0);
  }

  private double power() {
    return shape + 1.5;
  }

  boolean isConstant() {
    return n == 0 && scale == 0 && power() == 0;
  }

  /** The form as a kernel, up to a constant. */
  Kernel<MeanVariance> kernel() {
    Kernel<Double> atCenter = ofVariance(mean);
    return Kernel.of(
        HalfPlane.INSTANCE,
        this,
        theta -> atCenter.logValue(theta.variance()) - excess(theta.mean()) / theta.variance());
  }

  private double excess(double m) {
    return n * (m - mean) * (m - mean) / 2;
  }

  /** The kernel at one variance, as a function of the mean and up to a constant. */
  Kernel<Double> ofMean(double variance) {
    return new NormalForm(mean, Math.sqrt(variance / n)).kernel();
  }

  /** The kernel at one mean. It is taken relative to its peak, so that many rows lose no digits. */
  Kernel<Double> ofVariance(double m) {
    return withExcess(excess(m));
  }

  /** The kernel of the variance, where the mean adds so much to the scale. */
  Kernel<Double> withExcess(double excess) {
    var form = new InverseGammaForm(shape + 0.5, scale + excess);
    return hasPeak()
        ? Kernel.of(Range.POSITIVE, form, v -> -Saddlepoint.deviance(power(), form.scale() / v))
            .scaled(logFactor(excess))
        : form.kernel();
  }

  private boolean hasPeak() {
    return scale > 0 && power() > 0;
  }

  /** That kernel's constant, −power × ln(1 + excess / scale). The ratio itself may overflow. */
  double logFactor(double excess) {
    if (!hasPeak()) {
      return 0;
    }
    return -power()
        * (excess < 1e17 * scale
            ? Elementary.log1p(excess / scale)
            : Math.log(excess) - Math.log(scale));
  }

  NigForm merge(NigForm other) {
    if (other.n > n) {
      return other.merge(this);
    }
    double share = other.n == 0 ? 0 : other.n / (n + other.n);
    return new NigForm(
        mean + (other.mean - mean) * share,
        n + other.n,
        Shapes.sum(shape, other.shape, 1.5),
        scale + other.scale + excess(other.mean) * share);
  }

  @Override
  public Optional<Form<MeanVariance>> times(Form<MeanVariance> other) {
    return other instanceof NigForm same ? Optional.of(merge(same)) : Optional.empty();
  }

  @Override
  public NigForm pow(double exponent) {
    return new NigForm(mean, exponent * n, exponent * power() - 1.5, exponent * scale);
  }

  @Override
  public Integral<MeanVariance> normalize() {
    if (n == 0) {
      return new Integral.Divergent<>(Integral.End.UPPER, "it is flat in the mean");
    }
    return shape > 0 && scale > 0
        ? new Integral.Finite<>(NormalInverseGamma.of(mean, n, shape, scale))
        : divergent(shape > 0 ? Integral.End.LOWER : Integral.End.UPPER);
  }

  /** Infinite mass toward one end of the variance's range. */
  static Integral<MeanVariance> divergent(Integral.End end) {
    return new Integral.Divergent<>(
        end,
        "it has infinite mass toward "
            + (end == Integral.End.LOWER ? "a variance of 0" : "large variances"));
  }
}
