package org.priorkit.core;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A member of a named family. It prints as its expression, and equals any that prints the same. */
public abstract class Family implements Univariate {
  /** For subclasses. */
  protected Family() {}

  /** The expression, such as {@code beta(2, 8)}. */
  @Override
  public abstract String toString();

  @Override
  public final Optional<String> expression() {
    return Optional.of(toString());
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Family && toString().equals(other.toString());
  }

  @Override
  public final int hashCode() {
    return toString().hashCode();
  }
}
