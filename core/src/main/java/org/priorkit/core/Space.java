package org.priorkit.core;

import java.util.List;
import org.priorkit.core.check.RefusalException;

/**
 * The values that a parameter can take.
 *
 * @param <P> the type of one value
 */
public interface Space<P> {
  /** The class of one value. */
  Class<P> type();

  /** Whether every value of the other space is a value of this one. */
  boolean contains(Space<?> other);

  /** The numbers that describe a value, such as each share of a simplex. */
  List<Quantity<P>> quantities();

  /** The values in both spaces. Spaces that neither holds the other must override this. */
  default Space<P> intersection(Space<P> other) {
    return contains(other) ? other : this;
  }

  /** Normalises a kernel that has no closed form. Only a {@link Range} can, by quadrature. */
  default Integral<P> integrate(Kernel<P> kernel) {
    return new Integral.Undetermined<>(
        "the prior is not conjugate to the likelihood, and quadrature needs a single parameter");
  }

  /**
   * The prior, as one for a parameter in this space.
   *
   * @throws RefusalException if it reaches outside this space
   */
  @SuppressWarnings("unchecked") // A space holds only spaces with its own type of value.
  default Prior<P> admit(Prior<?> prior) {
    if (!contains(prior.space())) {
      throw new RefusalException(
          prior.expression().orElse("The prior")
              + " ranges over "
              + prior.space()
              + ", but the parameter lies in "
              + this
              + ". Choose a prior that stays inside it.");
    }
    return (Prior<P>) prior;
  }
}
