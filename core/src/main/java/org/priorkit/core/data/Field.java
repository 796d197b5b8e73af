package org.priorkit.core.data;

import java.util.OptionalDouble;

/**
 * One thing that a likelihood reads from each row.
 *
 * @param name the field's name, which is also the name of its column unless the user binds another
 * @param kind how its text is read
 * @param fallback its value in every row when there is no such column; empty if it is required
 */
public record Field(String name, Kind kind, OptionalDouble fallback) {
  /** How a field's text is read. */
  public enum Kind {
    /** A whole number, 0 or more. True and yes are 1; false and no are 0. */
    COUNT,
    /** A real number. */
    REAL,
    /** Several real numbers, each from its own column. It is the last field of its layout. */
    VECTOR,
    /** The name of a category. A layout has at most one. */
    LABEL
  }

  /** A required field. */
  public static Field of(String name, Kind kind) {
    return new Field(name, kind, OptionalDouble.empty());
  }

  /** This field, with a value for when it has no column. */
  public Field orElse(double value) {
    return new Field(name, kind, OptionalDouble.of(value));
  }
}
