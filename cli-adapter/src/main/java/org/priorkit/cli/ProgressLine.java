package org.priorkit.cli;

import org.priorkit.cli.table.Progress;

/** Shows how far a long read has come, on one line of a terminal that is wiped at the end. */
final class ProgressLine implements Progress, AutoCloseable {
  private static final long FIRST_NANOS = 500_000_000;
  private static final long STEP_NANOS = 100_000_000;
  private static final String WIPE = "\r\033[K";

  private final Console console;
  private long due = System.nanoTime() + FIRST_NANOS;
  private boolean shown;

  ProgressLine(Console console) {
    this.console = console;
  }

  @Override
  public void read(long bytes, long totalBytesOrMinusOne) {
    if (console.terminal() && System.nanoTime() - due >= 0) {
      String share =
          totalBytesOrMinusOne > 0 ? " (" + 100 * bytes / totalBytesOrMinusOne + "%)" : "";
      console.err().print(WIPE + "Reading: " + bytes / 1_000_000 + " MB" + share);
      due = System.nanoTime() + STEP_NANOS;
      shown = true;
    }
  }

  @Override
  public void close() {
    if (shown) {
      console.err().print(WIPE);
    }
  }
}
