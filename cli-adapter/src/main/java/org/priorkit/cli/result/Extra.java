package org.priorkit.cli.result;

import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/**
 * A column that only some results have, and in those only some rows.
 *
 * @param key its name
 * @param applies whether a row has it
 * @param value its value in such a row; NaN if that does not exist
 */
public record Extra(String key, IntPredicate applies, IntToDoubleFunction value) {
  /** The value in a row, or NaN. */
  public double at(int row) {
    return applies.test(row) ? value.applyAsDouble(row) : Double.NaN;
  }
}
