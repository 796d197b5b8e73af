package org.priorkit.core.data;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Hash;

/**
 * A list that holds equal elements once, so that groups with equal data can share one posterior.
 *
 * @param <E> the type of the elements
 */
public final class Twins<E> extends AbstractList<E> implements RandomAccess {

  /** With fewer elements, a cold virtual machine spends more on the search than it saves. */
  private static final int FEWEST = 128;

  private final List<E> kinds;
  private final int[] places;
  private final int[] firsts;
  private final int[] copies;
  private final int size;

  private Twins(List<E> kinds, int[] places, int size) {
    this.kinds = kinds;
    this.places = places;
    this.size = size;
    firsts = new int[kinds.size()];
    copies = new int[kinds.size()];
    int seen = 0;
    for (int i = 0; i < size; i++) {
      int place = places[i];
      if (place == seen) {
        firsts[seen++] = i;
      } else if (place > seen) {
        throw Require.failure("the place of element " + i, place, "at most " + seen);
      }
      copies[place]++;
    }
    if (seen != kinds.size()) {
      throw Require.failure("the number of kinds", kinds.size(), seen + ", as the places have it");
    }
  }

  /**
   * So many elements, given each one's place among the kinds, which are in order of first
   * appearance. The arguments are not copied, and must not change.
   */
  public static <E> Twins<E> of(List<E> kinds, int[] places, int size) {
    return new Twins<>(kinds, places, size);
  }

  /**
   * These elements. If they are too few to be worth a search, each is taken to be a kind of its
   * own. The search is only as quick as their hash codes are distinct: see {@link #hash}.
   */
  public static <E> Twins<E> of(List<E> elements) {
    if (elements instanceof Twins<E> known) {
      return known;
    }
    var kinds = new ArrayList<E>();
    var found = new HashMap<E, Integer>();
    int[] places = new int[elements.size()];
    int size = 0;
    for (E element : elements) {
      Integer place = places.length < FEWEST ? null : found.putIfAbsent(element, kinds.size());
      places[size++] = place == null ? kinds.size() : place;
      if (place == null) {
        kinds.add(element);
      }
    }
    return new Twins<>(kinds, places, size);
  }

  /**
   * A hash code for a statistic of three numbers. A record's own, 31·(31·x + y) + z, gives the same
   * code to many sets of small counts.
   */
  public static int hash(double x, double y, double z) {
    return (int) Hash.with(Hash.with(Hash.with(0, x), y), z);
  }

  /** The distinct elements, in order of first appearance. */
  public List<E> kinds() {
    return Collections.unmodifiableList(kinds);
  }

  /** The list that has these kinds in the places of this one's. They need not be distinct. */
  public <T> Twins<T> withKinds(List<T> others) {
    return new Twins<>(others, places, size);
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

  /** How many elements there are of the kind at this place. */
  public int copies(int place) {
    return copies[place];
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
