package org.priorkit.core.concurrent;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a loop on all cores, with the outcome that it would have on one. */
public final class Parallel {
  /** A loop stays on the caller's thread until it has run this long. */
  private static final long SERIAL_NANOS = 10_000_000;

  /** So many calls are shared at once. */
  private static final int MANY = 50_000;

  private static final int BLOCKS = 256;

  private Parallel() {}

  /**
   * Calls the body for each index below the size. If some calls throw, the exception of the lowest
   * index is thrown.
   */
  public static void forEach(int size, IntConsumer body) {
    long start = System.nanoTime();
    int done = 0;
    while (size < MANY
        && done < size
        && (done == size - 1 || System.nanoTime() - start < SERIAL_NANOS)) {
      body.accept(done++);
    }
    if (done < size) {
      share(done, size, body);
    }
  }

  private record Failure(int index, RuntimeException cause) {}

  private static void share(int from, int to, IntConsumer body) {
    int block = (to - from) / BLOCKS + 1;
    var next = new AtomicInteger(from);
    var first = new AtomicReference<@Nullable Failure>();
    IntStream.range(0, Runtime.getRuntime().availableProcessors())
        .parallel()
        .forEach(
            worker -> {
              int at = 0;
              try {
                while (first.get() == null && (at = next.getAndAdd(block)) < to) {
                  for (int end = Math.min(to, at + block); at < end; at++) {
                    body.accept(at);
                  }
                }
              } catch (RuntimeException cause) {
                var failure = new Failure(at, cause);
                first.updateAndGet(old -> old != null && old.index < failure.index ? old : failure);
              }
            });
    Failure failure = first.get();
    if (failure != null) {
      throw failure.cause;
    }
  }
}
