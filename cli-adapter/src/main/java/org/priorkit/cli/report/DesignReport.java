package org.priorkit.cli.report;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.priorkit.analysis.design.Arm;
import org.priorkit.analysis.design.Design;
import org.priorkit.analysis.design.Truth;
import org.priorkit.cli.result.Section;
import org.priorkit.core.Interval;
import org.priorkit.core.check.Numbers;

/** The curves of a design: its chance of success against the truth, and against its size. */
public final class DesignReport {
  private static final int POINTS = 41;
  private static final int MOST_LINES = 4;
  private static final Axis SUCCESS = new Axis("probability that the rule fires", 0, 1);

  private DesignReport() {}

  /** The tables and the curves. The field is the one that holds an arm's size. */
  public static HtmlPage of(
      Design design, List<List<Truth>> scenarios, String field, List<Section> result) {
    var page = new HtmlPage("Design");
    page.tables("Results", result);
    page.plots("Success against the truth", () -> byTruth(design, scenarios));
    page.plots("Success against the size", () -> List.of(bySize(design, scenarios, field)));
    return page;
  }

  private static String label(Design design, int arm, Truth truth) {
    return design.parameters().get(arm)
        + (truth instanceof Truth.Fixed fixed
            ? " = " + Numbers.exact(fixed.value())
            : " ~ " + ((Truth.Uncertain) truth).belief());
  }

  private static List<Plot> byTruth(Design design, List<List<Truth>> scenarios) {
    Interval span = design.span(scenarios);
    double[] x =
        IntStream.range(0, POINTS)
            .mapToDouble(i -> span.lower() + (span.upper() - span.lower()) * i / (POINTS - 1))
            .toArray();
    Function<DoubleFunction<List<Truth>>, double[]> curve =
        truths -> design.success(Arrays.stream(x).mapToObj(truths).toList());
    int swept = design.armOf(design.decision().event().term().first());
    var chart =
        new LineChart(
            new Axis("true " + design.parameters().get(swept), span.lower(), span.upper()),
            SUCCESS);
    if (design.arms().size() == 1) {
      return List.of(
          chart
              .line("the rule fires", x, curve.apply(at -> List.of(Truth.of(at))))
              .plot("The operating curve."));
    }
    scenarios.stream()
        .map(truths -> truths.get(1 - swept))
        .distinct()
        .limit(MOST_LINES)
        .forEach(
            other ->
                chart.line(
                    label(design, 1 - swept, other),
                    x,
                    curve.apply(
                        at ->
                            swept == 0
                                ? List.of(Truth.of(at), other)
                                : List.of(other, Truth.of(at)))));
    double[] alike = curve.apply(at -> List.of(Truth.of(at), Truth.of(at)));
    double top = Math.min(1, Math.max(0.01, 1.2 * Arrays.stream(alike).max().orElseThrow()));
    return List.of(
        chart.plot("The operating curve, with the other arm's truth held as in the scenarios."),
        new LineChart(
                new Axis("the true value of both arms", span.lower(), span.upper()),
                new Axis(SUCCESS.title(), 0, top))
            .line("the arms are alike", x, alike)
            .plot(
                "With no true difference. If the rule claims one, this is its false-positive rate."));
  }

  private static Plot bySize(Design design, List<List<Truth>> scenarios, String field) {
    List<List<Truth>> shown = scenarios.stream().limit(LineChart.MOST_LINES).toList();
    List<Design> sized =
        IntStream.rangeClosed(1, 16).mapToObj(eighths -> design.scaled(eighths / 8.0)).toList();
    double[] x = sized.stream().mapToDouble(other -> other.arms().get(0).size()).toArray();
    List<double[]> success = sized.stream().map(other -> other.success(shown)).toList();
    Arm first = design.arms().get(0);
    var chart =
        new LineChart(
            new Axis(
                field + (first.name().isEmpty() ? "" : " of " + first.name()), 0, x[x.length - 1]),
            SUCCESS);
    for (int i = 0; i < shown.size(); i++) {
      int index = i;
      String name =
          IntStream.range(0, design.arms().size())
              .mapToObj(arm -> label(design, arm, shown.get(index).get(arm)))
              .collect(Collectors.joining(", "));
      chart.line(name, x, success.stream().mapToDouble(all -> all[index]).toArray());
    }
    return chart
        .markAcross(first.size(), "this design")
        .plot("The arms stay in their planned ratio.");
  }
}
