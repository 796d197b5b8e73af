package org.priorkit.cli.table;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.numeric.Hash;

/** Rows of numbers in one array, which costs the collector nothing. They are found by hashes. */
final class NumberRows {
  private static final int BATCH = 64;

  /** An array holds no more. */
  private static final int MOST_NUMBERS = Integer.MAX_VALUE - 8;

  private final int width;
  private double[] numbers = new double[0];
  private int[] hashes = new int[0];

  /** The rows, as {@link Slots}; null unless they are looked up. */
  private int @Nullable [] slots;

  private int size;

  NumberRows(int width) {
    this.width = width;
  }

  /** Adds a row, whether it is new or not. */
  void add(double[] row) {
    if (size == hashes.length) {
      reserve(2 * size + 1);
    }
    long hash = 0;
    for (int i = 0; i < row.length; i++) {
      numbers[size * width + i] = row[i];
      hash = Hash.with(hash, row[i]);
    }
    hashes[size++] = (int) hash;
  }

  /** Writes the index of each of another list's rows, which is added if it is new. */
  void index(NumberRows other, int[] indices, int start) {
    if (size + other.size > hashes.length || slots == null) {
      reserve(Math.max(size + other.size, 2 * size));
      slots = Slots.of(hashes, size);
    }
    int[] table = slots;
    int mask = table.length - 1;
    for (int from = 0; from < other.size; from += BATCH) {
      int to = Math.min(other.size, from + BATCH);
      Slots.fetch(table, other.hashes, from, to, indices, start + from);
      // This loop likewise fetches the likeliest rows.
      for (int i = start + from; i < start + to; i++) {
        indices[i] = (int) Double.doubleToRawLongBits(numbers[(indices[i] & mask) * width]);
      }
      for (int i = from; i < to; i++) {
        indices[start + i] = index(table, other.hashes[i], other.numbers, i * width);
      }
    }
  }

  private int index(int[] table, int hash, double[] row, int from) {
    int mask = table.length - 1;
    int slot = hash & mask;
    for (int entry; (entry = table[slot]) != 0; slot = (slot + 1) & mask) {
      int index = Slots.candidate(entry, hash, mask);
      if (index >= 0 && holds(index, row, from)) {
        return index;
      }
    }
    table[slot] = Slots.entry(hash, mask, size);
    hashes[size] = hash;
    for (int i = 0; i < width; i++) {
      numbers[size * width + i] = row[from + i];
    }
    return size++;
  }

  private boolean holds(int index, double[] row, int from) {
    for (int i = 0; i < width; i++) {
      if (numbers[index * width + i] != row[from + i]) {
        return false;
      }
    }
    return true;
  }

  /** Makes room for so many rows in all. */
  void reserve(int count) {
    if (count > hashes.length) {
      if ((count + 1L) * width > MOST_NUMBERS) {
        throw new OutOfMemoryError();
      }
      numbers = Arrays.copyOf(numbers, (count + 1) * width);
      hashes = Arrays.copyOf(hashes, count);
    }
  }

  Row row(int index) {
    return new View(numbers, Objects.checkIndex(index, size) * width, width);
  }

  /** The statistic of each row. It is made on demand, to save memory. */
  <S extends Statistic<S>> List<S> statistics(Layout<S> layout) {

    return new AbstractList<>() {
      @Override
      public S get(int index) {
        return layout.summarize(row(index));
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record View(double[] numbers, int start, int size) implements Row {
    @Override
    public double number(int position) {
      return numbers[start + Objects.checkIndex(position, size)];
    }

    @Override
    public String label() {
      return "";
    }
  }
}
