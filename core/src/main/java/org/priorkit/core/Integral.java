package org.priorkit.core;

import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;

/**
 * What came of normalising a kernel. Only a finite integral gives numbers.
 *
 * @param <P> the type of the parameter
 */
public sealed interface Integral<P> {
  /**
   * The normalised kernel.
   *
   * @throws ImproperException if the mass is infinite
   * @throws RefusalException if it could not be found to the stated accuracy
   */
  Distribution<P> distribution();

  /** Where a kernel has infinite mass. */
  enum End {
    /** Toward the lower end of a range, or the edge of another space. */
    LOWER,
    /** Toward the upper end of a range, or far out in another space. */
    UPPER
  }

  /**
   * The mass is finite.
   *
   * @param <P> the type of the parameter
   * @param distribution the kernel divided by its mass
   */
  record Finite<P>(Distribution<P> distribution) implements Integral<P> {}

  /**
   * The mass is infinite.
   *
   * @param <P> the type of the parameter
   * @param end where it is
   * @param reason a clause such as "it has infinite mass near 0"
   */
  record Divergent<P>(End end, String reason) implements Integral<P> {
    /** Infinite mass toward one end of a range. */
    public static Divergent<Double> toward(End end, Range range) {
      double limit = end == End.LOWER ? range.lower() : range.upper();
      return new Divergent<>(end, "it has infinite mass toward " + Numbers.exact(limit));
    }

    @Override
    public Distribution<P> distribution() {
      throw new ImproperException("The distribution is improper: " + reason + ".");
    }
  }

  /**
   * The mass could not be found to the stated accuracy.
   *
   * @param <P> the type of the parameter
   * @param reason a clause that says why
   */
  record Undetermined<P>(String reason) implements Integral<P> {
    @Override
    public Distribution<P> distribution() {
      throw new RefusalException("No accurate answer can be had: " + reason + ".");
    }
  }
}
