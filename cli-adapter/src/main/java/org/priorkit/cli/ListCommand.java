package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import org.priorkit.cli.result.Grid;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.Value;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.catalog.Installed;
import org.priorkit.core.catalog.LikelihoodEntry;
import org.priorkit.core.catalog.PriorEntry;

/** {@code list}: the installed likelihoods and priors, and their modules. */
final class ListCommand implements Command {
  private static final List<String> COLUMNS = List.of("name", "module", "description");

  private final FormatOption format;

  ListCommand(Syntax syntax) {
    syntax.about(
        "[OPTIONS]",
        "The installed likelihoods and priors, and their modules.",
        "  priorkit list --format json");
    format = new FormatOption(syntax);
  }

  @Override
  public void run(Catalog catalog, Console console) {
    var likelihoods = new ArrayList<List<Value>>();
    for (Installed<LikelihoodEntry> installed : catalog.likelihoods()) {
      LikelihoodEntry entry = installed.entry();
      likelihoods.add(row(entry.signature(), installed.module(), entry.description()));
    }
    var priors = new ArrayList<List<Value>>();
    for (Installed<PriorEntry> installed : catalog.priors()) {
      PriorEntry entry = installed.entry();
      priors.add(row(entry.signature(), installed.module(), entry.description()));
    }
    List<Section> result =
        List.of(new Grid("likelihoods", COLUMNS, likelihoods), new Grid("priors", COLUMNS, priors));
    format.format().write(result, console.out());
  }

  private static List<Value> row(String signature, String module, String description) {
    return List.of(Value.of(signature), Value.of(module), Value.of(description));
  }
}
