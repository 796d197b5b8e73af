package org.priorkit.cli.report;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.priorkit.analysis.compare.Conflict;
import org.priorkit.cli.output.Html;
import org.priorkit.core.Interval;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;

/** The prior predictive distribution, with the observed value marked. */
final class Predictive {
  /** With more counts than this in view, a line joins some of them. */
  private static final int MOST_STEMS = 70;

  private Predictive() {}

  /** The plot of a check. The subject says whose prior it is. */
  static Plot of(Conflict conflict, Likelihood<?, ?> likelihood, String subject) {
    Univariate law = conflict.predictive();
    double seen = conflict.observed();
    Interval bulk = Curve.bulk(law);
    var shown = new Interval(Math.min(seen, bulk.lower()), Math.max(seen, bulk.upper()));
    boolean counts = law.isDiscrete();
    // Between counts the probability is that of the nearest, so that sampling needs no other rule.
    var curve =
        new Curve(
            "prior predictive",
            law.space(),
            x -> law.logDensity(counts ? Math.rint(x) : x),
            law.landmarks(),
            Optional.of(shown));
    String title = "sufficient statistic of " + likelihood.layouts().get(0).fields().get(0).name();
    Axis view = Densities.view(title, List.of(curve));
    LineChart chart;
    if (counts && view.upper() - view.lower() <= MOST_STEMS) {
      double first = Math.ceil(view.lower());
      double last = Math.max(Math.floor(view.upper()), Math.min(first + 4, law.space().upper()));
      double[] x =
          IntStream.rangeClosed(0, (int) (last - first)).mapToDouble(i -> first + i).toArray();
      double[] y = Arrays.stream(x).map(law::density).toArray();
      var up = new Axis("probability", 0, 1.08 * Arrays.stream(y).max().orElseThrow());
      chart = new LineChart(new Axis(title, first - 0.5, last + 0.5), up).stems(curve.name(), x, y);
    } else {
      Curve.Samples samples = curve.sample(view);
      var up = new Axis(counts ? "probability" : "density", 0, 1.08 * Math.exp(samples.logPeak()));
      double[] x = Arrays.stream(samples.x()).map(at -> counts ? Math.rint(at) : at).toArray();
      chart = new LineChart(view, up).line(curve.name(), x, samples.heights(0));
    }
    return chart
        .markAcross(seen, "observed: " + Numbers.rounded(seen, 12))
        .plot(
            "What "
                + subject
                + " expected of data of this size. A result no more likely than the"
                + " one observed has probability "
                + Html.number(conflict.p())
                + "; a small one means that the data contradict the prior.");
  }
}
