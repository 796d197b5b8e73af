package org.priorkit.core;

import java.util.List;
import java.util.function.IntPredicate;

/** Finds the groups that have equal data, so that each distinct posterior is worked out once. */
public final class Twins {
  /** With fewer groups, a cold virtual machine spends more on the search than it saves. */
  private static final int FEWEST = 128;

  private Twins() {}

  /**
   * For each statistic, the index of the first that equals it. Those set apart equal none. The
   * search is only as quick as the statistics' hash codes are distinct: see {@link #hash}.
   */
  public static int[] of(List<?> statistics, IntPredicate apart) {
    int size = statistics.size();
    int[] twins = new int[size];
    // Open addressing. A slot holds an index plus 1, under the hash's bits that did not choose it.
    int[] slots = new int[size < FEWEST ? 0 : 4 * Integer.highestOneBit(size)];
    for (int i = 0; i < size; i++) {
      twins[i] = size < FEWEST || apart.test(i) ? i : find(statistics, i, slots);
    }
    return twins;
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

  private static int find(List<?> statistics, int index, int[] slots) {
    Object statistic = statistics.get(index);
    int hash = (int) mix(statistic.hashCode());
    int mask = slots.length - 1;
    for (int at = hash & mask; ; at = (at + 1) & mask) {
      if (slots[at] == 0) {
        slots[at] = (hash & ~mask) | (index + 1);
        return index;
      }
      int other = (slots[at] & mask) - 1;
      if (((slots[at] ^ hash) & ~mask) == 0 && statistic.equals(statistics.get(other))) {
        return other;
      }
    }
  }
}
