package org.priorkit.cli.result;

import java.util.List;
import java.util.Optional;

/**
 * One named thing about the whole result.
 *
 * @param key its name in JSON, and with spaces for underscores in a table
 * @param value what JSON holds
 * @param shown the lines that a person reads; none to leave it out of the table
 */
public record Fact(String key, Value value, List<String> shown) implements Section {
  /** Text that reads the same in each format. */
  public static Fact of(String key, String text) {
    return new Fact(key, Value.of(text), List.of(text));
  }

  /** Text that may be absent. */
  public static Fact of(String key, Optional<String> text) {
    return text.isPresent() ? of(key, text.get()) : unshown(key, Value.ABSENT);
  }

  /** A fact for programs only. */
  public static Fact unshown(String key, Value value) {
    return new Fact(key, value, List.of());
  }
}
