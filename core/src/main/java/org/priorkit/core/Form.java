package org.priorkit.core;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/**
 * A kernel's place in a conjugate family, up to a constant factor: its exponents, which may be
 * improper. Forms of one family multiply in closed form.
 *
 * @param <P> the type of the parameter
 */
public interface Form<P> {
  /** The form of the product; empty if the other is of another family. */
  Optional<Form<P>> times(Form<P> other);

  /** The form of a power. */
  Form<P> pow(double exponent);

  /** The family's member with this form, or why there is none. */
  Integral<P> normalize();

  /** For one parameter: where the form peaks. */
  default List<Landmark> landmarks() {
    return List.of();
  }

  /** For one parameter: the log density's derivatives on the logit, log or identity scale. */
  default Optional<Derivatives> onLink() {
    return Optional.empty();
  }

  /**
   * The derivatives of a log density on the scale that maps its range to the line, as functions of
   * the parameter itself.
   *
   * @param score the first derivative
   * @param information minus the second
   */
  record Derivatives(DoubleUnaryOperator score, DoubleUnaryOperator information) {}
}
