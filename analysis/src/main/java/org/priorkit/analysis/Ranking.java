package org.priorkit.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.priorkit.core.Distribution;
import org.priorkit.core.Fit;
import org.priorkit.core.GroupPosterior;
import org.priorkit.core.Joint;
import org.priorkit.core.Method;
import org.priorkit.core.Mixture;
import org.priorkit.core.Quantity;
import org.priorkit.core.Shares;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.data.Twins;

/**
 * For each of several numbers, the probability that it is the best, and the expected loss of
 * choosing it: E[best − it], or E[it − best] when the least is best.
 */
public final class Ranking {
  /** Which end is best. */
  public enum Goal {
    /** The greatest. */
    MAX,
    /** The least. */
    MIN;

    int sign() {
      return this == MAX ? 1 : -1;
    }
  }

  /** Each distinct group takes one integral, of about 0.1 ms, at each node of a hierarchy. */
  private static final int MOST_INTEGRALS = 2_000_000;

  /** The error allowed in a panel at a node of average weight. A hierarchy promises 1e-6. */
  private static final double NODE_TOLERANCE = 1e-9;

  private final double[] chances;

  /** NaN where a mean does not exist. */
  private final double[] losses;

  private final double[] lossErrors;
  private final int draws;

  Ranking(double[] chances, double[] losses) {
    this(chances, losses, new double[0], 0);
  }

  Ranking(double[] chances, double[] losses, double[] lossErrors, int draws) {
    this.chances = chances;
    this.losses = losses;
    this.lossErrors = lossErrors;
    this.draws = draws;
  }

  /** Ranks independent numbers. The time grows in proportion to how many there are. */
  public static Ranking of(List<Univariate> independent, Goal goal) {
    Twins<Univariate> laws = Twins.of(independent);
    return independent(
        laws.withKinds(laws.kinds().stream().map(Univariate::interpolated).toList()), goal, 0);
  }

  /** Ranks a fit's groups by their first parameter. */
  public static <P> Ranking of(Fit<?, P> fit, Goal goal) {
    return ofGroups(fit.joint(), fit.joint().quantities().get(0), goal);
  }

  /** Ranks the groups by one of their numbers. */
  public static <P> Ranking ofGroups(Joint<P> joint, Quantity<P> quantity, Goal goal) {
    Twins<?> twins = joint.distribution().twins();
    List<GroupPosterior.Part<P>> parts = joint.distribution().independentParts();
    int distinct = twins.kinds().size();
    if (distinct > MOST_INTEGRALS / parts.size()) {
      throw Require.failure(
          "the number of distinct groups to rank",
          distinct,
          "at most " + MOST_INTEGRALS / parts.size() + " under this prior");
    }
    Ranking ranking =
        blend(
            parts.stream().mapToDouble(GroupPosterior.Part::weight).toArray(),
            joint.size(),
            index -> {
              var laws = new Univariate[distinct];
              Parallel.forEach(
                  distinct,
                  place ->
                      laws[place] =
                          quantity
                              .law()
                              .apply(parts.get(index).group().apply(twins.first(place)))
                              .interpolated());
              double share = parts.get(index).weight() * parts.size();
              return independent(
                  twins.withKinds(List.of(laws)),
                  goal,
                  parts.size() == 1 ? 0 : Math.min(1e-4, NODE_TOLERANCE / share));
            });
    Univariate first = quantity.law().apply(parts.get(0).group().apply(0));
    if (parts.size() == 1 || Double.isFinite(first.space().upper())) {
      return ranking;
    }
    var whole = new Univariate[distinct];
    Parallel.forEach(
        distinct,
        place ->
            whole[place] = quantity.law().apply(joint.distribution().group(twins.first(place))));
    return new Ranking(
        ranking.chances,
        FarTails.mend(ranking.losses, twins.withKinds(List.of(whole)), goal.sign()));
  }

