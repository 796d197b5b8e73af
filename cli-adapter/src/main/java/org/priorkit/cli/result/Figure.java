package org.priorkit.cli.result;

import java.util.List;
import java.util.Locale;

/** The numbers that sum up one parameter, in the order of their columns. */
public enum Figure {
  MEAN,
  SD,
  MEDIAN,
  LOWER,
  UPPER;

  /** All of them, in order. */
  public static final List<Figure> ALL = List.of(values());

  private final String key = name().toLowerCase(Locale.ROOT);

  /** Its place in a row, from 0. */
  @SuppressWarnings("EnumOrdinal") // The constants are declared in the columns' order.
  int column() {
    return ordinal();
  }

  /** The name in output. */
  public String key() {
    return key;
  }
}
