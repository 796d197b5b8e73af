package org.priorkit.cli;

import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.expression.Expression;

/** {@code describe}: what a prior says, before any data. */
final class DescribeCommand implements Command {
  private final Option prior;
  private final Option likelihood;
  private final QuestionOptions questions;
  private final DrawOptions draws;
  private final FormatOption format;

  DescribeCommand(Syntax syntax) {
    syntax.about(
        "PRIOR [OPTIONS]",
        "What a prior says, before any data.",
        """
          priorkit describe "beta(4, 16)" --quantile 0.9 --cdf 0.3
          priorkit describe "0.5*normal(-5, 1) + 0.5*normal(5, 1)" --interval hdi
          priorkit describe "robust(beta(4, 16))" --likelihood binomial --predict trials=20\
        """);
    prior = syntax.operand("PRIOR", "A proper prior. See priorkit list.");
    likelihood = Description.likelihoodOption(syntax);
    questions = new QuestionOptions(syntax);
    draws = new DrawOptions(syntax);
    format = new FormatOption(syntax);
  }

  @Override
  public void run(Catalog catalog, Console console) {
    String text = Expression.parse(prior.value().orElseThrow()).toString();
    Questions asked = questions.questions();
    var description = new Description(text, likelihood.value(), asked, catalog);
    if (draws.isWanted(questions, format)) {
      draws.write(description.subject(), console.out());
    } else {
      format.format().write(description.sections(), console.out());
    }
  }
}
