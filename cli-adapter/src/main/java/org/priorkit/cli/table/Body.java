package org.priorkit.cli.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import org.priorkit.core.concurrent.Pipeline;
import org.priorkit.core.data.Statistic;

/** Sums the chunks on all cores and merges them in file order, so the cores change nothing. */
final class Body {
  private Body() {}

  static <S extends Statistic<S>> Summary<S> read(Chunks chunks, Table<S> table)
      throws IOException {
    var readings = new Readings<>(table);
    if (chunks.head().last) {
      readings.append(Readings.of(table, chunks.head()));
    } else {
      try {
        Pipeline.run(() -> next(chunks, table, readings));
      } catch (UncheckedIOException failure) {
        throw Objects.requireNonNull(failure.getCause());
      }
    }
    return readings.summary();
  }

  private static <S extends Statistic<S>> Optional<Pipeline.Job> next(
      Chunks chunks, Table<S> table, Readings<S> readings) {
    if (chunks.isDone()) {
      return Optional.empty();
    }
    try {
      Chunk chunk = chunks.next(table.header.delimiter);
      return Optional.of(
          () -> {
            Readings<S> more = Readings.of(table, chunk);
            chunks.recycle(chunk);
            return () -> readings.append(more);
          });
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
