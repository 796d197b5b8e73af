package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.analysis.design.Arm;
import org.priorkit.analysis.design.Design;
import org.priorkit.cli.TruthOption.Scenario;
import org.priorkit.cli.output.Format;
import org.priorkit.cli.result.Fact;
import org.priorkit.cli.result.Grid;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.Value;
import org.priorkit.core.check.Numbers;

/** What a design says of itself, and its chance of success in each scenario. */
final class DesignFacts {
  private final List<Section> facts = new ArrayList<>();
  private final Design design;
  private final String field;
  private final List<Scenario> scenarios;
  private final double[] success;

  /** Works out the chances. The field is the one that holds an arm's size. */
  DesignFacts(
      String likelihood, List<Fact> priors, Design design, String field, List<Scenario> scenarios) {
    this.design = design;
    this.field = field;
    this.scenarios = scenarios;
    success = design.success(scenarios.stream().map(Scenario::truths).toList());
    Decision rule = design.decision();
    facts.add(Fact.of("likelihood", likelihood));
    facts.addAll(priors);
    facts.add(Fact.of("rule", "P(" + rule.event() + ") > " + Numbers.exact(rule.threshold())));
    facts.add(sizes());
  }

  List<Section> sections(Format format) {
    var sections = new ArrayList<>(facts);
    sections.add(format == Format.JSON ? nested() : table(format == Format.CSV));
    return sections;
  }

  private Fact sizes() {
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

  private Grid nested() {
    var rows = new ArrayList<List<Value>>();
    for (int i = 0; i < success.length; i++) {
      var truth = new Value.Fields(design.parameters(), scenarios.get(i).shown());
      rows.add(List.of(truth, Value.of(success[i])));
    }
    return new Grid("scenarios", List.of("truth", "success"), rows);
  }

  /**
   * A column for each truth. CSV has no other place for the sizes, so there they get columns too.
   */
  private Grid table(boolean csv) {
    var columns = new ArrayList<>(design.parameters());
    columns.add("success");
    List<Arm> sized = csv ? design.arms() : List.of();
    sized.forEach(arm -> columns.add(field + (arm.name().isEmpty() ? "" : "[" + arm.name() + "]")));
    var rows = new ArrayList<List<Value>>();
    for (int i = 0; i < success.length; i++) {
      var row = new ArrayList<Value>();
      for (Value truth : scenarios.get(i).shown()) {
        // As text, a truth is not rounded.
        row.add(
            truth instanceof Value.Real real && !csv
                ? Value.of(Numbers.exact(real.number()))
                : truth);
      }
      row.add(Value.of(success[i]));
      sized.forEach(arm -> row.add(Value.of(arm.size())));
      rows.add(row);
    }
    return new Grid("scenarios", columns, rows);
  }
}
