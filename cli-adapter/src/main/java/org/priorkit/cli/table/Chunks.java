package org.priorkit.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into chunks of whole rows. The cuts depend on the bytes alone. */
final class Chunks {
  private static final long ONES = 0x0101010101010101L;

  private final InputStream source;
  private final @Nullable Transcoder transcoder;
  private final long total;
  private final Progress progress;
  private final Deque<Chunk> spare = new ConcurrentLinkedDeque<>();

  /** What has been read and not yet handed on. */
  private final Chunk ahead = new Chunk(Chunk.SIZE);

  private long read;
  private boolean done;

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
    fill(Chunk.SIZE);
  }

  /** The start of the input. The rows start at its {@code from}, which the caller may move on. */
  Chunk head() {
    return ahead;
  }

  /** Whether the last chunk has been handed on. */
  boolean isDone() {
    return done;
  }

  /** The next chunk. */
  Chunk next(byte delimiter) throws IOException {
    // Larger chunks are handed over less often, and in a long file that outweighs what they keep
    // alive.
    int usual = read < 1 << 24 ? Chunk.USUAL : 4 * Chunk.USUAL;
    int cut = cut(usual, delimiter);
    cut = cut > ahead.from ? cut : cut(Chunk.SIZE, delimiter);
    // One row may fill all the room there is, and then the splitter refuses it.
    boolean full = cut == ahead.from;
    int length = (full ? ahead.to : cut) - ahead.from;
    Chunk free = spare.poll();
    Chunk chunk =
        free != null && free.bytes.length > length ? free : new Chunk(Math.max(length, usual));
    System.arraycopy(ahead.bytes, ahead.from, chunk.bytes, 0, length);
    ahead.from += length;
    chunk.to = length;
    done = full || (ahead.last && ahead.from == ahead.to);
    long passed = read - (ahead.to - ahead.from);
    chunk.progress = total > passed ? (double) passed / (double) total : 1;
    return chunk;
  }

  /** Where the last whole row within so many more bytes ends. */
  private int cut(int size, byte delimiter) throws IOException {
    if (ahead.to - ahead.from < size && !ahead.last) {
      System.arraycopy(ahead.bytes, ahead.from, ahead.bytes, 0, ahead.to - ahead.from);
      ahead.to -= ahead.from;
      ahead.from = 0;
      fill(size);
    }
    return ahead.last && ahead.to - ahead.from <= size
        ? ahead.to
        : lastRowEnd(ahead, ahead.from + size, delimiter);
  }

  /** Takes back a chunk that is no longer needed, from any thread. */
  void recycle(Chunk chunk) {
    spare.push(chunk);
  }

  private void fill(int size) throws IOException {
    int room = size - ahead.to;
    int count =
        transcoder == null
            ? source.readNBytes(ahead.bytes, ahead.to, room)
            : transcoder.read(ahead.bytes, ahead.to, room);
    ahead.to += count;
    ahead.last = count < room;
    read += count;
    progress.read(read, total);
  }

  /** The position after the last line break outside quotes, or the chunk's start. */
  private static int lastRowEnd(Chunk chunk, int end, byte delimiter) {
    byte[] bytes = chunk.bytes;
    var words = ByteBuffer.wrap(bytes);
    int to = bytes[end - 1] == '\r' ? end - 1 : end; // Its \n may follow.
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
