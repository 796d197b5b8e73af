package org.priorkit.cli.table;

/**
 * A hash table of indices, by open addressing. Each slot is 0, or an index plus 1 under those bits
 * of its hash that did not choose the slot.
 */
final class Slots {
  private Slots() {}

  /** What a slot holds for an index with this hash. */
  static int entry(int hash, int mask, int index) {
    return (hash & ~mask) | (index + 1);
  }

  /** The index in an entry if its hash may be this one, and otherwise −1. */
  static int candidate(int entry, int hash, int mask) {
    return ((entry ^ hash) & ~mask) == 0 ? (entry & mask) - 1 : -1;
  }

  /** The first index whose hash may be this one; 0 if there is none. */
  static int likeliest(int[] slots, int hash) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    while (slots[slot] != 0 && candidate(slots[slot], hash, mask) < 0) {
      slot = (slot + 1) & mask;
    }
    return Math.max(0, candidate(slots[slot], hash, mask));
  }

  /** The table of the first so many hashes. It has room for as many as the array has. */
  static int[] of(int[] hashes, int count) {
    int[] slots = new int[2 * Integer.highestOneBit(hashes.length + hashes.length / 2)];
    int mask = slots.length - 1;
    for (int i = 0; i < count; i++) {
      int slot = hashes[i] & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = entry(hashes[i], mask, i);
    }
    return slots;
  }

  /**
   * Copies the first slot of each of some hashes, and so brings it into the cache. With no branch
   * between them, the misses overlap.
   */
  static void fetch(int[] slots, int[] hashes, int from, int to, int[] into, int start) {
    int mask = slots.length - 1;
    for (int i = from; i < to; i++) {
      into[start + i - from] = slots[hashes[i] & mask];
    }
  }
}
