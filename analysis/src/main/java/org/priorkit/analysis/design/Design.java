package org.priorkit.analysis.design;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.core.Interval;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Outcome;
import org.priorkit.core.Parameter;
import org.priorkit.core.Range;
import org.priorkit.core.Sampling;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.expression.Term;

/**
 * The exact probability that a decision rule will fire, in an experiment with one or two arms,
 * before any data.
 *
 * <p>Whatever the prior, a posterior moves one way with its arm's outcome. So the rule fires on one
 * side of a {@link Boundary}, which is found by bisection and not by fitting every pair of
 * outcomes.
 */
public final class Design {
  private final Likelihood<?, Double> likelihood;
  private final Sampling<?> sampling;
  private final List<Arm> arms;
  private final List<Outcome> experiments;
  private final Decision decision;

  /** The arm that the event names first, and whether it names the other as well. */
  private final int first;

  private final boolean paired;

  private Design(Likelihood<?, Double> likelihood, List<Arm> arms, Decision decision) {
    this.likelihood = likelihood;
    this.sampling = samplingOf(likelihood);
    this.arms = List.copyOf(arms);
    this.decision = decision;
    if (arms.isEmpty() || arms.size() > 2) {
      throw Require.failure("the number of arms", arms.size(), "1 or 2");
    }
    arms.forEach(arm -> likelihood.space().admit(arm.prior()));
    this.experiments = arms.stream().map(arm -> sampling.ofSize().apply(arm.size())).toList();
    Term term = decision.event().term();
    this.first = armOf(term.first());
    this.paired = term.operator() != Term.Operator.NONE;
    if (paired && first == armOf(term.second())) {
      throw new RefusalException(
          Spelling.quoted(term.toString()) + " compares an arm with itself. Name two.");
    }
    if (term.operator() == Term.Operator.RATIO && Range.of(likelihood.space()).lower() < 0) {
      throw new RefusalException(
          "A ratio of means that may be negative has no single decision boundary. Use their difference.");
    }
  }

  /** The design with these arms and this rule. */
  public static Design of(Likelihood<?, Double> likelihood, List<Arm> arms, Decision decision) {
    return new Design(likelihood, arms, decision);
  }

  /**
   * How a likelihood's data vary.
   *
   * @throws RefusalException if they are not one number, so that it has no designs
   */
  public static <S extends Statistic<S>> Sampling<S> samplingOf(Likelihood<S, ?> likelihood) {
    return likelihood
        .sampling()
        .orElseThrow(
            () ->
                new RefusalException(
                    "A design needs data that come down to one number, as binomial, poisson and normal(sd=S) do, and "
                        + likelihood.expression()
                        + " does not."));
  }

  /** The arms. */
  public List<Arm> arms() {
    return arms;
  }

  /** The rule. */
  public Decision decision() {
    return decision;
  }

  /**
   * A stretch of true values that holds the scenarios', and over which the chance of success runs
   * its course.
   */
  public Interval span(List<List<Truth>> scenarios) {
    Range range = Range.of(likelihood.space());
    double lower = range.upper();
    double upper = range.lower();
    for (List<Truth> truths : scenarios) {
      List<Univariate> outcomes = outcomes(truths);
      for (int i = 0; i < outcomes.size(); i++) {
        Landmark mark = experiments.get(i).kernel(outcomes.get(i).median()).landmarks().get(0);
        double floor = range.lower() + (mark.center() - range.lower()) / 100;
        lower =
            Math.min(
                lower,
                mark.center() - 5 * mark.width() > range.lower()
                    ? mark.center() - 5 * mark.width()
                    : floor);
        upper = Math.max(upper, Math.min(range.upper(), mark.center() + 5 * mark.width()));
      }
    }
    return new Interval(lower, upper);
  }

  /** This design with each arm so many times as large. Whole sizes stay whole. */
  public Design scaled(double factor) {
    return withSizes(
        arms.stream()
            .mapToDouble(Arm::size)
            .map(size -> size == Math.rint(size) ? Math.ceil(factor * size) : factor * size)
            .toArray());
  }

  /** The name of each arm's parameter, such as {@code p[control]}. */
  public List<String> parameters() {
    Parameter parameter = likelihood.quantities().get(0).parameter();
    return arms.stream()
        .map(arm -> (arm.name().isEmpty() ? parameter : parameter.in(arm.name())).toString())
        .toList();
  }

  /** The index of the arm whose parameter has this name. */
  public int armOf(String parameter) {
    int index = parameters().indexOf(parameter.strip());
    index = index < 0 ? parameters().indexOf(parameter.replace("\"", "").strip()) : index;
    if (index < 0) {
      throw Spelling.unknown("parameter", parameter, parameters());
    }
    return index;
  }

  /** The probability that the rule fires, given each arm's true value in order. */
  public double success(double... truths) {
    return success(List.of(Arrays.stream(truths).mapToObj(Truth::of).toList()))[0];
  }

