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

  private byte[] arena = new byte[64];
  private int[] offsets = new int[9];

  /** Each is 0, or a name's hash in the high half and its index plus 1 in the low. */
  private long[] slots = new long[16];

  private int size;

  /** The index of this name, which is added if it is new. */
  int index(byte[] bytes, int from, int to) {
    long mixed = 0;
    for (int at = from; at < to; at++) {
      mixed = mixed * 257 + bytes[at];
    }
    int hash = (int) (((mixed ^ (mixed >>> 29)) * 0x9e3779b97f4a7c15L) >>> 32);
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (long entry; (entry = slots[slot]) != 0; slot = (slot + 1) & mask) {
      if ((int) (entry >> 32) == hash && holds((int) entry - 1, bytes, from, to)) {
        return (int) entry - 1;
      }
    }
    slots[slot] = (long) hash << 32 | (size + 1);
    return append(bytes, from, to);
  }

  int index(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    return index(bytes, 0, bytes.length);
  }

  /** The index of another list's name, in its composed spelling. */
  int index(Names other, int index) {
    int from = other.offsets[index];
    int to = other.offsets[index + 1];
    for (int at = from; at < to; at++) {
      if (other.arena[at] < 0) {
        return index(Text.composed(other.get(index)));
      }
    }
    return index(other.arena, from, to);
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
    if (size + 1 == offsets.length) {
      grow();
    }
    return size - 1;
  }

  private void grow() {
    offsets = Arrays.copyOf(offsets, 2 * size + 1);
    long[] old = slots;
    slots = new long[4 * size];
    int mask = slots.length - 1;
    for (long entry : old) {
      if (entry != 0) {
        int slot = (int) (entry >> 32) & mask;
        while (slots[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        slots[slot] = entry;
      }
    }
  }
}
