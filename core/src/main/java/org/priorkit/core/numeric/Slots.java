package org.priorkit.core.numeric;

/**
 * A hash table of indices, by open addressing. Each slot is 0, or an index plus 1 under those bits
 * of its hash that did not choose the slot.
 */
public final class Slots {
  private Slots() {}

  /** Spreads each of these bits over the low half, by Fibonacci hashing between two folds. */
  public static long mix(long bits) {
    long product = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
    return product ^ (product >>> 32);
  }

  /** The table of the first so many hashes. It has room for as many as the array has. */
  public static int[] of(int[] hashes, int count) {
    int[] slots = new int[2 * Integer.highestOneBit(hashes.length + hashes.length / 2)];
    int mask = slots.length - 1;
    for (int i = 0; i < count; i++) {
      int slot = hashes[i] & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = (hashes[i] & ~mask) | (i + 1);
    }
    return slots;
  }

  /**
   * Copies the first slot of each of some hashes, and so brings it into the cache. With no branch
   * between them, the misses overlap.
   */
  public static void fetch(int[] slots, int[] hashes, int from, int to, int[] into, int start) {
    int mask = slots.length - 1;
    for (int i = from; i < to; i++) {
      into[start + i - from] = slots[hashes[i] & mask];
    }
  }
}
