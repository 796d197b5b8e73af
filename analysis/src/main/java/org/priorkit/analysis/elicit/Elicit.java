package org.priorkit.analysis.elicit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Elementary;

/**
 * Builds a prior from beliefs. No starting guess is needed, and an impossible request says what is
 * possible.
 */
public final class Elicit {
  /** The most quantiles that may be given. */
  private static final int MOST_QUANTILES = 100;

  /** Solved arguments are rounded to this many digits, so that a whole number prints as one. */
  private static final int DIGITS = 11;

  private Elicit() {}

  /**
   * The member through two quantiles; with more, the one with the least squared misfit in
   * probability.
   */
  public static Elicited fromQuantiles(Kind kind, List<Quantile> beliefs) {
    if (beliefs.size() < 2 || beliefs.size() > MOST_QUANTILES) {
      throw Require.failure(
          "the number of quantiles", beliefs.size(), "from 2 to " + MOST_QUANTILES);
    }
    List<Quantile> sorted =
        beliefs.stream().sorted(Comparator.comparingDouble(Quantile::p)).toList();
    for (int i = 0; i < sorted.size(); i++) {
      Quantile here = sorted.get(i);
      kind.inside("the quantile at " + Numbers.exact(here.p()), here.value());
      if (i > 0
          && !(here.p() > sorted.get(i - 1).p() && here.value() > sorted.get(i - 1).value())) {
        throw Require.failure(
            "the quantile at " + Numbers.exact(here.p()),
            here.value(),
            "at a higher probability and a higher value than "
                + Numbers.exact(sorted.get(i - 1).p())
                + "="
                + Numbers.exact(sorted.get(i - 1).value()));
      }
    }
    int last = sorted.size() - 1;
    Member best =
        Stream.of(
                new int[] {0, last},
                new int[] {0, last / 2},
                new int[] {last / 2, last},
                new int[] {last / 3, last - last / 3})
            .limit(last == 1 ? 1 : 4)
            .flatMap(
                pair -> TwoQuantiles.of(kind, sorted.get(pair[0]), sorted.get(pair[1])).stream())
            .map(start -> last == 1 ? start : fitted(start, sorted))
            .min(
                Comparator.comparingDouble(
                    member -> Arrays.stream(misfits(member, sorted)).map(x -> x * x).sum()))
            .orElseThrow(() -> outOfReach(kind));
    Member member = best.rounded(DIGITS);
    return elicited(
        member,
        last == 1 ? 0 : Arrays.stream(misfits(member, sorted)).map(Math::abs).max().orElseThrow());
  }

  private static Member fitted(Member start, List<Quantile> beliefs) {
    double[] change =
        Solvers.leastSquares(at -> misfits(start.moved(at[0], at[1]), beliefs), 2, 1e-14);
    return start.moved(change[0], change[1]);
  }

  private static double[] misfits(Member member, List<Quantile> beliefs) {
    Univariate law = member.law();
    return beliefs.stream().mapToDouble(belief -> law.cdf(belief.value()) - belief.p()).toArray();
  }

  private static RefusalException outOfReach(Kind kind) {
    return new RefusalException(
        "No "
            + kind
            + " with arguments that doubles can hold meets these beliefs. Make them less extreme, or choose another family.");
  }

  /** The member with this mean and standard deviation. */
  public static Elicited fromMeanAndSd(Kind kind, double mean, double sd) {
    kind.inside("mean", mean);
    double widest = Math.sqrt(mean * (1 - mean));
    if (Require.scale("sd", sd) >= widest && kind == Kind.BETA) {
      throw Require.failure(
          "sd",
          sd,
          "below " + Numbers.rounded(widest) + " for a beta with the mean " + Numbers.exact(mean));
    }
    double ratio = mean / sd * (mean / sd);
    double size = mean * (1 - mean) / (sd * sd) - 1;
    double logSpread = Elementary.log1p(1 / ratio);
    Member member =
        switch (kind) {
          case BETA -> new Member(kind, mean * size, (1 - mean) * size).rounded(DIGITS + 1);
          case GAMMA -> new Member(kind, ratio, ratio / mean).rounded(DIGITS + 1);
          case INVGAMMA -> new Member(kind, ratio + 2, mean * (ratio + 1));
          case NORMAL -> new Member(kind, mean, Numbers.round(sd, 15));
          case LOGNORMAL -> new Member(kind, Math.log(mean) - logSpread / 2, Math.sqrt(logSpread));
        };
    return elicited(member, 0);
  }

