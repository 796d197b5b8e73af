package org.priorkit.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import org.priorkit.core.check.RefusalException;

/** Distinct names in order of first appearance, packed as UTF-8 and found by open addressing. */
final class Names extends AbstractList<String> implements RandomAccess {
  private static final int MOST_BYTES = 1 << 30;
  private static final int BATCH = 64;

  private byte[] arena = new byte[64];
  private int[] offsets = new int[9];
  private int[] hashes = new int[8];

  /**
   * Twice as many as there is room for names. Each is 0, or a name's index plus 1 under those bits
   * of its hash that did not choose the slot.
   */
  private int[] slots = new int[16];

  private int size;

  /** The index of this name, which is added if it is new. */
  int index(byte[] bytes, int from, int to) {
    long mixed = 0;
    for (int at = from; at < to; at++) {
      mixed = mixed * 257 + bytes[at];
    }
    return index((int) (((mixed ^ (mixed >>> 29)) * 0x9e3779b97f4a7c15L) >>> 32), bytes, from, to);
  }

  private int index(int hash, byte[] bytes, int from, int to) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (int entry; (entry = slots[slot]) != 0; slot = (slot + 1) & mask) {
      if (((entry ^ hash) & ~mask) == 0 && holds((entry & mask) - 1, bytes, from, to)) {
        return (entry & mask) - 1;
      }
    }
    slots[slot] = (hash & ~mask) | (size + 1);
    hashes[size] = hash;
    return append(bytes, from, to);
  }

  int index(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    return index(bytes, 0, bytes.length);
  }

  /** The index of each of another list's names, in its composed spelling. */
  int[] indices(Names other) {
    int[] indices = new int[other.size];
    for (int from = 0; from < other.size; from += BATCH) {
      index(other, from, Math.min(other.size, from + BATCH), indices);
    }
    return indices;
  }

  private void index(Names other, int from, int to, int[] indices) {
    // This loop only brings the slots into the cache: with no branch between, the misses overlap.
    for (int i = from; i < to; i++) {
      indices[i] = slots[other.hashes[i] & (slots.length - 1)];
    }
    for (int i = from; i < to; i++) {
      indices[i] = index(other, i);
    }
  }

  private int index(Names other, int index) {
    int from = other.offsets[index];
    int to = other.offsets[index + 1];
    for (int at = from; at < to; at++) {
      if (other.arena[at] < 0) {
        return index(Text.composed(other.get(index)));
      }
    }
    return index(other.hashes[index], other.arena, from, to);
  }

  @Override
  public String get(int index) {
    int from = offsets[Objects.checkIndex(index, size)];
    return new String(arena, from, offsets[index + 1] - from, UTF_8);
  }

  @Override
  public int size() {
    return size;
  }

  private boolean holds(int index, byte[] bytes, int from, int to) {
    int start = offsets[index];
    if (offsets[index + 1] - start != to - from) {
      return false;
    }
    for (int i = 0; i < to - from; i++) {
      if (arena[start + i] != bytes[from + i]) {
        return false;
      }
    }
    return true;
  }

  private int append(byte[] bytes, int from, int to) {
    int end = offsets[size] + to - from;
    if (end > arena.length) {
      if (end >= MOST_BYTES) {
        throw new RefusalException("The groups' names come to more than the limit of 1 GB.");
      }
      arena = Arrays.copyOf(arena, 2 * end);
    }
    System.arraycopy(bytes, from, arena, offsets[size], to - from);
    offsets[++size] = end;
    if (size == hashes.length) {
      reserve(2 * size);
    }
    return size - 1;
  }

  /** Makes room for so many names in all. */
  void reserve(int count) {
    if (count <= hashes.length) {
      return;
    }
    int room = 2 * Integer.highestOneBit(count - 1);
    offsets = Arrays.copyOf(offsets, room + 1);
    hashes = Arrays.copyOf(hashes, room);
    slots = new int[2 * room];
    int mask = slots.length - 1;
    for (int i = 0; i < size; i++) {
      int slot = hashes[i] & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = (hashes[i] & ~mask) | (i + 1);
    }
  }
}
