package org.priorkit.analysis.compare;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Probability;
import org.priorkit.core.Fit;
import org.priorkit.core.GroupPosterior;
import org.priorkit.core.ImproperPrior;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Prior;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.expression.Expression;

/**
 * One prior in a comparison, with its posterior and what is known of its influence. A figure with
 * no meaning for the model is empty.
 *
 * @param <S> the statistic
 * @param <P> the type of one group's parameter
 */
public final class Candidate<S extends Statistic<S>, P> {
  /** Conflict and power scaling are worked out for each group, up to this many. */
  public static final int MOST_GROUPS = 200;

  private final Choice choice;
  private final String label;
  private final @Nullable Fit<S, P> fit;
  private final @Nullable RefusalException failure;
  private final Optional<EffectiveSampleSize> size;
  private final Map<Integer, Conflict> conflicts = new TreeMap<>();
  private final OptionalDouble logEvidence;
  private final Optional<PowerScaling> scaling;
  private final Optional<Probability> probability;

  Candidate(Forms<S, P> forms, Choice choice, Optional<Decision> decision) {
    Groups<S> data = forms.data();
    this.choice = choice;
    this.label = choice.label(data.size());
    // A fault in an expression is the user's, and stops the comparison.
    choice.all().forEach(text -> forms.catalog().prior(text, forms.likelihood()));
    Fit<S, P> fitted = null;
    RefusalException refused = null;

    try {
      fitted = forms.fit(choice);
      GroupPosterior<P> joint = fitted.posterior();
      boolean improperPrior =
          choice
              .all()
              .anyMatch(
                  text -> forms.catalog().prior(text, forms.likelihood()) instanceof ImproperPrior);
      Parallel.forEach(improperPrior ? data.size() : 1, joint::group);

    } catch (RefusalException refusal) {
      fitted = null;
      refused = refusal;
    }
    Fit<S, P> result = fitted;
    this.fit = result;
    this.failure = refused;
    String main =
        choice.priorFor().isEmpty() ? choice.prior() : choice.priorFor().values().iterator().next();
    this.size =
        orEmpty(
            () ->
                EffectiveSampleSize.of(
                    forms.likelihood(), forms.catalog().prior(main, forms.likelihood())));
    this.logEvidence = result == null ? OptionalDouble.empty() : result.posterior().logEvidence();
    this.probability =
        result == null
            ? Optional.empty()
            : orEmpty(
                () -> decision.map(rule -> Contrasts.probability(result.joint(), rule.event())));
    this.scaling =
        result == null || data.size() > MOST_GROUPS ? Optional.empty() : diagnose(result);
  }

  /** A diagnostic that cannot be had accurately is left out, and the others go on. */
  private static <T> Optional<T> orEmpty(Supplier<Optional<T>> figure) {
    try {
      return figure.get();
    } catch (RefusalException refusal) {
      return Optional.empty();
    }
  }

  private Optional<PowerScaling> diagnose(Fit<S, P> result) {
    Likelihood<S, P> likelihood = result.likelihood();
    Optional<PowerScaling> greatest = Optional.of(new PowerScaling(0, 0));
    for (int group = 0; group < result.data().size(); group++) {
      if (!(result.prior(group) instanceof Prior<?> prior)) {
        return Optional.empty();
      }
      int index = group;
      S data = result.data().statistics().get(group);
      orEmpty(() -> Conflict.of(likelihood, prior, data))
          .ifPresent(conflict -> conflicts.put(index, conflict));
      greatest =
          greatest.flatMap(
              most ->
                  orEmpty(() -> PowerScaling.of(likelihood, likelihood.space().admit(prior), data))
                      .map(most::max));
    }
    return greatest;
  }

  /** The priors, as expressions. */
  public Choice choice() {
    return choice;
  }

  /** Its name for a person. */
  public String label() {
    return label;
  }

  /** The fit; empty if the posterior is improper, or cannot be had accurately. */
  public Optional<Fit<S, P>> fit() {
    return Optional.ofNullable(fit);
  }

  /** Why there is no fit. */
  public Optional<RefusalException> failure() {
    return Optional.ofNullable(failure);
  }

  /** The log probability of the data; empty under an improper prior. */
  public OptionalDouble logEvidence() {
    return logEvidence;
  }

  /** Whether the prior is a diffuse one, whose evidence depends on its arbitrary width. */
  boolean hasArbitraryWidth() {
    return choice.all().map(Expression::parse).anyMatch(Forms::isDiffuse);
  }

  /** What the prior is worth. If groups have their own priors, it is the first of those. */
  public Optional<EffectiveSampleSize> effectiveSampleSize() {
    return size;
  }

  /** Each group's check for conflict, by the group's index. */
  public Map<Integer, Conflict> conflicts() {
    return Collections.unmodifiableMap(conflicts);
  }

  /** The index of the group whose data are most surprising under its prior. */
  public Optional<Integer> mostSurprising() {
    return conflicts.entrySet().stream()
        .min(Comparator.comparingDouble(entry -> entry.getValue().p()))
        .map(Map.Entry::getKey);
  }

  /** The posterior's sensitivity; with groups, the greatest of theirs. */
  public Optional<PowerScaling> powerScaling() {
    return scaling;
  }

  /** The posterior probability of the decision's event. */
  public Optional<Probability> probability() {
    return probability;
  }
}