  /**
   * The member with this mean that is worth n trials (beta), units of exposure (gamma and
   * log-normal) or observations (inverse gamma).
   */
  public static Elicited fromMeanAndSize(Kind kind, double mean, double n) {
    kind.inside("mean", mean);
    Require.shape("n", n);
    if (kind == Kind.INVGAMMA && !(n > 2)) {
      throw Require.failure("n", n, "above 2 for an invgamma to have a mean");
    }
    return switch (kind) {
      case BETA -> elicited(new Member(kind, mean * n, (1 - mean) * n).rounded(DIGITS + 1), 0);
      case GAMMA -> elicited(new Member(kind, mean * n, n).rounded(DIGITS + 1), 0);
      case INVGAMMA -> elicited(new Member(kind, n / 2, mean * (n / 2 - 1)).rounded(DIGITS + 1), 0);
      case LOGNORMAL -> fromMeanAndSd(kind, mean, Math.sqrt(mean / n));
      case NORMAL ->
          throw new RefusalException(
              "What n observations are worth depends on their sd. Name the model, as in --likelihood \"normal(sd=2)\", or give the prior's sd.");
    };
  }

  /** The member with this mean that is worth n of a likelihood's units, by its moments. */
  public static Elicited fromMeanAndSize(
      Kind kind, double mean, double n, Likelihood<?, ?> likelihood) {
    kind.inside("mean", mean);
    if (likelihood.momentSize(mean, 1).isEmpty()) {
      throw new RefusalException(
          likelihood.expression() + " has no unit of sample size. Give the prior's sd.");
    }
    DoubleUnaryOperator size = logSd -> likelihood.momentSize(mean, Math.exp(logSd)).orElseThrow();
    double logSd =
        Solvers.root(at -> 1 - size.applyAsDouble(at) / Require.shape("n", n), -200, 200);
    if (logSd == 200) {
      throw Require.failure(
          "n", n, "above " + Numbers.rounded(size.applyAsDouble(logSd)) + " for this model");
    }
    return fromMeanAndSd(kind, mean, Math.exp(logSd));
  }

  /** The member with the greatest entropy among those that have this mass between two values. */
  public static Elicited fromInterval(Kind kind, double lower, double upper, double mass) {
    var interval = new Range(Require.real("lower", lower), Require.real("upper", upper));
    Require.fraction("mass", mass);
    if (!kind.range().contains(interval) || interval.contains(kind.range())) {
      throw new RefusalException(
          "The interval "
              + interval
              + " must be a part of "
              + kind.range()
              + " for a "
              + kind
              + ".");
    }
    Member widest =
        widest(kind, lower, upper, mass)
            .orElseThrow(
                () ->
                    new RefusalException(
                        "No "
                            + kind
                            + " with this mass has the greatest entropy: wider ones go on gaining. Ask for more mass, or give two quantiles."));
    return elicited(widest.rounded(7), 0);
  }

  private static Optional<Member> widest(Kind kind, double lower, double upper, double mass) {
    Range range = kind.range();
    if (lower == range.lower() || upper == range.upper()) {
      // The concentration is free.
      Quantile only =
          lower == range.lower() ? new Quantile(mass, upper) : new Quantile(1 - mass, lower);
      return widest(
          free ->
              Optional.of(TwoQuantiles.through(kind, only, free))
                  .filter(found -> TwoQuantiles.meets(found, only)),
          -8,
          16);
    }
    // The logit of the share of the outside mass that lies below is free.
    DoubleFunction<Optional<Member>> member =
        free -> {
          double below = (1 - mass) / (1 + Math.exp(-free));
          return below + mass < 1
              ? TwoQuantiles.of(kind, new Quantile(below, lower), new Quantile(below + mass, upper))
              : Optional.empty();
        };
    if (member.apply(0).isEmpty()) {
      throw outOfReach(kind);
    }
    // If the widest has no mass to speak of beyond one end of the interval, that end does not bind.
    return widest(member, -32, 20)
        .or(
            () ->
                widest(kind, range.lower(), upper, mass)
                    .filter(
                        found ->
                            found.law().cdf(lower) < 1e-12 && isWider(found, member.apply(20))))
        .or(
            () ->
                widest(kind, lower, range.upper(), mass)
                    .filter(
                        found ->
                            found.law().probabilityAbove(upper) < 1e-8
                                && isWider(found, member.apply(-32))));
  }

  private static boolean isWider(Member member, Optional<Member> other) {
    return other.isEmpty() || member.entropy() > other.get().entropy();
  }

  /**
   * The member with the greatest entropy, unless that is at an end of the numbers that are tried.
   */
  private static Optional<Member> widest(
      DoubleFunction<Optional<Member>> member, double lowest, double highest) {
    OptionalDouble best =
        Solvers.peak(
            free -> member.apply(free).map(Member::entropy).orElse(Double.NEGATIVE_INFINITY),
            lowest,
            highest,
            52);
    return best.isPresent() ? member.apply(best.getAsDouble()) : Optional.empty();
  }

  private static Elicited elicited(Member member, double error) {
    return new Elicited(member.toString(), member.law(), error);
  }
}
