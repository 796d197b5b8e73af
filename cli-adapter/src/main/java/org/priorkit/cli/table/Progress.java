package org.priorkit.cli.table;

/** Hears, on the caller's thread, how far a long read has come. */
@FunctionalInterface
public interface Progress {
  /** So many bytes are read, of a total that is -1 if it is not known. It may refuse to go on. */
  void read(long bytes, long totalBytesOrMinusOne);
}
