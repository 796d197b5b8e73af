package org.priorkit.core;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/**
 * A non-negative function of a parameter, held as its logarithm with all constants. A prior and a
 * likelihood are both kernels: the posterior is their product, normalised, and the evidence is the
 * product's mass.
 *
 * @param <P> the type of the parameter
 */
public interface Kernel<P> {
  /** Where the kernel may be positive. */
  Space<P> space();

  /** The logarithm of the kernel at a value in its space. */
  double logValue(P theta);

  /** The conjugate form that the kernel is proportional to, if there is one. */
  default Optional<Form<P>> form() {
    return Optional.empty();
  }

  /** For one parameter: the peaks and other features that quadrature must not miss. */
  default List<Landmark> landmarks() {
    return form().map(Form::landmarks).orElse(List.of());
  }

  /**
   * This kernel times a constant. The constant is held apart, so that the huge one that many rows
   * give costs the posterior no digits.
   */
  default Kernel<P> scaled(double logFactor) {
    return new Kernels.Scaled<>(unscaled(), logFactor() + logFactor);
  }

  /** This kernel without the constant that {@link #scaled} gave it. */
  default Kernel<P> unscaled() {
    return this;
  }

  /** The log of the constant that {@link #scaled} gave it. */
  default double logFactor() {
    return 0;
  }

  /** The product of two kernels. */
  default Kernel<P> times(Kernel<P> other) {
    return new Kernels.Product<>(this, other);
  }

  /** This kernel raised to a power. */
  default Kernel<P> pow(double exponent) {
    return new Kernels.Power<>(this, exponent);
  }

  /** Normalises the kernel: in closed form if it has one, and otherwise as its space can. */
  default Integral<P> integrate() {
    Optional<Form<P>> form = form();
    return form.isPresent() ? form.get().normalize() : space().integrate(this);
  }

  /**
   * The log of this kernel's mass, given its normalised distribution. The kernel is the mass times
   * the density at every point, so their ratio at one central point gives it.
   */
  default double logMass(Distribution<P> normalized) {
    P center = normalized.center();
    return logValue(center) - normalized.logDensity(center);
  }

  /** A kernel that is proportional to a conjugate form. */
  static <P> Kernel<P> of(Space<P> space, Form<P> form, ToDoubleFunction<P> logValue) {
    return new Kernels.Conjugate<>(space, form, logValue);
  }

  /** A kernel of one parameter with no closed form, and its peaks if they are narrow or far out. */
  static Kernel<Double> of(Range range, DoubleUnaryOperator logValue, List<Landmark> landmarks) {
    return new Kernels.Scalar(range, logValue, List.copyOf(landmarks));
  }
}
