package org.priorkit.cli;

import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import org.priorkit.cli.output.Format;
import org.priorkit.cli.report.FitReport;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.Subject;
import org.priorkit.cli.table.Summary;
import org.priorkit.core.Fit;
import org.priorkit.core.Likelihood;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Statistic;

/** {@code fit}: the posterior. */
final class FitCommand implements Command {
  private final DataOptions data;
  private final PriorOptions priors;
  private final QuestionOptions questions;
  private final DrawOptions draws;
  private final FormatOption format;
  private final ReportOption report;

  FitCommand(Syntax syntax) {
    syntax.about(
        "LIKELIHOOD [FILE] [NAME=VALUE ...] [OPTIONS]",
        "The posterior, given data and a prior.",
        """
          priorkit fit binomial successes=14 trials=20 --prior "0.8*beta(4, 16) + 0.2*beta(1, 1)"
          priorkit fit binomial arm=A,B successes=12,20 trials=100,120 --by arm --prob "p[B] > p[A]"
          priorkit fit poisson visits.csv count=visits exposure=days --by shop --format csv
          priorkit fit "normal(sd=2)" y=4.1,5.3,3.8 --prior "student_t(3, 0, 5)" --predict
          priorkit fit exponential time=5,8,12 event=1,0,1 --draws 1000 --seed 7\
        """);
    data = new DataOptions(syntax);
    priors = PriorOptions.one(syntax);
    questions = new QuestionOptions(syntax);
    draws = new DrawOptions(syntax);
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
    boolean drawing = draws.isWanted(questions, format);
    String common = priors.common();
    Map<String, String> own = priors.own(data);
    Optional<ReportOption.Report> page = report.report(data.files());
    if (drawing && page.isPresent()) {
      throw new RefusalException(
          "--draws takes the place of the summary, and --report shows that. Leave one out.");
    }

    Summary<S> rows = data.read(model.layouts(), priors.isPooled(catalog), console);
    Fit<S, P> fit = catalog.fit(rows.label(model), rows.groups(), common, own);
    var subject = new Subject<>(fit.joint(), asked.predictions(fit.likelihood()));
    if (drawing) {
      draws.write(subject, console.out());
      return;
    }

    // CSV has no place for the facts, and the evidence among them is costly.
    boolean detailed = chosen != Format.CSV || page.isPresent();
    var result = new ArrayList<Section>(asked.answer(subject, detailed));
    if (detailed) {
      result.addAll(0, FitFacts.of(fit, rows, common, own));
    }
    if (page.isPresent()) {
      page.get().write(FitReport.of(fit, result));
    }
    chosen.write(result, console.out());
  }
}
