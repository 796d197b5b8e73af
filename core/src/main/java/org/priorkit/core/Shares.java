package org.priorkit.core;

import java.util.List;

/**
 * A joint distribution of shares X(i) / Σ X of independent positive numbers, whose sum is
 * independent of the shares. The Dirichlet is one, with gammas.
 *
 * @param <P> the type of the parameter
 */
public interface Shares<P> extends Distribution<P> {
  /** The distributions of the X(i), in the order of the space's quantities. */
  List<Univariate> numerators();
}