  /** Ranks numbers of one joint distribution, such as a Dirichlet's shares, by their joint law. */
  public static <P> Ranking ofComponents(
      Distribution<P> joint, List<Quantity<P>> components, Goal goal) {
    if (joint instanceof Mixture<P> mixture) {
      return blend(
          mixture.weights(),
          components.size(),
          part -> ofComponents(mixture.parts().get(part), components, goal));
    }
    if (joint instanceof Shares<P> shares && shares.numerators().size() == components.size()) {
      // The total is independent of the shares, so it divides out of the expected loss.
      List<Univariate> numerators = shares.numerators();
      double total = numerators.stream().mapToDouble(law -> law.mean().orElseThrow()).sum();
      Ranking ranking = of(numerators, goal);
      return new Ranking(
          ranking.chances, Arrays.stream(ranking.losses).map(loss -> loss / total).toArray());
    }
    return DrawnRanking.of(
        components.stream().map(component -> component.law().apply(joint)).toList(),
        goal,
        Sampled.DRAWS,
        random -> {
          P theta = joint.sample(random);
          return components.stream()
              .mapToDouble(component -> component.value().applyAsDouble(theta))
              .toArray();
        });
  }

  /** The tolerance is the error allowed in a chance, or 0 if tiny ones must keep their digits. */
  private static Ranking independent(Twins<Univariate> laws, Goal goal, double tolerance) {
    if (laws.size() < 2 || laws.get(0).isDiscrete()) {
      throw new RefusalException(
          "Finding the best needs two or more continuous parameters. Name the groups' column with --by.");
    }
    if (Contrasts.crowdOne(laws)) {
      List<Univariate> flipped =
          laws.kinds().stream().map(law -> law.complement().orElseThrow()).toList();
      return integrated(new Rivals(laws.withKinds(flipped), -goal.sign()), tolerance);
    }
    OptionalInt draws = laws.get(0).draws();
    return draws.isPresent()
        ? DrawnRanking.of(
            laws,
            goal,
            draws.getAsInt() / 10,
            random -> laws.stream().mapToDouble(law -> law.draw(random)).toArray())
        : integrated(new Rivals(laws, goal.sign()), tolerance);
  }

  private static Ranking integrated(Rivals rivals, double tolerance) {
    Optional<Ranking> quick = tolerance > 0 ? Sweep.of(rivals, tolerance) : Optional.empty();
    return quick.orElseGet(() -> new Extreme(rivals).ranking());
  }

  /** The weighted mean of several rankings. */
  private static Ranking blend(double[] weights, int size, IntFunction<Ranking> part) {
    var sum = new Ranking(new double[size], new double[size], new double[size], 0);
    int draws = 0;
    int batch = Math.max(1, Math.min(weights.length, 100_000 / size));
    for (int from = 0; from < weights.length; from += batch) {
      int first = from;
      var rankings = new Ranking[Math.min(batch, weights.length - from)];
      Parallel.forEach(rankings.length, k -> rankings[k] = part.apply(first + k));
      for (int k = 0; k < rankings.length; k++) {
        draws = Math.max(draws, rankings[k].draws);
        for (int i = 0; i < size; i++) {
          sum.chances[i] += weights[first + k] * rankings[k].chances[i];
          sum.losses[i] += weights[first + k] * rankings[k].losses[i];
          sum.lossErrors[i] += weights[first + k] * rankings[k].lossError(i);
        }
      }
    }
    return new Ranking(sum.chances, sum.losses, sum.lossErrors, draws);
  }

  /** The probability that this one is the best. */
  public Probability probabilityBest(int index) {
    double chance = Math.min(1, chances[index]);
    return draws == 0
        ? new Probability(chance, Method.QUADRATURE, 0)
        : new Probability(chance, Method.MONTE_CARLO, Method.standardError(chance, draws));
  }

  /** The expected loss of choosing this one; empty unless every mean exists. */
  public OptionalDouble expectedLoss(int index) {
    return Double.isFinite(losses[index])
        ? OptionalDouble.of(losses[index])
        : OptionalDouble.empty();
  }

  /** The standard error of the expected loss; 0 unless it comes from draws. */
  public double lossError(int index) {
    return draws == 0 ? 0 : lossErrors[index];
  }
}
