package org.priorkit.core.concurrent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Does jobs on all cores, and hands their results to one thread in the order they were given.
 *
 * @param <T> the type of a result
 */
public final class Pipeline<T> implements AutoCloseable {
  /** The one thread that feeds and drains them cannot keep more busy. */
  private static final int MOST_THREADS = 8;

  private final int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
  private final ExecutorService pool = Executors.newFixedThreadPool(threads);
  private final Deque<Future<T>> results = new ArrayDeque<>();

  /** A pipeline with no jobs yet. */
  public Pipeline() {}

  /** Whether it has jobs enough to keep every core busy. */
  public boolean isFull() {
    return results.size() >= 2 * threads;
  }

  /** Whether every result has been taken. */
  public boolean isEmpty() {
    return results.isEmpty();
  }

  /** Starts a job. */
  public void add(Callable<T> job) {
    results.add(pool.submit(job));
  }

  /** Waits for the oldest job's result, or throws what it threw. */
  public T take() {
    try {
      return results.remove().get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
