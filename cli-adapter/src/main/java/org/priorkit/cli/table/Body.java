package org.priorkit.cli.table;

import java.io.IOException;
import java.util.ArrayDeque;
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
      readInParallel(chunks, table, readings);
    }
    return readings.summary();
  }

  private static <S extends Statistic<S>> void readInParallel(
      Chunks chunks, Table<S> table, Readings<S> readings) throws IOException {
    var busy = new ArrayDeque<Chunk>();
    try (var scans = new Pipeline<Readings<S>>()) {
      for (boolean more = true; more || !scans.isEmpty(); ) {
        if (more && !scans.isFull()) {
          Chunk chunk = chunks.next(table.header.delimiter);
          more = !chunk.last;
          busy.add(chunk);
          scans.add(() -> Readings.of(table, chunk));
        } else {
          readings.append(scans.take());
          chunks.recycle(busy.remove());
        }
      }
    }
  }
}
