package org.priorkit.cli;

import java.io.InputStream;
import java.io.PrintStream;
import org.priorkit.cli.output.Harmless;
import org.priorkit.cli.output.Output;

/**
 * The streams of one run.
 *
 * @param in standard input
 * @param out where results go
 * @param err where notes, progress and refusals go
 * @param terminal whether {@code err} is a terminal
 */
record Console(InputStream in, Output out, PrintStream err, boolean terminal) {
  /** Tells the user something. It may quote their data, so control characters are spelt out. */
  void note(String message) {
    for (String line : message.lines().toList()) {
      err.println(Harmless.text(line));
    }
  }
}
