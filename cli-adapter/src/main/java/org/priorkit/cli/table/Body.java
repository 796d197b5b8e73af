package org.priorkit.cli.table;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.priorkit.core.data.Statistic;

/** Sums the chunks on all cores and merges them in file order, so the cores change nothing. */
final class Body {
  /** One thread reads and merges for all of them, and cannot keep more busy. */
  private static final int MOST_THREADS = 8;

  private Body() {}

  private record Job<S extends Statistic<S>>(Table<S> table, Chunk chunk)
      implements Callable<Readings<S>> {
    @Override
    public Readings<S> call() {
      return Readings.of(table, chunk);
    }
  }

  static <S extends Statistic<S>> Summary<S> read(Chunks chunks, Table<S> table)
      throws IOException {
    var readings = new Readings<>(table);
    if (chunks.head().last) {
      readings.append(Readings.of(table, chunks.head()));
    } else {
      readInParallel(chunks, table, readings);
    }
    return readings.summary();
  }

  private static <S extends Statistic<S>> void readInParallel(
      Chunks chunks, Table<S> table, Readings<S> readings) throws IOException {
    int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    var busy = new ArrayDeque<Chunk>();
    var results = new ArrayDeque<Future<Readings<S>>>();
    try {
      for (boolean more = true; more || !busy.isEmpty(); ) {
        if (more && busy.size() < threads + 2) {
          Chunk chunk = chunks.next(table.header.delimiter);
          more = !chunk.last;
          busy.add(chunk);
          results.add(pool.submit(new Job<>(table, chunk)));
        } else {
          readings.append(results.remove().get());
          chunks.recycle(busy.remove());
        }
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted", e);
    } finally {
      pool.shutdownNow();
    }
  }
}
