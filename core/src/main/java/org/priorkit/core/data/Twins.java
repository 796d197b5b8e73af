package org.priorkit.core.data;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * A list that holds equal elements once, so that groups with equal data can share one posterior.
 *
 * @param <E> the type of the elements
 */
public final class Twins<E> extends AbstractList<E> implements RandomAccess {
  private final List<E> kinds;
  private final int[] places;
  private final int[] firsts;
  private final int size;

  Twins(List<E> kinds, int[] places, int[] firsts, int size) {
    this.kinds = Collections.unmodifiableList(kinds);
    this.places = places;
    this.firsts = firsts;
    this.size = size;
  }

  /**
   * These elements. If they are too few to be worth a search, each is taken to be a kind of its
   * own. The search is only as quick as their hash codes are distinct: see {@link #hash}.
   */
  public static <E> Twins<E> of(List<E> elements) {
    if (elements instanceof Twins<E> known) {
      return known;
    }
    if (elements.size() < TwinSearch.FEWEST) {
      int[] own = new int[elements.size()];
      for (int i = 0; i < own.length; i++) {
        own[i] = i;
      }
      return new Twins<>(new ArrayList<>(elements), own, own, own.length);
    }
    var search = new TwinSearch<E>();
    search.add(elements);
    return search.twins();
  }

  /**
   * A hash code for a statistic of three numbers. A record's own, 31·(31·x + y) + z, gives the same
   * code to many sets of small counts.
   */
  public static int hash(double x, double y, double z) {
    long first = mix(Double.doubleToLongBits(x));
    return (int) mix(mix(first + Double.doubleToLongBits(y)) + Double.doubleToLongBits(z));
  }

  static long mix(long bits) {
    long product = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
    return product ^ (product >>> 32);
  }

  /** The distinct elements, in order of first appearance. */
  public List<E> kinds() {
    return kinds;
  }

  /** Where an element is among the {@link #kinds}. */
  public int place(int index) {
    return places[Objects.checkIndex(index, size)];
  }

  /** The index of the first element of the kind at this place. */
  public int first(int place) {
    return firsts[place];
  }

  /** The index of the first element that equals this one. */
  public int twin(int index) {
    return firsts[place(index)];
  }

  /** How many elements there are of each kind. */
  public int[] copies() {
    int[] copies = new int[kinds.size()];
    for (int i = 0; i < size; i++) {
      copies[places[i]]++;
    }
    return copies;
  }

  @Override
  public E get(int index) {
    return kinds.get(place(index));
  }

  @Override
  public int size() {
    return size;
  }
}
