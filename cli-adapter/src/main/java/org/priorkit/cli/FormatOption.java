package org.priorkit.cli;

import org.priorkit.cli.output.Format;

/** The choice of output format. */
final class FormatOption {
  private final Option option;

  FormatOption(Syntax syntax) {
    option = syntax.single("--format", "FORMAT", "table (the default), json or csv.");
  }

  boolean isGiven() {
    return option.isGiven();
  }

  Format format() {
    return switch (option.choice("table", "json", "csv")) {
      case "json" -> Format.JSON;
      case "csv" -> Format.CSV;
      default -> Format.TABLE;
    };
  }
}
