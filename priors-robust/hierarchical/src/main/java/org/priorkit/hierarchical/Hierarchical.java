package org.priorkit.hierarchical;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.priorkit.core.Distribution;
import org.priorkit.core.GroupPosterior;
import org.priorkit.core.HierarchicalPrior;
import org.priorkit.core.ImproperException;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Prior;
import org.priorkit.core.Range;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.data.Twins;
import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.Estimate;
import org.priorkit.univariate.Exponential;
import org.priorkit.univariate.Moments;
import org.priorkit.univariate.NormalMean;
import org.priorkit.univariate.Poisson;

/**
 * A prior under which the groups' parameters come from one population with unknown hyperparameters.
 * The groups then learn from each other, as much as their data show them to be alike.
 */
public final class Hierarchical implements HierarchicalPrior {
  private final List<Prior<Double>> hyperpriors;
  private final boolean gaussian;

  private Hierarchical(List<Prior<Double>> hyperpriors, boolean gaussian) {
    this.hyperpriors = hyperpriors;
    this.gaussian = gaussian;
  }

  /**
   * The conjugate population under an improper hyperprior that has no scale to choose. For a beta
   * that is (alpha + beta)^(−5/2); for a gamma, flat in the log mean and in alpha^(−1/2); for a
   * normal, flat in mu and tau.
   */
  public static Hierarchical byDefault() {
    return new Hierarchical(List.of(), false);
  }

  /**
   * A population that is beta(alpha, beta) for binomial groups, and gamma(alpha, beta) for rates.
   */
  public static Hierarchical alphaBeta(Prior<Double> alpha, Prior<Double> beta) {
    return new Hierarchical(
        List.of(Range.POSITIVE.admit(alpha), Range.POSITIVE.admit(beta)), false);
  }

  /**
   * A population that is normal(mu, tau): for means, for the logits of p, or for the logs of rates.
   */
  public static Hierarchical muTau(Prior<Double> mu, Prior<Double> tau) {
    return new Hierarchical(List.of(mu, Range.POSITIVE.admit(tau)), true);
  }

  /**
   * The joint posterior of the groups and the hyperparameters.
   *
   * @throws RefusalException if the likelihood does not suit, or the posterior is improper
   */
  public <S extends Statistic<S>> Pooled fit(Likelihood<S, Double> likelihood, Groups<S> groups) {
    Population.Conjugate conjugate = conjugateOf(likelihood);
    if (!gaussian && !hyperpriors.isEmpty() && conjugate instanceof NormalPopulation) {
      throw new RefusalException(
          "Means share a normal population. Write hierarchical(mu=PRIOR, tau=PRIOR).");
    }
    Population population =
        gaussian && !(conjugate instanceof NormalPopulation)
            ? new LinkedPopulation(conjugate)
            : conjugate;
    double variance = likelihood instanceof NormalMean normal ? normal.sd() * normal.sd() : 1;
    Twins<S> twins = Twins.of(groups.statistics());
    List<S> distinct = twins.kinds();
    var kinds = new Data(distinct.size(), kind -> datum(distinct.get(kind), variance));
    IntFunction<Datum> data = group -> kinds.get(twins.place(group));
    Sample sample = Sample.of(kinds, twins);
    Optional<String> lack = hyperpriors.isEmpty() ? conjugate.lack(sample) : Optional.empty();
    if (lack.isPresent()) {
      throw new ImproperException(
          "The posterior under the default hyperprior is improper. It needs " + lack.get() + ".");
    }
    boolean proper =
        !hyperpriors.isEmpty()
            && hyperpriors.get(0) instanceof Distribution
            && hyperpriors.get(1) instanceof Distribution;
    return new Pooled(
        population,
        hyperpriors.isEmpty()
            ? Hyperprior.defaultOf(conjugate)
            : Hyperprior.of(population, hyperpriors.get(0), hyperpriors.get(1)),
        sample,
        data,
        twins,
        likelihood.quantities().get(0).parameter().name(),
        proper
            ? Optional.of(() -> logPeaks(likelihood, twins, kinds, conjugate))
            : Optional.empty());
  }

  @Override
  @SuppressWarnings("unchecked") // Only likelihoods of a Double get past the first line.
  public <S extends Statistic<S>, P> GroupPosterior<P> update(
      Likelihood<S, P> likelihood, Groups<S> data) {
    conjugateOf(likelihood);
    return (GroupPosterior<P>) fit((Likelihood<S, Double>) likelihood, data);
  }

  private static Population.Conjugate conjugateOf(Likelihood<?, ?> likelihood) {
    if (likelihood instanceof Binomial) {
      return new BetaPopulation();
    }
    if (likelihood instanceof Poisson || likelihood instanceof Exponential) {
      return new GammaPopulation();
    }
    if (likelihood instanceof Estimate || likelihood instanceof NormalMean) {
      return new NormalPopulation();
    }
    throw new RefusalException(
        "A hierarchical prior pools binomial, poisson, exponential, estimate or normal(sd=S) groups, but not "
            + likelihood.expression()
            + ".");
  }

  private static Datum datum(Statistic<?> statistic, double variance) {
    if (statistic instanceof Binomial.Counts counts) {
      return new Datum(
          (double) counts.successes(), (double) (counts.trials() - counts.successes()));
    }
    if (statistic instanceof Poisson.Counts counts) {
      return new Datum((double) counts.count(), counts.exposure());
    }
    if (statistic instanceof Exponential.Times times) {
      return new Datum(
          (double) times.events(),
          times.events() > 0
              ? Require.positive("the total time of a group with events", times.time())
              : times.time());
    }
    var moments = (Moments) statistic;
    return new Datum(moments.mean(), moments.weight() / variance);
  }

  /** Σ of the groups' log likelihoods, each at its own best parameter. */
  private static <S extends Statistic<S>> double logPeaks(
      Likelihood<S, Double> likelihood,
      Twins<S> groups,
      List<Datum> kinds,
      Population.Conjugate family) {
    List<S> distinct = groups.kinds();
    return IntStream.range(0, kinds.size())
        .filter(kind -> !kinds.get(kind).isEmpty())
        .mapToDouble(
            kind ->
                groups.copies(kind)
                    * likelihood.kernel(distinct.get(kind)).logValue(family.best(kinds.get(kind))))
        .sum();
  }

  @Override
  public Optional<String> expression() {
    if (hyperpriors.isEmpty()) {
      return Optional.of("hierarchical");
    }
    return hyperpriors
        .get(0)
        .expression()
        .flatMap(
            first ->
                hyperpriors
                    .get(1)
                    .expression()
                    .map(
                        second ->
                            gaussian
                                ? "hierarchical(mu=" + first + ", tau=" + second + ")"
                                : "hierarchical(alpha=" + first + ", beta=" + second + ")"));
  }
}
