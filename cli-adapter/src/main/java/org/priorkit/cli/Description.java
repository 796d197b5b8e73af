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

/** What a proper prior says, as {@code describe} and {@code elicit} print it. */
final class Description {
  private final Subject<?> subject;
  private final Questions asked;
  private final List<Section> facts = new ArrayList<>();

  /** The option that names the model which the prior is for. */
  static Option likelihoodOption(Syntax syntax) {
    return syntax.single(
        "--likelihood",
        "LIKELIHOOD",
        "The model that the prior is for. It adds the effective sample size, and allows --predict.");
  }

  Description(String text, Optional<String> likelihood, Questions asked, Catalog catalog) {
    this.asked = asked;
    var worth = new ArrayList<Section>();
    if (likelihood.isPresent()) {
      Likelihood<?, ?> model =
          catalog.withCategories(catalog.likelihood(likelihood.get()), List.of(), List.of(text));
      Distribution<?> belief = proper(catalog.prior(text, model), text);
      subject = forModel(belief, model, asked);
      facts.add(Fact.of("likelihood", model.expression()));
      worth.add(CompareFacts.size(EffectiveSampleSize.of(model, belief)));
    } else if (asked.sizes().isPresent()) {
      throw new RefusalException("--predict needs a model of the data. Name it with --likelihood.");
    } else {
      subject = alone(proper(catalog.prior(text), text));
    }
    facts.add(Fact.of("prior", text));
    Optional<String> expanded = subject.joint().group(0).expression();
    if (expanded.isPresent() && !expanded.get().equals(text)) {
      facts.add(Fact.of("stands_for", expanded));
    }
    facts.addAll(worth);
  }

  Subject<?> subject() {
    return subject;
  }

  /** The facts, and the answers to the questions. */
  List<Section> sections() {
    var result = new ArrayList<>(facts);
    result.addAll(asked.answer(subject, true));
    return result;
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
