package org.priorkit.univariate;

import java.util.List;
import java.util.Optional;
import org.priorkit.core.Form;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;

/**
 * The form exp(−(x − mean)² / (2 sd²)). An infinite sd makes it constant, and improper.
 *
 * @param mean the centre
 * @param sd the width
 */
public record NormalForm(double mean, double sd) implements Form<Double> {
  /** The constant. */
  public static final NormalForm FLAT = new NormalForm(0, Double.POSITIVE_INFINITY);

  /** The form as a kernel, with no constant. */
  public Kernel<Double> kernel() {
    return Kernel.of(Range.REAL, this, x -> -0.5 * ((x - mean) / sd) * ((x - mean) / sd));
  }

  /** Precisions add, and the mean is weighted by precision. */
  @Override
  public Optional<Form<Double>> times(Form<Double> other) {
    if (!(other instanceof NormalForm normal)) {
      return Optional.empty();
    }
    NormalForm tight = sd <= normal.sd ? this : normal;
    NormalForm loose = sd <= normal.sd ? normal : this;
    double ratio = Double.isInfinite(loose.sd) ? 0 : tight.sd / loose.sd;
    double total = 1 + ratio * ratio;
    return Optional.of(
        new NormalForm(
            tight.mean + (loose.mean - tight.mean) * (ratio * ratio) / total,
            tight.sd / Math.sqrt(total)));
  }

  @Override
  public NormalForm pow(double exponent) {
    return new NormalForm(mean, sd / Math.sqrt(exponent));
  }

  @Override
  public Integral<Double> normalize() {
    return Double.isFinite(sd)
        ? new Integral.Finite<>(new Normal(mean, sd))
        : Integral.Divergent.toward(Integral.End.UPPER, Range.REAL);
  }

  @Override
  public List<Landmark> landmarks() {
    return Double.isFinite(sd) ? List.of(new Landmark(mean, sd)) : List.of();
  }

  @Override
  public Optional<Derivatives> onLink() {
    return Optional.of(new Derivatives(x -> (mean - x) / sd / sd, x -> 1 / (sd * sd)));
  }
}
