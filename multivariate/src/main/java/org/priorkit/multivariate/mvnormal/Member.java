package org.priorkit.multivariate.mvnormal;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Widening;

/** A member of a named family. It prints as its expression, and equals any that prints the same. */
abstract class Member<P> implements Widening<P> {
  @Override
  public abstract String toString();

  @Override
  public Optional<String> expression() {
    return Optional.of(toString());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Member<?> && toString().equals(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }
}
