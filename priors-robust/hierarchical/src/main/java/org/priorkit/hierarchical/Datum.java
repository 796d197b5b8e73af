package org.priorkit.hierarchical;

/**
 * One group's data as two numbers: successes and failures; events and exposure; or a mean and its
 * precision.
 */
record Datum(double first, double second) {
  /** No data, as for a group not yet seen. */
  static final Datum NONE = new Datum(0, 0);

  boolean isEmpty() {
    return first == 0 && second == 0;
  }
}
