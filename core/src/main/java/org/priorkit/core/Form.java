package org.priorkit.core;

import java.util.List;
import java.util.Optional;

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
}
