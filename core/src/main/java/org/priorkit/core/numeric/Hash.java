package org.priorkit.core.numeric;

/** Hashes of numbers, for tables that choose a slot by the low bits. */
public final class Hash {
  private Hash() {}

  /** A hash with one more number in it, by Fibonacci hashing between two folds. */
  public static long with(long hash, double x) {
    long bits = hash + Double.doubleToLongBits(x);
    long product = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
    return product ^ (product >>> 32);
  }
}
