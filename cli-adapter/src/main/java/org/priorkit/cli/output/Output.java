package org.priorkit.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.priorkit.core.concurrent.Pipeline;

/** Where results go. A failed write is an {@link UncheckedIOException}. */
public final class Output {
  private static final int BLOCK_ROWS = 2048;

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

  /** Formats many rows on all cores, while this thread writes the earlier ones in order. */
  void rows(int count, RowText text) {
    if (count <= BLOCK_ROWS) {
      text.add(0, count, pending);
      return;
    }
    flush();
    try (var blocks = new Pipeline<Buffer>()) {
      for (int start = 0; start < count; start += BLOCK_ROWS) {
        int from = start;
        int to = Math.min(count, from + BLOCK_ROWS);
        Buffer free = blocks.isFull() ? write(blocks.take()) : new Buffer();
        blocks.add(() -> text.add(from, to, free.successor()));
      }
      while (!blocks.isEmpty()) {
        write(blocks.take());
      }
    }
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
