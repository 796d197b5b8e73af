package org.priorkit.cli.table;

import java.util.Arrays;

/** A stretch of UTF-8, with a spare byte after it for the {@link Splitter}'s sentinel. */
final class Chunk {
  /** The most bytes in a chunk, and so in a row. */
  static final int SIZE = 1_000_000;

  /**
   * The first chunks are cut at about this size, so that what is made of one dies before it is
   * promoted.
   */
  static final int USUAL = 1 << 16;

  final byte[] bytes;
  int from;
  int to;

  /** For the first chunk: whether the input ends with it. */
  boolean last;

  /** The share of the input that ends with it; 1 if that is not known. */
  double progress = 1;

  /** An empty chunk, with room for so many bytes. */
  Chunk(int room) {
    bytes = new byte[room + 1];
  }

  /** A chunk that holds this text. */
  Chunk(byte[] text) {
    bytes = Arrays.copyOf(text, text.length + 1);
    to = text.length;
  }
}
