package org.priorkit.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.priorkit.core.check.RefusalException;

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
  void placesMustFollowTheOrderOfFirstAppearance() {
    Twins<String> twins = Twins.of(List.of("a", "b"), new int[] {0, 1, 0, 9}, 3);
    assertThat(twins).containsExactly("a", "b", "a");
    assertThat(List.of(twins.copies(0), twins.copies(1), twins.twin(2))).containsExactly(2, 1, 0);
    for (int[] places : new int[][] {{1, 0}, {0, 0}}) {
      assertThatThrownBy(() -> Twins.of(List.of("a", "b"), places, 2))
          .isInstanceOf(RefusalException.class);
    }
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
