package org.priorkit.hierarchical;

import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.priorkit.core.concurrent.Parallel;

/** Many groups' data in one array, which costs the collector nothing and is quick to pass over. */
final class Data extends AbstractList<Datum> implements RandomAccess {
  private final double[] numbers;

  Data(int size, IntFunction<Datum> source) {
    numbers = new double[2 * size];
    Parallel.forEach(
        size,
        i -> {
          Datum datum = source.apply(i);
          numbers[2 * i] = datum.first();
          numbers[2 * i + 1] = datum.second();
        });
  }

  @Override
  public Datum get(int index) {
    return new Datum(numbers[2 * index], numbers[2 * index + 1]);
  }

  @Override
  public int size() {
    return numbers.length / 2;
  }
}
