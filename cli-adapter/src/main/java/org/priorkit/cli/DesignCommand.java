package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.analysis.design.Arm;
import org.priorkit.analysis.design.Design;
import org.priorkit.analysis.design.Truth;
import org.priorkit.cli.TruthOption.Scenario;
import org.priorkit.cli.output.Format;
import org.priorkit.cli.report.DesignReport;
import org.priorkit.cli.result.Fact;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Prior;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.data.Groups;

/** {@code design}: error rates and power, before any data. */
final class DesignCommand implements Command {
  private final DataOptions data;
  private final PriorOptions priors;
  private final Option prob;
  private final Option threshold;
  private final TruthOption truths;
  private final Option power;
  private final FormatOption format;
  private final ReportOption report;

  DesignCommand(Syntax syntax) {
    syntax.about(
        "LIKELIHOOD [NAME=VALUE ...] [OPTIONS]",
        "The probability that a decision rule will fire, for one or two arms. The data are the planned sizes.",
        """
          priorkit design binomial trials=40 --prob "p > 0.2" --threshold 0.95 --truth p=0.2,0.4
          priorkit design binomial arm=control,treated trials=20,40 --by arm \\
            --prior-for "control=robust(beta(4, 16))" --prob "p[treated] > p[control]" \\
            --threshold 0.975 --truth "p[control]=0.2" --truth "p[treated]=0.5" --power 0.8\
        """);
    data = new DataOptions(syntax);
    priors = PriorOptions.one(syntax);
    prob = syntax.single("--prob", "EVENT", "The event that the rule is about.");
    threshold =
        syntax.single(
            "--threshold", "P", "The rule fires if the event's posterior probability is above P.");
    truths = new TruthOption(syntax);
    power =
        syntax.single(
            "--power",
            "P",
            "Find the smallest sizes, in the planned ratio, that reach P in every scenario.");
    format = new FormatOption(syntax);
    report = new ReportOption(syntax);
  }

  @Override
  @SuppressWarnings(
      "unchecked") // A likelihood whose space is a range has a Double for its parameter.
  public void run(Catalog catalog, Console console) {
    Likelihood<?, ?> model = data.likelihood(catalog);
    String field = Design.samplingOf(model).sizeField();
    var likelihood = (Likelihood<?, Double>) model;
    if (!prob.isGiven() || !threshold.isGiven()) {
      throw new RefusalException(
          "A design needs a rule, such as --prob \"p > 0.2\" --threshold 0.95.");
    }
    Decision decision = Decision.of(prob.value().orElseThrow(), threshold.number());
    Format chosen = format.format();
    Optional<ReportOption.Report> page = report.report(data.files());
    Groups<Column> sizes = data.read(Column.layouts(field), false, console).groups();
    Map<String, String> own = priors.own(data);
    Design design = Design.of(likelihood, arms(sizes, own, catalog, likelihood), decision);
    List<Scenario> scenarios = truths.scenarios(design, catalog, likelihood);
    List<List<Truth>> supposed = scenarios.stream().map(Scenario::truths).toList();
    if (power.isGiven()) {
      design = design.sizedFor(power.number(), supposed);
    }
    List<Fact> given = FitFacts.priors(priors.common(), own, sizes.size());
    var facts = new DesignFacts(likelihood.expression(), given, design, field, scenarios);
    if (page.isPresent()) {
      page.get().write(DesignReport.of(design, supposed, field, facts.sections(Format.TABLE)));
    }
    chosen.write(facts.sections(chosen), console.out());
  }

  private List<Arm> arms(
      Groups<Column> sizes,
      Map<String, String> own,
      Catalog catalog,
      Likelihood<?, Double> likelihood) {
    for (String group : own.keySet()) {
      if (!sizes.names().contains(group)) {
        throw Spelling.unknown("group", group, sizes.names());
      }
    }
    var arms = new ArrayList<Arm>();
    for (int i = 0; i < sizes.size(); i++) {
      String name = sizes.isGrouped() ? sizes.names().get(i) : "";
      double[] planned = sizes.statistics().get(i).values();
      if (planned.length > 1) {
        throw new RefusalException(
            "An arm has "
                + planned.length
                + " sizes. Give each one, and name two arms as in arm=A,B --by arm.");
      }
      if (!(catalog.prior(own.getOrDefault(name, priors.common()), likelihood)
          instanceof Prior<?> prior)) {
        throw new RefusalException(
            "A design needs a prior for each arm on its own. Fit the history first, and use its prior_for_new_group.");
      }
      arms.add(new Arm(name, planned[0], likelihood.space().admit(prior)));
    }
    return arms;
  }
}
