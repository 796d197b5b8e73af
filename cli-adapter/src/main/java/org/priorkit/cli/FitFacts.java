package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.priorkit.analysis.elicit.Approximation;
import org.priorkit.analysis.elicit.Elicited;
import org.priorkit.cli.result.Fact;
import org.priorkit.cli.result.Grid;
import org.priorkit.cli.result.Section;
import org.priorkit.cli.result.Value;
import org.priorkit.cli.table.Summary;
import org.priorkit.core.AnyPrior;
import org.priorkit.core.Fit;
import org.priorkit.core.Marginal;
import org.priorkit.core.Mixture;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;

/** What a fit says of itself: the model, the priors, the posterior, the evidence and the rows. */
final class FitFacts {
  private FitFacts() {}

  /**
   * The facts of a fit.
   *
   * @param common the expression of the prior of groups that have none of their own
   * @param own the expressions of the others, by group
   */
  static List<Section> of(Fit<?, ?> fit, Summary<?> rows, String common, Map<String, String> own) {
    var facts = new ArrayList<Section>();
    boolean grouped = fit.data().isGrouped();
    facts.add(Fact.of("likelihood", fit.likelihood().expression()));
    facts.addAll(priors(common, own, fit.data().size()));
    facts.add(
        Fact.of("posterior", grouped ? Optional.empty() : fit.posterior().group(0).expression()));
    facts.add(Fact.of("method", fit.posterior().method().toString()));
    OptionalDouble evidence = fit.posterior().logEvidence();
    facts.add(
        new Fact(
            "log_evidence",
            Value.of(evidence.orElse(Double.NaN)),
            List.of(
                evidence.isPresent()
                    ? threePlaces(evidence.getAsDouble())
                    : "none: the prior is improper")));
    facts.add(rows(rows));
    newGroup(fit, facts);
    if (grouped) {
      groupParts(fit, own, facts);
    } else if (fit.prior(0) instanceof Mixture<?> before
        && fit.posterior().group(0) instanceof Mixture<?> after) {
      facts.add(Fact.unshown("weights", Value.of(after.weights())));
      var parts = new ArrayList<List<Value>>();
      for (int i = 0; i < before.parts().size(); i++) {
        parts.add(
            List.of(part(before, i), Value.of(before.weights()[i]), Value.of(after.weights()[i])));
      }
      facts.add(new Grid("parts", List.of("part", "weight_before", "weight_after"), parts));
    }
    return facts;
  }

  /**
   * Adds a mixture that stands for a group not yet seen, which is the last of the shared numbers.
   */
  private static void newGroup(Fit<?, ?> fit, List<Section> facts) {
    List<Marginal> shared = fit.posterior().shared();
    if (!shared.isEmpty()) {
      try {
        Elicited prior = Approximation.of(shared.get(shared.size() - 1).distribution());
        facts.add(Fact.of("prior_for_new_group", prior.expression()));
        facts.add(error("prior_for_new_group_error", prior));
      } catch (RefusalException refusal) {
        facts.add(
            new Fact(
                "prior_for_new_group", Value.ABSENT, List.of("none. " + refusal.getMessage())));
      }
    }
  }

  /** How far an approximate prior is from what it stands for. */
  static Fact error(String key, Elicited prior) {
    return new Fact(
        key,
        Value.of(prior.error()),
        List.of("at most " + Numbers.rounded(prior.error(), 2) + " in any cumulative probability"));
  }

  /** The priors of so many groups. A common one that no group takes is absent. */
  static List<Fact> priors(String common, Map<String, String> own, int groups) {
    Fact prior = Fact.of("prior", own.size() < groups ? Optional.of(common) : Optional.empty());
    return own.isEmpty() ? List.of(prior) : List.of(prior, ownPriors(own));
  }

  private static String threePlaces(double number) {
    return Numbers.exact(Math.rint(1000 * number) / 1000);
  }

  private static Fact ownPriors(Map<String, String> own) {
    var values = new ArrayList<Value>();
    var lines = new ArrayList<String>();
    for (Map.Entry<String, String> prior : own.entrySet()) {
      values.add(Value.of(prior.getValue()));
      lines.add(prior.getKey() + ": " + prior.getValue());
    }
    return new Fact("prior_for", new Value.Fields(List.copyOf(own.keySet()), values), lines);
  }

  static Fact rows(Summary<?> rows) {
    int groups = rows.groups().names().size();
    String shown =
        rows.used()
            + " used"
            + (groups > 1 ? " in " + groups + " groups" : "")
            + (rows.skipped() > 0 ? ", " + rows.skipped() + " skipped" : "");
    List<Value> counts = List.of(Value.of((double) rows.used()), Value.of((double) rows.skipped()));
    return new Fact("rows", new Value.Fields(List.of("used", "skipped"), counts), List.of(shown));
  }

  /** Adds the parts of each mixture prior. Their weights after the data are in the groups' rows. */
  private static void groupParts(Fit<?, ?> fit, Map<String, String> own, List<Section> facts) {
    var parts = new ArrayList<List<Value>>();
    List<String> names = fit.data().names();
    for (int group = 0; group < names.size(); group++) {
      if (!own.containsKey(names.get(group))) {
        addParts(own.isEmpty() ? "all groups" : "other groups", fit.prior(group), parts);
        break;
      }
    }
    for (String name : own.keySet()) {
      addParts(name, fit.prior(names.indexOf(name)), parts);
    }
    if (!parts.isEmpty()) {
      facts.add(new Grid("parts", List.of("prior_of", "part", "weight_before"), parts));
    }
  }

  private static void addParts(String groups, AnyPrior prior, List<List<Value>> parts) {
    if (prior instanceof Mixture<?> mixture) {
      double[] weights = mixture.weights();
      for (int i = 0; i < weights.length; i++) {
        parts.add(List.of(Value.of(groups), part(mixture, i), Value.of(weights[i])));
      }
    }
  }

  private static Value part(Mixture<?> mixture, int index) {
    return Value.of(mixture.parts().get(index).expression().orElse("part " + (index + 1)));
  }
}
