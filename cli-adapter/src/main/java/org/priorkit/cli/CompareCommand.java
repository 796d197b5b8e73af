package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.priorkit.analysis.compare.Candidate;
import org.priorkit.analysis.compare.Choice;
import org.priorkit.analysis.compare.Comparison;
import org.priorkit.analysis.compare.Contamination;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.cli.output.Format;
import org.priorkit.cli.report.ComparisonReport;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Fact;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.SideBySide;
import org.priorkit.cli.result.Subject;
import org.priorkit.cli.table.Summary;
import org.priorkit.core.Fit;
import org.priorkit.core.Likelihood;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Statistic;

/** {@code compare}: several priors side by side. */
final class CompareCommand implements Command {
  private final DataOptions data;
  private final PriorOptions priors;
  private final QuestionOptions questions;
  private final Option threshold;
  private final Option epsilon;
  private final FormatOption format;
  private final ReportOption report;

  CompareCommand(Syntax syntax) {
    syntax.about(
        "LIKELIHOOD [FILE] [NAME=VALUE ...] [OPTIONS]",
        "Several priors side by side: what yours is worth, whether the data contradict it, and"
            + " whether the conclusion depends on it.",
        """
          priorkit compare binomial successes=12 trials=20 --prior "beta(4, 16)"
          priorkit compare binomial arm=A,B successes=461,0 trials=1172,1 --by arm \\
            --prob "p[A] > p[B]" --threshold 0.7
          priorkit compare "normal(sd=2)" y=4.1,5.3,3.8 --prior "normal(0, 1)" --prior "cauchy(0, 1)"
          priorkit compare poisson count=3,9,4,21 --prior hierarchical --prior jeffreys --format json\
        """);
    data = new DataOptions(syntax);
    priors = PriorOptions.several(syntax);
    questions = new QuestionOptions(syntax);
    threshold =
        syntax.single(
            "--threshold",
            "P",
            "Decide by whether the event of --prob has a probability above P, and check that"
                + " decision under every prior.");
    epsilon =
        syntax.single("--epsilon", "P", "The share of your prior that is in doubt. Default: 0.1.");
    format = new FormatOption(syntax);
    report = new ReportOption(syntax);
  }

  @Override
  public void run(Catalog catalog, Console console) {
    run(data.likelihood(catalog), catalog, console);
  }

  private <S extends Statistic<S>, P> void run(
      Likelihood<S, P> model, Catalog catalog, Console console) {
    Questions asked = questions.questions();
    Format chosen = format.format();
    Optional<Decision> decision = decision(asked);
    double doubt = epsilon.isGiven() ? fraction(epsilon) : Contamination.DEFAULT_EPSILON;
    Map<String, String> own = priors.own(data);
    Optional<ReportOption.Report> page = report.report(data.files());

    Summary<S> rows = data.read(model.layouts(), priors.isPooled(catalog), console);
    Comparison<S, P> comparison =
        new Comparison.Plan<>(
                catalog, rows.label(model), rows.groups(), priors.given(), own, decision, doubt)
            .run();
    boolean detailed = chosen != Format.CSV || page.isPresent();
    List<Section> result = result(comparison, rows, asked, detailed, console);
    if (page.isPresent()) {
      page.get().write(ComparisonReport.of(comparison, result));
    }
    comparison.notes().forEach(console::note);
    // A CSV row has no place for the reason.
    for (Candidate<S, P> candidate : comparison.candidates()) {
      if (chosen == Format.CSV && candidate.failure().isPresent()) {
        console.note(candidate.label() + ": " + candidate.failure().get().getMessage());
      }
    }
    chosen.write(result, console.out());
  }

  private static <S extends Statistic<S>, P> List<Section> result(
      Comparison<S, P> comparison,
      Summary<S> rows,
      Questions asked,
      boolean detailed,
      Console console) {
    var results = new ArrayList<List<Section>>();
    for (Candidate<S, P> candidate : comparison.candidates()) {
      List<Section> sections;
      try {
        sections = fitted(candidate, rows, asked, detailed);
      } catch (RefusalException refusal) {
        // A fault in a question shows under the first prior. Another may just be too diffuse.
        if (results.stream().allMatch(done -> Section.all(Estimates.class, done).isEmpty())) {
          throw refusal;
        }
        try {
          sections = fitted(candidate, rows, asked.estimatesOnly(), detailed);
          console.note(candidate.label() + " has estimates only. " + refusal.getMessage());
        } catch (RefusalException again) {
          sections = unfitted(candidate, rows, CompareFacts.unanswered());
          console.note(candidate.label() + " has no estimates. " + again.getMessage());
        }
      }
      sections.addAll(CompareFacts.of(comparison, candidate));
      results.add(sections);
    }

    var result = new ArrayList<Section>();
    result.add(Fact.of("likelihood", comparison.likelihood().expression()));
    result.add(FitFacts.rows(rows));
    result.addAll(asked.interval());
    result.add(new SideBySide(comparison, results, asked.events()));
    result.addAll(CompareFacts.of(comparison, asked.events()));
    return result;
  }

  private static double fraction(Option option) {
    return Require.fraction(option.name(), option.number());
  }

  private Optional<Decision> decision(Questions asked) {
    if (!threshold.isGiven()) {
      return Optional.empty();
    }
    if (asked.events().size() != 1) {
      throw new RefusalException(
          "--threshold decides on one event, but there are "
              + asked.events().size()
              + ". Give --prob exactly once.");
    }
    return Optional.of(new Decision(asked.events().get(0), fraction(threshold)));
  }

  /** What {@code fit} gives under one prior, or why it gives nothing. */
  private static <S extends Statistic<S>, P> List<Section> fitted(
      Candidate<S, P> candidate, Summary<S> rows, Questions asked, boolean detailed) {
    if (candidate.fit().isEmpty()) {
      return unfitted(candidate, rows, CompareFacts.improper(candidate.failure().orElseThrow()));
    }
    Choice choice = candidate.choice();
    var sections = new ArrayList<Section>();
    Fit<S, P> fit = candidate.fit().get();
    sections.addAll(FitFacts.of(fit, rows, choice.prior(), choice.priorFor()));
    sections.addAll(
        asked.answer(new Subject<>(fit.joint(), asked.predictions(fit.likelihood())), detailed));
    return sections;
  }

  private static List<Section> unfitted(
      Candidate<?, ?> candidate, Summary<?> rows, List<Fact> facts) {
    Choice choice = candidate.choice();
    var sections =
        new ArrayList<Section>(
            FitFacts.priors(choice.prior(), choice.priorFor(), rows.groups().size()));
    sections.addAll(facts);
    return sections;
  }
}
