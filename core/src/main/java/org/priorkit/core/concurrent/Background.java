package org.priorkit.core.concurrent;

import java.util.function.Supplier;

/**
 * A value that another thread works out, while the caller's does other things.
 *
 * @param <T> the value's type
 */
public final class Background<T> implements Supplier<T> {
  private final Lazy<T> value;
  private final Thread worker;

  /** Starts on the value that the source gives, which must be the same on each call. */
  public Background(Supplier<T> source) {
    value = new Lazy<>(source);
    // Not a lambda: the first in a program takes some milliseconds to link.
    worker = new Thread(new Attempt(value));
    worker.setDaemon(true);
    worker.start();
  }

  private record Attempt(Lazy<?> value) implements Runnable {
    @Override
    public void run() {
      try {
        value.get();
      } catch (RuntimeException | Error failure) {
        // It comes again on the thread that asks for the value.
      }
    }
  }

  @Override
  public T get() {
    try {
      worker.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return value.get();
  }
}
