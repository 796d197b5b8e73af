package org.priorkit.cli.output;

import org.priorkit.cli.result.SideBySide;

/** A comparison for a person. */
record ComparisonTable(SideBySide priors, Sheet out) {
  void write() {
    priors.results().forEach(result -> TableWriter.write(result, out));
    out.print(String.join(" ", priors.comparison().verdict()) + "\n");
  }
}
