package org.priorkit.core;

import java.util.List;
import java.util.function.IntPredicate;

/** Finds the groups that have equal data, so that each distinct posterior is worked out once. */
public final class Twins {
  /** With fewer groups, a cold virtual machine spends more on the search than it saves. */
  private static final int FEWEST = 128;

  private static final int BATCH = 64;

  private final List<?> statistics;
  private final IntPredicate apart;
  private final int[] twins;

  /** Open addressing. Each holds an index plus 1, under the hash's bits that did not choose it. */
  private final int[] slots;

  private final int mask;
  private final int[] hashes = new int[BATCH];

  private Twins(List<?> statistics, IntPredicate apart) {
    this.statistics = statistics;
    this.apart = apart;
    twins = new int[statistics.size()];
    slots = new int[4 * Integer.highestOneBit(twins.length)];
    mask = slots.length - 1;
  }

  /**
   * For each statistic, the index of the first that equals it. Those set apart equal none. The
   * search is only as quick as the statistics' hash codes are distinct: see {@link #hash}.
   */
  public static int[] of(List<?> statistics, IntPredicate apart) {
    var search = new Twins(statistics, apart);
    int size = statistics.size();
    if (size < FEWEST) {
      for (int i = 0; i < size; i++) {
        search.twins[i] = i;
      }
    } else {
      for (int from = 0; from < size; from += BATCH) {
        search.findAll(from, Math.min(size, from + BATCH));
      }
    }
    return search.twins;
  }

  /**
   * A hash code for a statistic of three numbers. A record's own, 31·(31·x + y) + z, gives the same
   * code to many sets of small counts.
   */
  public static int hash(double x, double y, double z) {
    long first = mix(Double.doubleToLongBits(x));
    return (int) mix(mix(first + Double.doubleToLongBits(y)) + Double.doubleToLongBits(z));
  }

  private static long mix(long bits) {
    long product = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
    return product ^ (product >>> 32);
  }

  /** Each step has a loop of its own, so that its cache misses overlap. */
  private void findAll(int from, int to) {
    for (int i = from; i < to; i++) {
      hashes[i - from] = (int) mix(statistics.get(i).hashCode());
    }
    for (int i = from; i < to; i++) {
      // A guess, which is mostly right: the statistic in the first slot, if there is one.
      twins[i] = (slots[hashes[i - from] & mask] & mask) - 1;
    }
    for (int i = from; i < to; i++) {
      int guess = twins[i];
      twins[i] = guess >= 0 && statistics.get(i).equals(statistics.get(guess)) ? guess : i;
    }
    for (int i = from; i < to; i++) {
      twins[i] = apart.test(i) ? i : twins[i] == i ? find(i, hashes[i - from]) : twins[i];
    }
  }

  private int find(int index, int hash) {
    for (int at = hash & mask; ; at = (at + 1) & mask) {
      if (slots[at] == 0) {
        slots[at] = (hash & ~mask) | (index + 1);
        return index;
      }
      int other = (slots[at] & mask) - 1;
      if (((slots[at] ^ hash) & ~mask) == 0
          && statistics.get(index).equals(statistics.get(other))) {
        return other;
      }
    }
  }
}
