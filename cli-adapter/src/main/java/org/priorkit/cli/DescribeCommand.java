package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.priorkit.analysis.compare.EffectiveSampleSize;
import org.priorkit.cli.result.Fact;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.Subject;
import org.priorkit.core.AnyPrior;
import org.priorkit.core.Distribution;
import org.priorkit.core.ImproperPrior;
import org.priorkit.core.Joint;
import org.priorkit.core.Likelihood;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.RefusalException;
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
    likelihood =
        syntax.single(
            "--likelihood",
            "LIKELIHOOD",
            "The model that the prior is for. It adds the effective sample size, and allows --predict.");
    questions = new QuestionOptions(syntax);
    draws = new DrawOptions(syntax);
    format = new FormatOption(syntax);
  }

  @Override
  public void run(Catalog catalog, Console console) {
    String text = Expression.parse(prior.value().orElseThrow()).toString();
    Questions asked = questions.questions();
    var result = new ArrayList<Section>();
    var worth = new ArrayList<Section>();
    Subject<?> subject;
    if (likelihood.isGiven()) {
      Likelihood<?, ?> model =
          catalog.withCategories(
              catalog.likelihood(likelihood.values().get(0)), List.of(), List.of(text));
      Distribution<?> belief = proper(catalog.prior(text, model), text);
      subject = forModel(belief, model, asked);
      result.add(Fact.of("likelihood", model.expression()));
      worth.add(CompareFacts.size(EffectiveSampleSize.of(model, belief)));
    } else if (asked.sizes().isPresent()) {
      throw new RefusalException("--predict needs a model of the data. Name it with --likelihood.");
    } else {
      subject = alone(proper(catalog.prior(text), text));
    }
    if (draws.isWanted(questions, format)) {
      draws.write(subject, console.out());
      return;
    }
    result.add(Fact.of("prior", text));
    Optional<String> expanded = subject.joint().group(0).expression();
    if (expanded.isPresent() && !expanded.get().equals(text)) {
      result.add(Fact.of("stands_for", expanded));
    }
    result.addAll(worth);
    result.addAll(asked.answer(subject, format.format()));
    format.format().write(result, console.out());
  }

  private static Distribution<?> proper(AnyPrior prior, String text) {
    if (prior instanceof Distribution<?> distribution) {
      return distribution;
    }
    throw new RefusalException(
        text
            + (prior instanceof ImproperPrior
                ? " is improper: its mass is infinite, so it has no moments, quantiles or draws."
                : " is a prior for several groups together, and has no summary of its own.")
            + " Use it with fit.");
  }

  private static <P> Subject<P> forModel(
      Distribution<?> prior, Likelihood<?, P> model, Questions asked) {
    var belief = (Distribution<P>) model.space().admit(prior);
    // A likelihood that takes its columns from the data has none here.
    Joint<P> joint =
        model.quantities().isEmpty() ? Joint.of(belief) : Joint.of(belief, model.quantities());
    return new Subject<>(joint, asked.predictions(model));
  }

  private static <P> Subject<P> alone(Distribution<P> prior) {
    return new Subject<>(Joint.of(prior), belief -> List.of());
  }
}
