package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.analysis.design.Arm;
import org.priorkit.analysis.design.Design;
import org.priorkit.analysis.design.Truth;
import org.priorkit.cli.TruthOption.Scenario;
import org.priorkit.cli.output.Format;
import org.priorkit.cli.report.DesignReport;
import org.priorkit.cli.result.Fact;
import org.priorkit.cli.result.Grid;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.Value;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Prior;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.Numbers;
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
    double[] success = design.success(supposed);

    var facts = new ArrayList<Section>();
    facts.add(Fact.of("likelihood", likelihood.expression()));
    facts.addAll(FitFacts.priors(priors.common(), own, sizes.size()));
    facts.add(
        Fact.of("rule", "P(" + decision.event() + ") > " + Numbers.exact(decision.threshold())));
    facts.add(sizes(design, field));
    if (page.isPresent()) {
      page.get()
          .write(
              DesignReport.of(
                  design,
                  supposed,
                  field,
                  with(facts, table(design, scenarios, success, Optional.empty()))));
    }
    Optional<String> sizeColumns = Optional.of(field).filter(name -> chosen == Format.CSV);
    chosen.write(
        with(
            facts,
            chosen == Format.JSON
                ? nested(design, scenarios, success)
                : table(design, scenarios, success, sizeColumns)),
        console.out());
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

  private static Fact sizes(Design design, String field) {
    var arms = new ArrayList<Value>();
    var shown = new StringJoiner(", ");
    for (Arm arm : design.arms()) {
      arms.add(
          new Value.Fields(
              List.of("name", field), List.of(Value.of(arm.name()), Value.of(arm.size()))));
      shown.add(
          (arm.name().isEmpty() ? "" : arm.name() + ": ")
              + field
              + "="
              + Numbers.exact(arm.size()));
    }
    return new Fact("sizes", new Value.Items(arms), List.of(shown.toString()));
  }

  private static Grid nested(Design design, List<Scenario> scenarios, double[] success) {
    List<List<Value>> rows =
        IntStream.range(0, success.length)
            .mapToObj(
                i ->
                    List.of(
                        new Value.Fields(design.parameters(), scenarios.get(i).shown()),
                        Value.of(success[i])))
            .toList();
    return new Grid("scenarios", List.of("truth", "success"), rows);
  }

  /**
   * A column for each truth. CSV has no other place for the sizes, so there they get columns too.
   */
  private static Grid table(
      Design design, List<Scenario> scenarios, double[] success, Optional<String> sizeField) {
    var columns = new ArrayList<>(design.parameters());
    columns.add("success");
    List<Arm> sized = sizeField.isPresent() ? design.arms() : List.of();
    sized.forEach(
        arm ->
            columns.add(
                sizeField.orElseThrow() + (arm.name().isEmpty() ? "" : "[" + arm.name() + "]")));
    var rows = new ArrayList<List<Value>>();
    for (int i = 0; i < success.length; i++) {
      var row = new ArrayList<Value>();
      for (Value truth : scenarios.get(i).shown()) {
        row.add(
            truth instanceof Value.Real real && sizeField.isEmpty()
                ? Value.of(Numbers.exact(real.number()))
                : truth);
      }
      row.add(Value.of(success[i]));
      sized.forEach(arm -> row.add(Value.of(arm.size())));
      rows.add(row);
    }
    return new Grid("scenarios", columns, rows);
  }

  private static List<Section> with(List<Section> facts, Section last) {
    return Stream.concat(facts.stream(), Stream.of(last)).toList();
  }
}
