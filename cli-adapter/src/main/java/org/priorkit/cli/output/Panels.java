package org.priorkit.cli.output;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Section;

/**
 * The parameters that a comparison shows to a person.
 *
 * @param shown their panels: the groups' parameters, then the contrasts
 * @param note what is left out; empty text if nothing is
 */
record Panels(List<Panel> shown, String note) {
  /** Up to this many of the groups' parameters are all shown. Of more, a few are. */
  private static final int ALL = 4;

  private static final int FEW = 3;

  static Panels of(List<List<Section>> results) {
    var first = new ArrayList<Panel.Line>();
    for (int prior = 0; prior < results.size(); prior++) {
      for (Estimates estimates : Section.all(Estimates.class, results.get(prior))) {
        first.add(new Panel.Line(prior, estimates, 0));
      }
    }
    int rows = first.get(0).estimates().rows().groupRows();
    double[] differences =
        IntStream.range(0, rows).mapToDouble(row -> at(first, row).difference()).toArray();
    var shown = new ArrayList<Panel>();
    IntStream.range(0, rows)
        .filter(row -> rows <= ALL || !isRepeat(first, row))
        .boxed()
        .sorted(Comparator.comparingDouble(row -> -differences[row]))
        .limit(rows <= ALL ? ALL : FEW)
        .sorted()
        .forEach(row -> shown.add(at(first, row)));
    String note =
        rows <= ALL ? "" : "Of " + rows + " parameters, those that differ most are shown. ";

    // Hierarchical priors have rows of their own, so contrasts are matched by name.
    var contrasts = new LinkedHashMap<String, List<Panel.Line>>();
    boolean shared = false;
    for (Panel.Line line : first) {
      Estimates estimates = line.estimates();
      var seen = new ArrayList<String>();
      for (int row = rows; row < estimates.size(); row++) {
        shared |= !estimates.isContrast(row);
        if (estimates.isContrast(row) && !seen.contains(estimates.name(row))) {
          seen.add(estimates.name(row));
          contrasts
              .computeIfAbsent(estimates.name(row), name -> new ArrayList<>())
              .add(new Panel.Line(line.prior(), estimates, row));
        }
      }
    }
    contrasts.values().forEach(lines -> shown.add(new Panel(lines)));
    note += shared ? "The population's parameters are left out. " : "";
    return new Panels(shown, note.isEmpty() ? "" : note + "JSON and CSV have them all.");
  }

  /** Whether an earlier row has the same posterior under every prior. */
  private static boolean isRepeat(List<Panel.Line> priors, int row) {
    return priors.stream().allMatch(line -> line.estimates().rows().isRepeat(row));
  }

  private static Panel at(List<Panel.Line> priors, int row) {
    return new Panel(
        priors.stream().map(line -> new Panel.Line(line.prior(), line.estimates(), row)).toList());
  }
}
