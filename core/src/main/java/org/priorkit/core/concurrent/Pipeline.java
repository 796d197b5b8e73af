package org.priorkit.core.concurrent;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Does a stream of jobs on all cores. A job is made, then worked on, then finished, and only the
 * work overlaps with the same step of other jobs. As a rule one thread takes a job through all
 * three, so its data stay in one core's cache and no thread has to be woken.
 */
public final class Pipeline {
  /** The steps that are taken in turn cannot keep more busy. */
  private static final int MOST_THREADS = 8;

  /** One job. */
  @FunctionalInterface
  public interface Job {
    /** Does the work, and returns what finishes the job once all earlier ones are finished. */
    Runnable work();
  }

  /** A job's place in the order. */
  private static final class Turn {
    @Nullable Runnable finish;
    @Nullable Throwable failure;
    boolean ready;
  }

  private final Supplier<Optional<Job>> source;
  private final int threads = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());

  /** The jobs that are made and not finished. */
  private final ArrayDeque<Turn> turns = new ArrayDeque<>();

  private boolean making;
  private boolean finishing;
  private boolean exhausted;
  private @Nullable Throwable failure;

  private Pipeline(Supplier<Optional<Job>> source) {
    this.source = source;
  }

  /**
   * Does jobs until the source has no more. If some throw, it throws what a single thread would
   * have, and finishes no later job.
   */
  public static void run(Supplier<Optional<Job>> source) {
    var pipeline = new Pipeline(source);
    for (int i = 1; i < pipeline.threads; i++) {
      var helper = new Thread(pipeline::serve);
      helper.setDaemon(true);
      helper.start();
    }
    pipeline.serve();
    pipeline.end();
  }

  private void serve() {
    for (Turn turn; (turn = nextTurn()) != null; ) {
      try {
        Optional<Job> job = Optional.empty();
        try {
          job = source.get();
        } finally {
          made(job.isPresent());
        }
        turn.finish = job.isPresent() ? job.get().work() : null;
      } catch (RuntimeException | Error thrown) {
        turn.failure = thrown;
      }
      // Whichever thread finds the oldest job ready finishes it, so none waits for its turn.
      for (Turn due = ready(turn); due != null; due = finished(due)) {
        try {
          if (due.finish != null) {
            due.finish.run();
          }
        } catch (RuntimeException | Error thrown) {
          due.failure = thrown;
        }
      }
    }
  }

  private synchronized @Nullable Turn nextTurn() {
    while (!exhausted && (making || turns.size() >= 3 * threads)) {
      pause();
    }
    if (exhausted) {
      return null;
    }
    var turn = new Turn();
    turns.add(turn);
    making = true;
    return turn;
  }

  private synchronized void made(boolean more) {
    making = false;
    exhausted |= !more;
    notifyAll();
  }

  private synchronized @Nullable Turn ready(Turn turn) {
    turn.ready = true;
    return finishing ? null : due();
  }

  private synchronized @Nullable Turn finished(Turn turn) {
    turns.remove();
    failure = turn.failure;
    exhausted |= failure != null;
    notifyAll();
    return due();
  }

  private @Nullable Turn due() {
    finishing = failure == null && !turns.isEmpty() && turns.element().ready;
    return finishing ? turns.element() : null;
  }

  private synchronized void end() {
    while (failure == null && !turns.isEmpty()) {
      pause();
    }
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
  }

  @SuppressWarnings("WaitNotInLoop") // Its callers loop.
  private void pause() {
    try {
      wait();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
