package org.priorkit.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into chunks of whole rows. The cuts depend on the bytes alone. */
final class Chunks {
  private static final long ONES = 0x0101010101010101L;

  private final InputStream source;
  private final @Nullable Transcoder transcoder;
  private final long total;
  private final Progress progress;
  private final ArrayDeque<Chunk> spare = new ArrayDeque<>();
  private Chunk ahead = new Chunk();
  private long read;

  /**
   * Reads the first chunk.
   *
   * @param total the stream's length, or -1
   */
  Chunks(InputStream in, Charset charset, long total, Progress progress) throws IOException {
    this.source = in;
    this.transcoder = charset.equals(UTF_8) ? null : new Transcoder(in, charset);
    this.total = transcoder == null ? total : -1;
    this.progress = progress;
    fill(ahead, Chunk.SIZE);
  }

  /** The start of the input. The rows start at its {@code from}, which the caller may move on. */
  Chunk head() {
    return ahead;
  }

  /** The next chunk; there is none after the {@code last}. */
  Chunk next(byte delimiter) throws IOException {
    Chunk chunk = ahead;
    if (chunk.last) {
      return chunk;
    }
    int cut = lastRowEnd(chunk, delimiter);
    if (cut == 0 && chunk.to < Chunk.SIZE) {
      fill(chunk, Chunk.SIZE);
      return next(delimiter);
    }
    if (cut == 0) {
      chunk.last = true; // One row fills it, which the splitter refuses.
      return chunk;
    }
    ahead = spare.isEmpty() ? new Chunk() : spare.pop();
    ahead.from = 0;
    ahead.to = chunk.to - cut;
    System.arraycopy(chunk.bytes, cut, ahead.bytes, 0, ahead.to);
    chunk.to = cut;
    chunk.progress = total > read ? (double) read / (double) total : 1;

    fill(ahead, Math.min(Chunk.SIZE, ahead.to + Chunk.USUAL));
    return chunk;
  }

  /** Takes back a chunk that is no longer needed. */
  void recycle(Chunk chunk) {
    spare.push(chunk);
  }

  private void fill(Chunk chunk, int size) throws IOException {
    int room = size - chunk.to;
    int count =
        transcoder == null
            ? source.readNBytes(chunk.bytes, chunk.to, room)
            : transcoder.read(chunk.bytes, chunk.to, room);
    chunk.to += count;
    chunk.last = count < room;
    read += count;
    progress.read(read, total);
  }

  /** The position after the last line break outside quotes, or the chunk's start. */
  private static int lastRowEnd(Chunk chunk, byte delimiter) {
    byte[] bytes = chunk.bytes;
    var words = ByteBuffer.wrap(bytes);
    int to = bytes[chunk.to - 1] == '\r' ? chunk.to - 1 : chunk.to; // Its \n may follow.
    int cut = chunk.from;
    for (int at = chunk.from; at < to; ) {
      int quote = nextQuote(words, at, to);
      for (int i = quote; i > at; i--) {
        if (Splitter.isBreak(bytes[i - 1])) {
          cut = i;
          break;
        }
      }
      boolean opens = quote < to && Splitter.opensCell(bytes, chunk.from, quote, delimiter);
      at = (opens ? Splitter.closingQuote(bytes, quote, to) : quote) + 1;
    }
    return cut;
  }

  /** Looks at eight bytes at once: (x - 0x01...) & ~x & 0x80... is 0 unless a byte of x is. */
  private static int nextQuote(ByteBuffer words, int from, int to) {
    int at = from;
    for (; at < to - 8; at += 8) {
      long x = words.getLong(at) ^ ('"' * ONES);
      if (((x - ONES) & ~x & (ONES << 7)) != 0) {
        break;
      }
    }
    while (at < to && words.get(at) != '"') {
      at++;
    }
    return at;
  }
}
