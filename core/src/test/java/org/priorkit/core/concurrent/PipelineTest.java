package org.priorkit.core.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class PipelineTest {
  private final List<Integer> finished = new ArrayList<>();

  /** Runs jobs of uneven length. The fault is called with each job's number and step. */
  private void run(int count, BiConsumer<Integer, Integer> fault) {
    var random = new SplittableRandom(count);
    var next = new AtomicInteger();
    Pipeline.run(
        () -> {
          int job = next.getAndIncrement();
          long nanos = random.nextInt(8) == 0 ? random.nextLong(300_000) : 0;
          if (job == count) {
            return Optional.empty();
          }
          fault.accept(job, 0);
          return Optional.of(
              () -> {
                LockSupport.parkNanos(nanos);
                fault.accept(job, 1);
                return () -> {
                  fault.accept(job, 2);
                  finished.add(job);
                };
              });
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 5000})
  void finishesEveryJobInOrder(int count) {
    run(count, (job, step) -> {});
    assertThat(finished).isEqualTo(IntStream.range(0, count).boxed().toList());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void theFirstFailureInOrderEndsIt(int failingStep) {
    for (int round = 0; round < 50; round++) {
      int first = round;
      finished.clear();
      BiConsumer<Integer, Integer> fault =
          (job, step) -> {
            if (job > first || (job == first && step == failingStep)) {
              throw new IllegalStateException("job " + job);
            }
          };
      assertThatThrownBy(() -> run(100 + first, fault)).hasMessage("job " + first);
      assertThat(finished).isEqualTo(IntStream.range(0, first).boxed().toList());
    }
  }
}
