package org.priorkit.cli.report;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.compare.Candidate;
import org.priorkit.analysis.compare.Comparison;
import org.priorkit.analysis.compare.Conflict;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.analysis.compare.Tipping;
import org.priorkit.cli.output.Html;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.SideBySide;
import org.priorkit.core.Fit;
import org.priorkit.core.Quantity;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.expression.Term;

/** The verdict and the plots of a comparison of priors. */
public final class ComparisonReport {
  private static final int STEPS = 40;

  private ComparisonReport() {}

  /** The page of a comparison, whose result holds the priors side by side. */
  public static <S extends Statistic<S>, P> HtmlPage of(
      Comparison<S, P> comparison, List<Section> result) {
    var page = new HtmlPage("Priors compared: " + comparison.likelihood().expression());
    page.paragraph("Verdict", String.join(" ", comparison.verdict()));
    comparison.notes().forEach(note -> page.note("Verdict", note));
    List<Candidate<S, P>> proper =
        comparison.candidates().stream().filter(candidate -> candidate.fit().isPresent()).toList();
    overlays(comparison, proper, page);
    page.tables("Results", result);
    comparison
        .tipping()
        .ifPresent(
            tipping ->
                page.plots(
                    "Tipping point",
                    () -> List.of(tipping(tipping, comparison.decision().orElseThrow()))));

    Candidate<S, P> first = proper.get(0);
    Fit<S, P> fit = first.fit().orElseThrow();
    SideBySide priors = Section.all(SideBySide.class, result).get(0);
    List<Section> own = priors.results().get(comparison.candidates().indexOf(first));
    page.tables("In detail: " + first.label(), own);
    FitReport.updates(fit, page);
    FitReport.forests(fit, own, page);
    first
        .mostSurprising()
        .ifPresent(
            group -> {
              String subject =
                  fit.data().size() == 1
                      ? "the prior"
                      : "the prior of the most surprising group, "
                          + fit.data().names().get(group)
                          + ",";
              Conflict conflict = Objects.requireNonNull(first.conflicts().get(group));
              page.plots(
                  "Prior predictive check",
                  () -> List.of(Predictive.of(conflict, fit.likelihood(), subject)));
            });
    return page;
  }

  private static <S extends Statistic<S>, P> void overlays(
      Comparison<S, P> comparison, List<Candidate<S, P>> proper, HtmlPage page) {
    String heading = "The posterior under each prior";
    comparison
        .decision()
        .map(rule -> rule.event().term())
        .filter(term -> term.operator() != Term.Operator.NONE)
        .ifPresent(
            term ->
                page.plots(
                    heading,
                    () ->
                        overlay(term.toString(), proper, fit -> Contrasts.of(fit.joint(), term))));
    List<Quantity<P>> quantities = comparison.likelihood().quantities();
    page.some(
        heading,
        comparison.data().size() * quantities.size(),
        i -> {
          int group = i / quantities.size();
          Quantity<P> quantity = quantities.get(i % quantities.size());
          String name = proper.get(0).fit().orElseThrow().joint().name(quantity.parameter(), group);
          return overlay(name, proper, fit -> quantity.law().apply(fit.posterior().group(group)));
        });
  }

  private static <S extends Statistic<S>, P> List<Plot> overlay(
      String name, List<Candidate<S, P>> proper, Function<Fit<S, P>, Univariate> law) {
    List<Curve> curves =
        proper.stream()
            .limit(LineChart.MOST_LINES)
            .map(candidate -> Curve.of(candidate.label(), law.apply(candidate.fit().orElseThrow())))
            .toList();
    String which =
        curves.size() < proper.size()
            ? "the first " + curves.size() + " of " + proper.size() + " priors."
            : "each prior. Where the curves agree, the choice does not matter.";
    return Densities.of(name, curves, "The posterior of " + name + " under " + which);
  }

  private static Plot tipping(Tipping tipping, Decision decision) {
    // In a conflict the curve turns within a tiny weight of 0 or 1, so the points crowd there.
    DoubleStream crowded =
        IntStream.rangeClosed(0, STEPS)
            .mapToDouble(i -> Math.pow(Math.sin(Math.PI / 2 * i / STEPS), 2));
    double[] weights = DoubleStream.concat(crowded, tipping.weight().stream()).sorted().toArray();
    String event = "P(" + decision.event().text() + ")";
    var chart =
        new LineChart(
                new Axis("weight of the prior's vague part", 0, 1),
                new Axis("posterior probability", 0, 1))
            .markUp(decision.threshold(), "threshold " + Numbers.exact(decision.threshold()))
            .line(event, weights, Arrays.stream(weights).map(tipping::probabilityAt).toArray());
    tipping
        .weight()
        .ifPresent(weight -> chart.markAcross(weight, "turns at " + Html.number(weight)));
    return chart.plot(
        event
            + " as the first prior is mixed with a vague one: at weight 0 it is trusted fully, and at 1 not at all."
            + (tipping.weight().isPresent() ? "" : " The decision is the same at every weight."));
  }
}
