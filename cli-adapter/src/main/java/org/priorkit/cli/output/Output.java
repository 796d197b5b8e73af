package org.priorkit.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicInteger;
import org.priorkit.core.concurrent.Pipeline;

/** Where results go. A failed write is an {@link UncheckedIOException}. */
public final class Output {
  private static final int BLOCK_ROWS = 2048;

  private static final int BATCH_ROWS = 64;
  private static final int FULL_BYTES = 1 << 16;

  private final OutputStream stream;
  private final Buffer pending = new Buffer();

  /** Output to this stream. */
  public Output(OutputStream stream) {
    this.stream = stream;
  }

  /** The buffer to add to. What it holds is written first if that is much. */
  Buffer buffer() {
    if (pending.size() >= FULL_BYTES) {
      flush();
    }
    return pending;
  }

  /** Adds text. */
  public void print(String text) {
    buffer().add(text);
  }

  /** Formats many rows on all cores, and writes them in order. */
  void rows(int count, RowText text) {
    if (count <= BLOCK_ROWS) {
      format(text, 0, count, pending);
      return;
    }
    flush();

    var spare = new ConcurrentLinkedDeque<Buffer>();
    var next = new AtomicInteger();
    Pipeline.run(
        () -> {
          int from = next.getAndAdd(BLOCK_ROWS);
          return from < count
              ? Optional.of(() -> block(text, from, Math.min(count, from + BLOCK_ROWS), spare))
              : Optional.empty();
        });
  }

  /** Formats some rows, and returns what writes them. */
  private Runnable block(RowText text, int from, int to, Deque<Buffer> spare) {
    Buffer free = spare.poll();
    Buffer block = format(text, from, to, free == null ? new Buffer() : free.successor());
    return () -> spare.push(write(block));
  }

  private static Buffer format(RowText text, int from, int to, Buffer into) {
    for (int row = from; row < to; row++) {
      if (row % BATCH_ROWS == 0) {
        text.fetch(row, Math.min(to, row + BATCH_ROWS));
      }
      text.add(row, into);
    }
    return into;
  }

  /** Writes all that was added. */
  public void flush() {
    write(pending);
  }

  /** Empties a buffer into the stream. */
  private Buffer write(Buffer buffer) {
    try {
      buffer.writeTo(stream);
      return buffer.clear();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
