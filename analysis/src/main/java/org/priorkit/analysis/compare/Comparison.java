package org.priorkit.analysis.compare;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Probability;
import org.priorkit.core.Fit;
import org.priorkit.core.Interval;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Quantity;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.expression.Event;
import org.priorkit.core.expression.Term;
import org.priorkit.core.numeric.Roots;

/**
 * The same data under several priors: does the choice matter? The first prior is the user's own.
 *
 * <pre>{@code
 * var comparison = Comparison.of(Binomial.likelihood(), Groups.single(Binomial.Counts.of(12, 20)))
 *     .priors("beta(4, 16)").decide("p > 0.35", 0.95).run();
 * }</pre>
 *
 * @param <S> the statistic
 * @param <P> the type of one group's parameter
 */
public final class Comparison<S extends Statistic<S>, P> {
  /** The most priors in one comparison. */
  private static final int MOST_PRIORS = 50;

  private final Forms<S, P> forms;
  private final boolean chosen;
  private final Optional<Decision> decision;
  private final List<String> notes;
  private final List<Candidate<S, P>> candidates;
  private final Optional<Contamination> contamination;
  private final Optional<Tipping> tipping;

  /**
   * What to compare.
   *
   * @param <S> the statistic
   * @param <P> the type of one group's parameter
   * @param catalog the installed priors
   * @param likelihood the model
   * @param data the data
   * @param priors the priors. To a single one, its robust and diffuse forms, Jeffreys' and the flat
   *     prior are added; with none, those last two are compared
   * @param priorFor the groups that have priors of their own. They take the robust and diffuse
   *     forms too, and stay as they are when several priors are given
   * @param decision the rule whose stability is in question
   * @param epsilon the share of the first prior that is in doubt
   */
  public record Plan<S extends Statistic<S>, P>(
      Catalog catalog,
      Likelihood<S, P> likelihood,
      Groups<S> data,
      List<String> priors,
      Map<String, String> priorFor,
      Optional<Decision> decision,
      double epsilon) {
    /** This plan, with these priors. */
    public Plan<S, P> priors(String... expressions) {
      return new Plan<>(
          catalog, likelihood, data, List.of(expressions), priorFor, decision, epsilon);
    }

    /** This plan, with a rule that fires when the event's probability passes the threshold. */
    public Plan<S, P> decide(String event, double threshold) {
      return new Plan<>(
          catalog,
          likelihood,
          data,
          priors,
          priorFor,
          Optional.of(Decision.of(event, threshold)),
          epsilon);
    }

    /**
     * Compares.
     *
     * @throws RefusalException if an expression is at fault, or no posterior is proper
     */
    public Comparison<S, P> run() {
      return new Comparison<>(this);
    }
  }

  /** A plan to compare the installed defaults on these data. */
  public static <S extends Statistic<S>, P> Plan<S, P> of(
      Likelihood<S, P> likelihood, Groups<S> data) {
    return new Plan<>(
        Installation.CATALOG,
        likelihood,
        data,
        List.of(),
        Map.of(),
        Optional.empty(),
        Contamination.DEFAULT_EPSILON);
  }

  /** Finding the plugins takes longer than a comparison, so it is done once. */
  private static final class Installation {
    static final Catalog CATALOG = Catalog.installed();
  }

  private Comparison(Plan<S, P> plan) {
    Require.fraction("epsilon", plan.epsilon());
    if (plan.priors().size() > MOST_PRIORS) {
      throw Require.failure("the number of priors", plan.priors().size(), "at most " + MOST_PRIORS);
    }
    List<String> named =
        Stream.concat(plan.priors().stream(), plan.priorFor().values().stream()).toList();
    forms =
        new Forms<>(
            plan.catalog(),
            plan.catalog().withCategories(plan.likelihood(), plan.data().labels(), named),
            plan.data());
    chosen = !named.isEmpty();
    decision = plan.decision();
    Lineup lineup = Lineup.of(forms, plan.priors(), plan.priorFor());
    notes = lineup.notes();
    candidates =
        lineup.choices().stream().map(choice -> new Candidate<>(forms, choice, decision)).toList();
    if (candidates.stream().allMatch(candidate -> candidate.fit().isEmpty())) {
      throw candidates.get(0).failure().orElseThrow();
    }
    if (decision.isPresent()
        && candidates.stream().allMatch(candidate -> candidate.probability().isEmpty())) {
      // Asking again gives the reason.
      Fit<S, P> fit =
          candidates.stream()
              .flatMap(candidate -> candidate.fit().stream())
              .findFirst()
              .orElseThrow();
      Probability unused = Contrasts.probability(fit.joint(), decision.get().event());
    }
    Choice own = candidates.get(0).choice();
    contamination = candidates.get(0).fit().flatMap(fit -> contamination(fit, plan.epsilon()));
    tipping =
        decision
            .filter(rule -> robust(own, 0.5).isPresent())
            .map(
                rule ->
                    new Tipping(
                        weight ->
                            Contrasts.probability(
                                    forms.fit(robust(own, weight).orElseThrow()).joint(),
                                    rule.event())
                                .value(),
                        rule,
                        plan.data().size() == 1));
  }

