package org.priorkit.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Where results go. A failed write is an {@link UncheckedIOException}. */
public final class Output {
  private static final int BLOCK_ROWS = 512;
  private static final int BATCH_BLOCKS = 32;
  private static final int FULL_BYTES = 1 << 16;

  private final OutputStream stream;
  private final Buffer pending = new Buffer();

  /** Output to this stream. */
  public Output(OutputStream stream) {
    this.stream = stream;
  }

  /** Formats some consecutive rows. It is called from several threads at once. */
  @FunctionalInterface
  interface Block {
    void format(int from, int to, Buffer into);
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

  /** Formats many rows on all cores, a batch at a time, and writes them in order. */
  void rows(int count, Block block) {
    if (count <= BLOCK_ROWS) {
      block.format(0, count, pending);
      return;
    }
    flush();
    var buffers = new Buffer[BATCH_BLOCKS];
    Arrays.setAll(buffers, i -> new Buffer());
    for (int start = 0; start < count; start += BATCH_BLOCKS * BLOCK_ROWS) {
      int first = start;
      int blocks = Math.min(BATCH_BLOCKS, (count - start - 1) / BLOCK_ROWS + 1);
      IntStream.range(0, blocks)
          .parallel()
          .forEach(
              i -> {
                int from = first + i * BLOCK_ROWS;
                block.format(from, Math.min(count, from + BLOCK_ROWS), buffers[i].clear());
              });
      for (int i = 0; i < blocks; i++) {
        write(buffers[i]);
      }
    }
  }

  /** Writes all that was added. */
  public void flush() {
    write(pending);
    pending.clear();
  }

  private void write(Buffer buffer) {
    try {
      buffer.writeTo(stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