  /** The probability that the rule fires in each scenario, which holds a truth for each arm. */
  public double[] success(List<List<Truth>> scenarios) {
    List<List<Univariate>> outcomes = scenarios.stream().map(this::outcomes).toList();
    Boundary.Rule rule = rule(arm -> experiments.get(arm)::kernel);
    List<Univariate> firsts = outcomes.stream().map(both -> both.get(first)).toList();
    List<Univariate> seconds =
        paired ? outcomes.stream().map(both -> both.get(1 - first)).toList() : List.of();
    Boundary boundary =
        firsts.get(0).isDiscrete()
            ? new CountBoundary(rule, firsts)
            : new RealBoundary(rule, firsts, seconds);
    return outcomes.stream()
        .mapToDouble(
            both ->
                paired
                    ? boundary.success(both.get(first), both.get(1 - first))
                    : boundary.success(both.get(first)))
        .toArray();
  }

  /**
   * Whether every design of counts from this one to a larger one surely has less than a power.
   *
   * <p>A larger arm gives higher counts, and makes any one count look lower. So an arm whose high
   * counts fire the rule does best with the larger size's counts, read as if from the smaller size;
   * and the other arm does best the other way round.
   */
  boolean fallsShortUpTo(Design larger, List<Truth> truths, double power) {
    IntPredicate wantsHigh = arm -> (arm == first) == firesUpward();
    IntFunction<Univariate> outcome =
        arm -> (wantsHigh.test(arm) ? larger : this).outcome(arm, truths.get(arm));
    Univariate law = outcome.apply(first);
    var boundary =
        new CountBoundary(
            rule(arm -> wantsHigh.test(arm) ? stretched(arm) : larger.experiments.get(arm)::kernel),
            List.of(law));
    return paired
        ? boundary.fallsShort(law, outcome.apply(1 - first), power)
        : boundary.success(law) < power;
  }

  /** An arm's likelihood, where more successes than it has trials are all of as many trials. */
  private DoubleFunction<Kernel<Double>> stretched(int arm) {
    Outcome outcome = experiments.get(arm);
    double most = outcome.given(probe(1)).space().upper();
    return y -> (y > most ? sampling.ofSize().apply(y) : outcome).kernel(y);
  }

  /** One of two values of the parameter, in rising order. */
  private double probe(int step) {
    Range range = Range.of(likelihood.space());
    double start = Math.max(0, range.lower());
    return start + step * Math.min(1, (range.upper() - start) / 3);
  }

  /** Whether high outcomes of the first arm fire the rule. A waiting time falls with its rate. */
  private boolean firesUpward() {
    Outcome outcome = experiments.get(first);
    return decision.event().above()
        == (outcome.given(probe(2)).mean().orElseThrow()
            > outcome.given(probe(1)).mean().orElseThrow());
  }

  private Boundary.Rule rule(IntFunction<DoubleFunction<Kernel<Double>>> likelihoods) {
    IntFunction<Boundary.Side> side =
        arm -> new Boundary.Side(likelihoods.apply(arm), arms.get(arm).prior());
    return new Boundary.Rule(
        decision,
        firesUpward(),
        side.apply(first),
        paired ? Optional.of(side.apply(1 - first)) : Optional.empty());
  }

  /** The distribution of each arm's outcome in one scenario. */
  List<Univariate> outcomes(List<Truth> truths) {
    if (truths.size() != arms.size()) {
      throw Require.failure("the number of truths", truths.size(), "one for each arm");
    }
    return IntStream.range(0, arms.size()).mapToObj(i -> outcome(i, truths.get(i))).toList();
  }

  private Univariate outcome(int arm, Truth truth) {
    Range range = Range.of(likelihood.space());
    Outcome outcome = experiments.get(arm);
    if (truth instanceof Truth.Uncertain uncertain) {
      range.admit(uncertain.belief());
      return outcome.under(uncertain.belief());
    }
    double value = ((Truth.Fixed) truth).value();
    String name = "the truth of " + parameters().get(arm);
    Univariate given = range.includes(Require.real(name, value)) ? outcome.given(value) : null;
    if (given == null
        || !(given.isDiscrete()
            || (given.sd().orElse(0) > 0 && Double.isFinite(given.sd().orElse(0))))) {
      throw Require.failure(name, value, "inside " + range);
    }
    return given;
  }

  /** This design, with these sizes for its arms. */
  public Design withSizes(double... sizes) {
    return new Design(
        likelihood,
        IntStream.range(0, arms.size())
            .mapToObj(i -> new Arm(arms.get(i).name(), sizes[i], arms.get(i).prior()))
            .toList(),
        decision);
  }

  /**
   * The smallest design, with arms in the planned ratio, whose chance of success reaches the power
   * in every scenario.
   *
   * @throws RefusalException if none does
   */
  public Design sizedFor(double power, List<List<Truth>> scenarios) {
    if (sampling.unitInformation().isEmpty()) {
      throw new RefusalException(
          likelihood.expression() + " has no sample size to find. Use normal(sd=S).");
    }
    return new SampleSize(this, Require.fraction("power", power), scenarios).smallest();
  }
}