  private Optional<Choice> robust(Choice choice, double weight) {
    return forms.form(choice, text -> Forms.robust(text, weight));
  }

  @SuppressWarnings(
      "unchecked") // A likelihood whose prior is univariate has a Double for its parameter.
  private Optional<Contamination> contamination(Fit<S, P> fit, double epsilon) {
    return fit.data().size() == 1 && fit.prior(0) instanceof Univariate prior
        ? Optional.of(
            Contamination.of(
                (Likelihood<S, Double>) fit.likelihood(),
                prior,
                fit.data().statistics().get(0),
                epsilon))
        : Optional.empty();
  }

  /** The model, with its categories. */
  public Likelihood<S, P> likelihood() {
    return forms.likelihood();
  }

  /** The data. */
  public Groups<S> data() {
    return forms.data();
  }

  /** The priors, with the user's own first. */
  public List<Candidate<S, P>> candidates() {
    return candidates;
  }

  /**
   * What a sentence calls the first prior: "your prior", or "the default prior" if none was given.
   */
  public String firstPriorName() {
    return chosen ? "your prior" : "the default prior";
  }

  /** Which forms were left out, and why. */
  public List<String> notes() {
    return notes;
  }

  /**
   * The log Bayes factor of a prior against the first that has evidence; empty if it has none
   * itself.
   */
  public OptionalDouble logBayesFactor(Candidate<S, P> candidate) {
    return candidate.logEvidence().stream()
        .map(log -> log - reference().logEvidence().orElseThrow())
        .findFirst();
  }

  /** Whether a prior's Bayes factor depends on a diffuse prior's width, on either of its sides. */
  public boolean isBayesFactorArbitrary(Candidate<S, P> candidate) {
    return candidate.logEvidence().isPresent()
        && !candidate.equals(reference())
        && (candidate.hasArbitraryWidth() || reference().hasArbitraryWidth());
  }

  private Candidate<S, P> reference() {
    return candidates.stream()
        .filter(candidate -> candidate.logEvidence().isPresent())
        .findFirst()
        .orElseThrow();
  }

  /** The priors near the first; empty unless that is proper, for one parameter and one group. */
  public Optional<Contamination> contamination() {
    return contamination;
  }

  /**
   * The range of an event's probability over those priors; empty if there are none, or it has two
   * parameters.
   */
  public Optional<Interval> contaminatedProbability(Event event) {
    if (contamination.isEmpty() || event.term().operator() != Term.Operator.NONE) {
      return Optional.empty();
    }
    // The event may be about a rising function of the parameter, as an sd is of a variance.
    Fit<S, P> fit = candidates.get(0).fit().orElseThrow();
    Quantity<P> quantity = fit.joint().find(event.term().first()).quantity().orElseThrow();
    Range range = (Range) likelihood().space();
    DoubleUnaryOperator miss =
        theta ->
            quantity.value().applyAsDouble(likelihood().space().type().cast(theta)) - event.bound();
    double low = miss.applyAsDouble(range.lower());
    double high = miss.applyAsDouble(range.upper());
    double bound =
        low >= 0
            ? range.lower()
            : high <= 0
                ? range.upper()
                : Roots.between(miss, range.lower(), low, range.upper(), high, 0);
    return Optional.of(contamination.get().probability(event.above(), bound));
  }

  /** The rule in question. */
  public Optional<Decision> decision() {
    return decision;
  }

  /** Whether all the proper posteriors fall on one side of the threshold; empty without a rule. */
  public Optional<Boolean> isDecisionStable() {
    return decision.map(
        rule ->
            candidates.stream()
                    .flatMap(candidate -> candidate.probability().stream())
                    .map(p -> rule.fires(p.value()))
                    .distinct()
                    .count()
                == 1);
  }

  /**
   * The decision against the robust weight; empty without a rule, or if the first prior has no
   * robust form.
   */
  public Optional<Tipping> tipping() {
    return tipping;
  }

  /**
   * Two or three plain sentences: what the prior is worth, whether the data contradict it, and
   * whether it matters.
   */
  public List<String> verdict() {
    return new Verdict<>(this).sentences();
  }
}
