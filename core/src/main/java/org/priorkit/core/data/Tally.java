package org.priorkit.core.data;

import org.priorkit.core.check.RefusalException;

/**
 * A running statistic that one thread adds rows to.
 *
 * @param <S> the statistic
 */
public interface Tally<S> {
  /**
   * Counts a row.
   *
   * @throws RefusalException if no such row is possible
   */
  void add(Row row);

  /** The statistic of the rows so far, of which there is at least one. */
  S statistic();
}
