package org.priorkit.cli.output;

import org.priorkit.cli.result.Rows;
import org.priorkit.core.concurrent.Parallel;

/** Text that twin rows share. It is made once and copied, since printing a double is slow. */
final class TwinText implements RowText {
  private static final int BLOCK = 512;

  private final Rows rows;
  private final RowText text;

  /** The text of the distinct rows that have twins, in blocks. */
  private final Buffer[] blocks;

  /** Where each distinct row's text ends in its block. One that is not kept takes no room. */
  private final int[] ends;

  /** Keeps a text that is the same for twin rows. */
  TwinText(Rows rows, RowText text) {
    this.rows = rows;
    this.text = text;
    ends = new int[rows.distinct()];
    blocks = new Buffer[ends.length / BLOCK + 1];
    if (ends.length < rows.size()) {
      Parallel.forEach(blocks.length, this::keep);
    }
  }

  private void keep(int block) {
    var kept = new Buffer();
    int to = Math.min(ends.length, (block + 1) * BLOCK);
    for (int place = block * BLOCK; place < to; place++) {
      if (rows.hasTwins(place)) {
        text.add(rows.first(place), kept);
      }
      ends[place] = kept.size();
    }
    blocks[block] = kept.trimmed();
  }

  @Override
  public void add(int row, Buffer into) {
    int place = rows.place(row);
    int from = start(place);
    if (from == ends[place]) {
      text.add(rows.first(place), into);
    } else {
      into.add(blocks[place / BLOCK], from, ends[place]);
    }
  }

  /** Each step has a loop of its own, so that its cache misses overlap. */
  @Override
  public void fetch(int from, int to) {
    if (ends.length == rows.size()) {
      return;
    }
    int[] places = new int[to - from];
    int[] found = new int[to - from];
    for (int i = 0; i < places.length; i++) {
      places[i] = rows.place(from + i);
    }
    for (int i = 0; i < places.length; i++) {
      found[i] = ends[places[i]];
    }
    for (int i = 0; i < places.length; i++) {
      found[i] = blocks[places[i] / BLOCK].fetch(start(places[i]), found[i]);
    }
  }

  private int start(int place) {
    return place % BLOCK == 0 ? 0 : ends[place - 1];
  }
}
