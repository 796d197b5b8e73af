package org.priorkit.core.data;

import java.io.Serializable;
import java.util.List;

/**
 * All that a likelihood needs to know of some rows. It is small and immutable, and its merge is
 * associative and commutative up to rounding, so threads, files and a cluster can each sum their
 * share. Equal statistics give equal posteriors.
 *
 * @param <S> the implementing type
 */
public interface Statistic<S extends Statistic<S>> extends Serializable {
  /** The statistic of this one's rows and the other's together. */
  S merge(S other);

  /** The categories seen, in order of first appearance. Empty for data without categories. */
  default List<String> labels() {
    return List.of();
  }
}
