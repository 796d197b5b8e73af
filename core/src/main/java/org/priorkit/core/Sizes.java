package org.priorkit.core;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;

/**
 * How much future data to predict, such as {@code trials=10}.
 *
 * @param values each field's value
 */
public record Sizes(Map<String, Double> values) {
  /** No sizes given: one observation. */
  public static final Sizes DEFAULT = new Sizes(Map.of());

  /** Copies the values. */
  public Sizes {
    values = Map.copyOf(values);
  }

  /** One field's value. */
  public static Sizes of(String field, double value) {
    return new Sizes(Map.of(field, value));
  }

  /** The value of the only field that a likelihood takes, if given. Any other is refused. */
  public OptionalDouble only(String field) {
    for (String given : values.keySet()) {
      if (!given.equals(field)) {
        throw Spelling.unknown("size of a prediction named", given, List.of(field));
      }
    }
    Double value = values.get(field);
    return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
  }

  /** Refuses any size, for a likelihood that predicts one observation. */
  public void none() {
    if (!values.isEmpty()) {
      throw new RefusalException(
          "This model predicts one observation, and takes no size such as "
              + Spelling.quoted(Collections.min(values.keySet()))
              + ". Leave it out.");
    }
  }
}
