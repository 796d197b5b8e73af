package org.priorkit.core.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.priorkit.core.numeric.Slots;

/**
 * Makes {@link Twins} of elements that come in several lots, and lets the repeats go at once.
 *
 * @param <E> the type of the elements
 */
public final class TwinSearch<E> {
  /** With fewer elements, a cold virtual machine spends more on the search than it saves. */
  public static final int FEWEST = 128;

  private static final int BATCH = 64;

  private final ArrayList<E> kinds = new ArrayList<>();
  private final int[] batch = new int[BATCH];

  /** Each element's place among the kinds. */
  private int[] places = new int[0];

  /** For each kind: the first element that is of it, and its hash. */
  private int[] firsts = new int[0];

  private int[] hashes = new int[0];

  /** The kinds, as {@link Slots}. */
  private int[] slots = new int[0];

  private int size;

  /** A search with no elements yet. */
  public TwinSearch() {}

  /** Adds elements after those so far. */
  public void add(List<E> elements) {
    int end = size + elements.size();
    if (end > places.length) {
      places = Arrays.copyOf(places, Math.max(end, 2 * places.length));
    }
    for (int from = 0; from < elements.size(); from += BATCH) {
      if (kinds.size() + BATCH > firsts.length) {
        firsts = Arrays.copyOf(firsts, 2 * (kinds.size() + BATCH));
        hashes = Arrays.copyOf(hashes, firsts.length);
        slots = Slots.of(hashes, kinds.size());
      }
      add(elements, from, Math.min(BATCH, elements.size() - from));
    }
  }

  /** The elements so far. */
  public Twins<E> twins() {
    return new Twins<>(new ArrayList<>(kinds), places, firsts, size);
  }

  /** Each step has a loop of its own, so that its cache misses overlap. */
  private void add(List<E> elements, int from, int count) {
    int mask = slots.length - 1;
    for (int i = 0; i < count; i++) {
      batch[i] = (int) Twins.mix(elements.get(from + i).hashCode());
    }
    for (int i = 0; i < count; i++) {
      places[size + i] = slots[batch[i] & mask];
    }
    // The kind in the first slot is mostly the right one. This loop only brings it into the cache.
    for (int i = 0; i < count && size > 0; i++) {
      Class<?> unused = kinds.get(Math.max(0, (places[size + i] & mask) - 1)).getClass();
    }
    for (int i = 0; i < count; i++, size++) {
      places[size] = find(elements.get(from + i), batch[i]);
    }
  }

  private int find(E element, int hash) {
    int mask = slots.length - 1;
    int at = hash & mask;
    for (; slots[at] != 0; at = (at + 1) & mask) {
      int place = (slots[at] & mask) - 1;
      if (((slots[at] ^ hash) & ~mask) == 0 && element.equals(kinds.get(place))) {
        return place;
      }
    }
    int place = kinds.size();
    slots[at] = (hash & ~mask) | (place + 1);
    firsts[place] = size;
    hashes[place] = hash;
    kinds.add(element);
    return place;
  }
}
