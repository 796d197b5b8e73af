package org.priorkit.core.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TwinsTest {
  @Test
  void findsTheFirstEqualOneEvenWhenHashCodesCollide() {
    var random = new SplittableRandom(3);
    List<List<Integer>> pairs =
        random.ints(20_000, 0, 20).mapToObj(x -> List.of(x, random.nextInt(300))).toList();
    var first = new HashMap<List<Integer>, Integer>();
    int[] expected =
        IntStream.range(0, pairs.size())
            .map(i -> first.computeIfAbsent(pairs.get(i), pair -> i))
            .toArray();
    assertThat(IntStream.range(0, pairs.size()).map(Twins.of(pairs)::twin).toArray())
        .isEqualTo(expected);
  }

  @Test
  void smallCountsSeldomShareAHashCode() {
    long codes =
        IntStream.range(0, 100_000)
            .map(i -> Twins.hash(i % 100, Math.floorDiv(i, 100), 0))
            .distinct()
            .count();
    assertThat(codes).isGreaterThan(99_980);
  }
}
