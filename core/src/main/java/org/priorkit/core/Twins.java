package org.priorkit.core;

import java.util.List;
import java.util.function.IntPredicate;

/** Finds the groups that have equal data, so that each distinct posterior is worked out once. */
public final class Twins {
  /** With fewer groups, a cold virtual machine spends more on the search than it saves. */
  private static final int FEWEST = 128;

  private Twins() {}

  /** For each statistic, the index of the first that equals it. Those set apart equal none. */
  public static int[] of(List<?> statistics, IntPredicate apart) {
    int size = statistics.size();
    int[] twins = new int[size];
    int bits = 33 - Integer.numberOfLeadingZeros(size);
    // Open addressing. A slot holds a hash, then an index plus 1.
    long[] slots = new long[size < FEWEST ? 0 : 1 << bits];
    for (int i = 0; i < size; i++) {
      twins[i] = size < FEWEST || apart.test(i) ? i : find(statistics, i, slots, bits);
    }
    return twins;
  }

  private static int find(List<?> statistics, int index, long[] slots, int bits) {
    Object statistic = statistics.get(index);
    int hash = statistic.hashCode() * 0x9E3779B9;
    for (int at = hash >>> (32 - bits); ; at = (at + 1) & (slots.length - 1)) {
      if (slots[at] == 0) {
        slots[at] = (long) hash << 32 | (index + 1);
        return index;
      }
      int other = (int) slots[at] - 1;
      if ((int) (slots[at] >> 32) == hash && statistic.equals(statistics.get(other))) {
        return other;
      }
    }
  }
}
