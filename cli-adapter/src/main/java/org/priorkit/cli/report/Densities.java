package org.priorkit.cli.report;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.priorkit.core.Interval;

/** Densities of one parameter on a common axis. */
final class Densities {
  /** The first curve gets a close-up if the others are this many times as wide. */
  private static final double NARROW = 8;

  private static final double HEADROOM = 1.08;

  private Densities() {}

  /** One plot, or a wide view and a close-up. The first curve must be a proper density. */
  static List<Plot> of(String parameter, List<Curve> curves, String caption) {
    Axis whole = view(parameter, curves);
    Axis close = view(parameter, curves.subList(0, 1));
    List<Curve.Samples> wide = sample(curves, whole);
    double own = wide.get(0).logPeak();
    boolean dwarfed = wide.stream().anyMatch(other -> other.logPeak() > own + Math.log(NARROW));
    boolean narrow = whole.upper() - whole.lower() > NARROW * (close.upper() - close.lower());
    if (!narrow && !dwarfed) {
      return List.of(toScale(curves, wide, whole, caption));
    }
    var chart = new LineChart(whole, new Axis("relative height", 0, HEADROOM));
    for (int i = 0; i < curves.size(); i++) {
      Curve.Samples samples = wide.get(i);
      chart.line(curves.get(i).name(), samples.x(), samples.heights(samples.logPeak()));
    }
    Plot relative = chart.plot(caption + " Each curve is scaled to its own height.");
    return narrow
        ? List.of(
            relative, toScale(curves, sample(curves, close), close, "A close-up of the above."))
        : List.of(relative);
  }

  private static List<Curve.Samples> sample(List<Curve> curves, Axis view) {
    return curves.stream().map(curve -> curve.sample(view)).toList();
  }

  private static Plot toScale(
      List<Curve> curves, List<Curve.Samples> samples, Axis view, String caption) {
    double logTop =
        IntStream.range(0, curves.size())
            .filter(i -> curves.get(i).bulk().isPresent())
            .mapToDouble(i -> samples.get(i).logPeak())
            .max()
            .orElseThrow();
    var up = new Axis("density", 0, HEADROOM * Math.exp(logTop));
    var chart = new LineChart(view, up);
    boolean cut = false;
    for (int i = 0; i < curves.size(); i++) {
      Curve.Samples points = samples.get(i);
      // A curve with infinite mass has no height of its own, and is given half the chart's.
      double logUnit =
          curves.get(i).bulk().isPresent() ? 0 : points.logPeak() - logTop + Math.log(2);
      double[] heights = points.heights(logUnit);
      cut |= Arrays.stream(heights).anyMatch(height -> height > up.upper());
      chart.line(curves.get(i).name(), points.x(), heights);
    }
    return chart.plot(caption + (cut ? " A curve that leaves the top rises without bound." : ""));
  }

  /** An axis over the curves' mass. It reaches to an end of their range that is near. */
  static Axis view(String parameter, List<Curve> curves) {
    List<Interval> bulks = curves.stream().flatMap(curve -> curve.bulk().stream()).toList();
    double lower = bulks.stream().mapToDouble(Interval::lower).min().orElseThrow();
    double upper = bulks.stream().mapToDouble(Interval::upper).max().orElseThrow();
    double least = curves.stream().mapToDouble(curve -> curve.range().lower()).min().orElseThrow();
    double most = curves.stream().mapToDouble(curve -> curve.range().upper()).max().orElseThrow();
    double margin = (upper - lower) / 20;
    return new Axis(
        parameter,
        lower - 3 * margin < least ? least : lower - margin,
        upper + 3 * margin > most ? most : upper + margin);
  }
}
