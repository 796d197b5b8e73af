package org.priorkit.core.check;

/**
 * Argument checks with one message shape: the argument, its value, and what it must be. Each
 * returns the value. NaN fails them all.
 */
public final class Require {
  /** The largest count, shape or total of counts. Doubles hold every whole number up to 9e15. */
  public static final double MAX_COUNT = 1e15;

  /** The largest magnitude of a measurement, and the reciprocal of the smallest scale. */
  public static final double MAX_MAGNITUDE = 1e100;

  private Require() {}

  /** The refusal "{@code name} is {@code value}, but must be {@code condition}". */
  public static RefusalException failure(String name, double value, String condition) {
    return new RefusalException(
        name + " is " + Numbers.exact(value) + ", but must be " + condition);
  }

  /** A number no larger in magnitude than {@link #MAX_MAGNITUDE}. */
  public static double real(String name, double value) {
    if (Math.abs(value) <= MAX_MAGNITUDE) {
      return value;
    }
    throw failure(name, value, "between -1e100 and 1e100");
  }

  /** A finite number above 0. */
  public static double positive(String name, double value) {
    if (value > 0 && value < Double.POSITIVE_INFINITY) {
      return value;
    }
    throw failure(name, value, "positive and finite");
  }

  /** A standard deviation or the like, whose square and its reciprocal are safely doubles. */
  public static double scale(String name, double value) {
    if (positive(name, value) >= 1 / MAX_MAGNITUDE && value <= MAX_MAGNITUDE) {
      return value;
    }
    throw failure(name, value, "between 1e-100 and 1e100");
  }

  /**
   * A shape: a number from 1e-100 to twice {@link #MAX_COUNT}, which is a prior's plus the data's.
   */
  public static double shape(String name, double value) {
    if (positive(name, value) >= 1 / MAX_MAGNITUDE && value <= 2 * MAX_COUNT) {
      return value;
    }
    throw failure(name, value, "between 1e-100 and 2e15");
  }

  /** A finite number that is 0 or more. */
  public static double nonNegative(String name, double value) {
    if (value >= 0 && value < Double.POSITIVE_INFINITY) {
      return value;
    }
    throw failure(name, value, "0 or more, and finite");
  }

  /** A whole number from 0 to {@link #MAX_COUNT}. */
  public static long count(String name, double value) {
    if (value >= 0 && value <= MAX_COUNT && value == (double) (long) value) {
      return (long) value;
    }
    throw failure(name, value, "a whole number from 0 to 1e15");
  }

  /** A number from 0 to 1. */
  public static double probability(String name, double value) {
    if (value >= 0 && value <= 1) {
      return value;
    }
    throw failure(name, value, "from 0 to 1");
  }

  /** A number strictly between 0 and 1. */
  public static double fraction(String name, double value) {
    if (value > 0 && value < 1) {
      return value;
    }
    throw failure(name, value, "above 0 and below 1");
  }
}
