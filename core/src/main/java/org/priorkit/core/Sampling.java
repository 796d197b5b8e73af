package org.priorkit.core;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;

/**
 * The sampling distribution of a likelihood whose sufficient statistic is one number, given a size.
 * Predictions, conflict checks and designs rest on it.
 *
 * @param <S> the statistic
 */
public interface Sampling<S> {
  /** The field that holds an experiment's size, such as {@code trials}. */
  String sizeField();

  /** The size of the experiment that gave these data; empty if that was not fixed in advance. */
  OptionalDouble size(S data);

  /** The sufficient statistic of these data, such as the number of successes. */
  double outcome(S data);

  /** The sufficient statistic of an experiment of this size. */
  Outcome ofSize(double size);

  /**
   * The Fisher information that one unit of size gives about the parameter θ; empty if the size has
   * no natural unit.
   */
  Optional<DoubleUnaryOperator> unitInformation();
}
