package org.priorkit.hierarchical;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.priorkit.core.data.Twins;

/** The distinct data of the groups that have any, and how many groups have each, and the totals. */
@SuppressWarnings(
    "ArrayRecordComponent") // It is never compared, and a million boxed counts would cost.
record Sample(List<Datum> data, double[] copies, double groups, Datum total) {
  private static Sample of(List<Datum> data, double[] copies) {
    double groups = 0;
    double first = 0;
    double second = 0;
    for (int i = 0; i < copies.length; i++) {
      groups += copies[i];
      Datum datum = data.get(i);
      first += copies[i] * datum.first();
      second += copies[i] * datum.second();
    }
    return new Sample(data, copies, groups, new Datum(first, second));
  }

  /** The groups whose kinds of statistic have these data. */
  static Sample of(List<Datum> kinds, Twins<?> groups) {
    int[] present = new int[kinds.size()];
    double[] copies = new double[present.length];
    int size = 0;
    for (int kind = 0; kind < present.length; kind++) {
      present[size] = kind;
      copies[size] = groups.copies(kind);
      size += kinds.get(kind).isEmpty() ? 0 : 1;
    }
    return size == present.length
        ? of(kinds, copies)
        : of(new Data(size, i -> kinds.get(present[i])), Arrays.copyOf(copies, size));
  }

  /** Σ f over the groups, with Kahan's compensation. */
  double sum(ToDoubleFunction<Datum> f) {
    double sum = 0;
    double lost = 0;
    for (int i = 0; i < copies.length; i++) {
      double term = copies[i] * f.applyAsDouble(data.get(i)) - lost;
      double next = sum + term;
      lost = Double.isFinite(next) ? (next - sum) - term : 0;
      sum = next;
    }
    return sum;
  }

  double count(Predicate<Datum> test) {
    return sum(datum -> test.test(datum) ? 1 : 0);
  }

  /** So many of the distinct data, evenly spread, once each. */
  Sample thinned(int size) {
    double[] once = new double[size];
    Arrays.fill(once, 1);
    return of(
        IntStream.range(0, size)
            .mapToObj(i -> data.get((int) ((long) i * data.size() / size)))
            .toList(),
        once);
  }
}
