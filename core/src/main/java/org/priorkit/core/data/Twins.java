package org.priorkit.core.data;

import org.priorkit.core.numeric.Slots;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * A list that holds equal elements once, so that groups with equal data can share one posterior.
 * It can only be added to. It is only as quick as the hash codes are distinct: see {@link #hash}.
 *
 * @param <E> the type of the elements
 */
public final class Twins<E> extends AbstractList<E> implements RandomAccess {
  /** With fewer elements, a cold virtual machine spends more on the search than it saves. */
  public static final int FEWEST = 128;

  private static final int BATCH = 64;

  private final ArrayList<E> kinds = new ArrayList<>();

  /** Each element's place among the kinds. */
  private int[] places = new int[0];

  /** For each kind: the first element that is of it, and its hash. */
  private int[] firsts = new int[0];

  private int[] hashes = new int[0];

  /** The kinds, as {@link Slots}. */
  private int[] slots = new int[0];

  private int size;
private final Class<?>[] guesses = new Class<?>[BATCH];

  /** An empty list. */
  public Twins() {}

  /** These elements. If they are fewer than {@link #FEWEST}, each is taken to be a kind of its own. */
  public static <E> Twins<E> of(List<E> elements) {
    if (elements instanceof Twins<E> known) {
      return known;
    }
    var twins = new Twins<E>();
    if (elements.size() >= FEWEST) {
      twins.addAll(elements);
    } else {
      twins.reserve(elements.size(), elements.size());
      for (E element : elements) {
        twins.places[twins.size] = twins.addKind(element, twins.size++, 0);
      }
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

  /** The distinct elements, in order of first appearance. */
  public List<E> kinds() {
    return Collections.unmodifiableList(kinds);
  }

  /** Where an element is among the {@link #kinds}. */
  public int place(int index) {
    return places[Objects.checkIndex(index, size)];
  }

  /** The index of the first element that equals this one. */
  public int twin(int index) {
    return firsts[place(index)];
  }

  @Override
  public E get(int index) {
    return kinds.get(place(index));
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean addAll(Collection<? extends E> more) {
    List<? extends E> elements = more instanceof List<? extends E> list ? list : List.copyOf(more);
    int[] batch = new int[BATCH];
    int end = size + elements.size();
    for (int from = 0; from < elements.size(); from += BATCH) {
      reserve(end, kinds.size() + BATCH);
      add(elements, from, Math.min(BATCH, elements.size() - from), batch);
    }
    return !elements.isEmpty();
  }

  /** Each step has a loop of its own, so that its cache misses overlap. */
  private void add(List<? extends E> elements, int from, int count, int[] batch) {
    int mask = slots.length - 1;
    for (int i = 0; i < count; i++) {
      batch[i] = (int) mix(elements.get(from + i).hashCode());
    }
    for (int i = 0; i < count; i++) {
      // A guess, which is mostly right: the kind in the first slot, if it has this hash.
      int entry = slots[batch[i] & mask];
      places[size + i] = ((entry ^ batch[i]) & ~mask) == 0 ? (entry & mask) - 1 : -1;
    }
    for (int i = 0; i < count && size > 0; i++) {
      guesses[i] = kinds.get(Math.max(0, places[size + i])).getClass();
    }
    for (int i = 0; i < count; i++) {
      int guess = places[size + i];
      if (guess >= 0 && !kinds.get(guess).equals(elements.get(from + i))) {
        places[size + i] = -1;
      }
    }
    for (int i = 0; i < count; i++, size++) {
      if (places[size] < 0) {
        places[size] = find(elements.get(from + i), batch[i]);
      }
    }
  }

  private int find(E element, int hash) {
    int mask = slots.length - 1;
    for (int at = hash & mask; ; at = (at + 1) & mask) {
      if (slots[at] == 0) {
        slots[at] = (hash & ~mask) | (kinds.size() + 1);
        return addKind(element, size, hash);
      }
      int place = (slots[at] & mask) - 1;
      if (((slots[at] ^ hash) & ~mask) == 0 && element.equals(kinds.get(place))) {
        return place;
      }
    }
  }

  private int addKind(E element, int first, int hash) {
    int place = kinds.size();
    firsts[place] = first;
    hashes[place] = hash;
    kinds.add(element);
    return place;
  }

  private void reserve(int elements, int distinct) {
    if (elements > places.length) {
      places = Arrays.copyOf(places, Math.max(elements, 2 * places.length));
    }
    if (distinct > firsts.length) {
      int room = 2 * distinct;
      firsts = Arrays.copyOf(firsts, room);
      hashes = Arrays.copyOf(hashes, room);
      slots = Slots.of(hashes, kinds.size());
    }
  }
}
