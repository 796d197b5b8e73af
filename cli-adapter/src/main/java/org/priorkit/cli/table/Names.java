package org.priorkit.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.check.RefusalException;

/** Names in order of first appearance, packed as UTF-8 and found by their hashes. */
public final class Names extends AbstractList<String> implements RandomAccess {
  private static final int MOST_BYTES = 1_000_000_000;
  private static final int BATCH = 64;

  private byte[] arena = new byte[64];
  private int[] offsets = new int[9];
  private int[] hashes = new int[8];

  /** The names, as {@link Slots}; null once they need not be distinct. */
  private int @Nullable [] slots = Slots.of(hashes, 0);

  private boolean ascii = true;
  private int size;

  /** Whether the last list that was looked up had names that were known. */
  private boolean repeats;

  Names() {}

  /** The index of this name, which is added if it is new. */
  int index(byte[] bytes, int from, int to) {
    long mixed = 0;
    int bits = 0;
    for (int at = from; at < to; at++) {
      mixed = mixed * 257 + bytes[at];
      bits |= bytes[at];
    }
    ascii &= bits >= 0;
    return index((int) (((mixed ^ (mixed >>> 29)) * 0x9e3779b97f4a7c15L) >>> 32), bytes, from, to);
  }

  private int index(int hash, byte[] bytes, int from, int to) {
    int[] table = slots;
    int index = table == null ? size : enter(table, hash, bytes, from, to);
    if (index == size) {
      hashes[size] = hash;
      append(bytes, from, to);
    }
    return index;
  }

  /** The index of a name. A new one is given the next, and must then be stored. */
  private int enter(int[] table, int hash, byte[] bytes, int from, int to) {
    int mask = table.length - 1;
    int slot = hash & mask;
    for (int entry; (entry = table[slot]) != 0; slot = (slot + 1) & mask) {
      int index = Slots.candidate(entry, hash, mask);
      if (index >= 0 && holds(index, bytes, from, to)) {
        return index;
      }
    }
    table[slot] = Slots.entry(hash, mask, size);
    return size;
  }

  int index(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    return index(bytes, 0, bytes.length);
  }

  /** From now on each name counts as new, which saves a search where few repeat. */
  void allowRepeats() {
    slots = null;
  }

  /** The index of each of another list's names, in its composed spelling. */
  int[] indices(Names other) {
    int[] indices = new int[other.size];
    int most = size + other.size;
    int fresh = other.ascii && !repeats && most < hashes.length ? addWhileNew(other, indices) : 0;
    for (int from = fresh; from < other.size; from += BATCH) {
      index(other, from, Math.min(other.size, from + BATCH), indices);
    }
    repeats = size < most;
    return indices;
  }

  /** Copies all the names at once, and keeps those before the first that is known. */
  private int addWhileNew(Names other, int[] indices) {
    int[] table = Objects.requireNonNull(slots);
    int[] ends = other.offsets;
    int start = offsets[size];
    makeRoom(start + ends[other.size], size + other.size);
    System.arraycopy(other.arena, 0, arena, start, ends[other.size]);
    System.arraycopy(other.hashes, 0, hashes, size, other.size);
    for (int from = 0; from < other.size; from += BATCH) {
      int to = Math.min(other.size, from + BATCH);
      Slots.fetch(table, other.hashes, from, to, indices, from);
      for (int i = from; i < to; i++) {
        if (enter(table, other.hashes[i], other.arena, ends[i], ends[i + 1]) < size) {
          return i;
        }
        indices[i] = size++;
        offsets[size] = start + ends[i + 1];
      }
    }
    return other.size;
  }

  private void index(Names other, int from, int to, int[] indices) {
    int[] table = Objects.requireNonNull(slots);
    Slots.fetch(table, other.hashes, from, to, indices, from);
    // Where names repeat, these loops likewise fetch the names that will be compared.
    for (int i = from; i < to && repeats; i++) {
      indices[i] = Slots.likeliest(table, other.hashes[i]);
    }
    for (int i = from; i < to && repeats; i++) {
      indices[i] = offsets[indices[i]];
    }
    for (int i = from; i < to && repeats; i++) {
      indices[i] = arena[Math.min(indices[i], arena.length - 1)];
    }
    for (int i = from; i < to; i++) {
      indices[i] =
          other.ascii
              ? index(other.hashes[i], other.arena, other.offsets[i], other.offsets[i + 1])
              : index(Text.composed(other.get(i)));
    }
  }

  @Override
  public String get(int index) {
    return new String(arena, offsets[Objects.checkIndex(index, size)], length(index), UTF_8);
  }

  /** The number of bytes in a name. */
  public int length(int index) {
    return offsets[index + 1] - offsets[index];
  }

  /** Copies a name's bytes, which is much quicker than making a string of it. */
  public void copy(int index, byte[] into, int at) {
    System.arraycopy(arena, offsets[index], into, at, length(index));
  }

  @Override
  public int size() {
    return size;
  }

  private boolean holds(int index, byte[] bytes, int from, int to) {
    int start = offsets[index];
    if (length(index) != to - from) {
      return false;
    }
    for (int i = 0; i < to - from; i++) {
      if (arena[start + i] != bytes[from + i]) {
        return false;
      }
    }
    return true;
  }

  private void append(byte[] bytes, int from, int to) {
    int end = offsets[size] + to - from;
    if (end > arena.length) {
      makeRoom(end, size + 1);
    }
    System.arraycopy(bytes, from, arena, offsets[size], to - from);
    offsets[++size] = end;
    if (size == hashes.length) {
      reserve(2 * size);
    }
  }

  /** Makes room for so many names of so many bytes, and for the rest if they are like these. */
  private void makeRoom(int bytes, int count) {
    if (bytes > MOST_BYTES) {
      throw new RefusalException(
          "The groups' names come to more than the limit of 1 GB. Shorten them.");
    }
    if (bytes > arena.length) {
      long likely = Math.min(16L * bytes, (long) bytes * hashes.length / count);
      arena = Arrays.copyOf(arena, (int) Math.min(MOST_BYTES, likely + bytes / 4));
    }
  }

  /** How many names there is room for. */
  int room() {
    return hashes.length;
  }

  /** Makes room for so many names in all. */
  void reserve(int count) {
    if (count > hashes.length) {
      offsets = Arrays.copyOf(offsets, count + 1);
      hashes = Arrays.copyOf(hashes, count);
      slots = slots == null ? null : Slots.of(hashes, size);
    }
  }
}
