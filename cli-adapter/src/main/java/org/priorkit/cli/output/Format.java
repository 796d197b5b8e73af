package org.priorkit.cli.output;

import java.util.List;
import org.priorkit.cli.result.Section;

/** The ways to print a result. */
public enum Format {
  TABLE,
  JSON,
  CSV;

  /** Prints a result. */
  public void write(List<Section> result, Output out) {
    if (this == JSON) {
      JsonWriter.write(result, out);
    } else if (this == CSV) {
      CsvWriter.write(result, out);
    } else {
      TableWriter.write(result, new Sheet.Terminal(out));
    }
  }
}
