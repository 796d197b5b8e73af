package org.priorkit.cli.output;

import java.util.BitSet;
import org.priorkit.cli.result.Estimates;
import org.priorkit.core.concurrent.Parallel;

/** Text that twin rows share. It is made once and copied, since printing a double is slow. */
final class TwinText implements RowText {
  private static final int BLOCK_ROWS = 512;

  private final Estimates estimates;
  private final RowText text;

  /** The text of the rows that have later twins, in blocks. */
  private final Buffer[] blocks;

  /** Where each row's text ends in its block. A row that is not kept takes no room. */
  private final int[] ends;

  /** Keeps a text that depends only on a row's {@link Estimates#source}. */
  TwinText(Estimates estimates, RowText text) {
    this.estimates = estimates;
    this.text = text;
    ends = new int[estimates.size()];
    blocks = new Buffer[ends.length / BLOCK_ROWS + 1];
    var repeated = new BitSet(ends.length);
    for (int row = 0; row < ends.length; row++) {
      int source = estimates.source(row);
      if (source != row) {
        repeated.set(source);
      }
    }
    if (!repeated.isEmpty()) {
      Parallel.forEach(blocks.length, block -> keep(block, repeated));
    }
  }

  private void keep(int block, BitSet repeated) {
    var kept = new Buffer();
    int to = Math.min(ends.length, (block + 1) * BLOCK_ROWS);
    for (int row = block * BLOCK_ROWS; row < to; row++) {
      if (repeated.get(row)) {
        text.add(row, kept);
      }
      ends[row] = kept.size();
    }
    blocks[block] = kept.trimmed();
  }

  @Override
  public void add(int row, Buffer into) {
    int source = estimates.source(row);
    int from = source % BLOCK_ROWS == 0 ? 0 : ends[source - 1];
    if (from == ends[source]) {
      text.add(source, into);
    } else {
      into.add(blocks[source / BLOCK_ROWS], from, ends[source]);
    }
  }
}
