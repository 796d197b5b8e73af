package org.priorkit.analysis.elicit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.priorkit.core.Empirical;
import org.priorkit.core.Mixture;
import org.priorkit.core.Transform;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.core.numeric.Roots;

/**
 * Approximates any distribution of one number by a mixture of a few members of one family, so that
 * it can be written down and used as a prior. The fit is deterministic: least squares on the
 * distribution function, with the tails weighted up. Each mixture starts from the best one with a
 * part fewer.
 */
public final class Approximation {
  /** The gap between distribution functions that is accepted unless another is given. */
  public static final double DEFAULT_ACCURACY = 0.002;

  /** The most parts that a mixture is given. */
  public static final int MOST_PARTS = 8;

  private static final double[] TAILS = {2e-4, 0.003, 0.025, 0.1, 0.2, 0.3, 0.4, 0.5};

  /**
   * Each gap between quantiles has so many points for the fit, and thrice as many for the error.
   */
  private static final int POINTS = 3;

  private final Univariate target;
  private final Kind kind;
  private final double[] points;
  private final double[] below;

  /** A mixture whose weights are in proportion to the exponentials of these. */
  private record Blend(List<Member> parts, List<Double> logWeights) {}

  private Approximation(Univariate target, Kind kind) {
    if (target.isDiscrete() || !kind.range().contains(target.space())) {
      throw new RefusalException(
          "A mixture of "
              + kind
              + "s cannot stand for a distribution on "
              + target.space()
              + ". Choose another family.");
    }
    this.target = target;
    this.kind = kind;
    Transform link = kind.link();
    double[] knots =
        Arrays.stream(TAILS)
            .flatMap(
                tail ->
                    DoubleStream.of(
                        target.quantile(tail),
                        tail < 0.5 ? target.upperQuantile(tail) : Double.NaN))
            .map(link.inverse())
            .filter(Double::isFinite)
            .sorted()
            .distinct()
            .toArray();
    if (knots.length < 4) {
      throw new RefusalException(
          "The distribution has too little spread inside the range of doubles for a mixture to stand for it.");
    }
    points = new double[3 * POINTS * (knots.length - 1) + 1];
    Arrays.setAll(
        points,
        i -> {
          int knot = Math.min(i / (3 * POINTS), knots.length - 2);
          return link.forward()
              .applyAsDouble(
                  knots[knot] + (knots[knot + 1] - knots[knot]) * (i / (3.0 * POINTS) - knot));
        });
    below = Arrays.stream(points).map(target::cdf).toArray();
  }

  /**
   * The mixture of conjugate parts that is within {@link #DEFAULT_ACCURACY}, if one of few parts
   * is.
   */
  public static Elicited of(Univariate target) {
    return within(target, Kind.covering(target.space()), DEFAULT_ACCURACY);
  }

  /**
   * The mixture with the fewest parts whose distribution function is everywhere this close to the
   * target's. If none is, it is the closest that was found, and its error says so.
   */
  public static Elicited within(Univariate target, Kind kind, double accuracy) {
    return new Approximation(target, kind)
        .search(1, MOST_PARTS, Require.fraction("accuracy", accuracy));
  }

  /** The closest mixture that was found with so many parts. */
  public static Elicited withParts(Univariate target, Kind kind, int parts) {
    if (parts < 1 || parts > MOST_PARTS) {
      throw Require.failure("the number of parts", parts, "from 1 to " + MOST_PARTS);
    }
    return new Approximation(target, kind).search(parts, parts, 0);
  }

  /** The distribution of some draws, as a target. */
  public static Univariate ofDraws(Kind kind, double[] draws) {
    for (double draw : draws) {
      if (!kind.range().includes(Require.real("a draw", draw))) {
        throw Require.failure("a draw", draw, "inside " + kind.range() + " for a " + kind);
      }
    }
    return Empirical.withMoments(kind.range(), draws, 0);
  }

  /**
   * The accuracy worth seeking from so many draws: most samples lie closer than this to their own
   * law.
   */
  public static double accuracyOfDraws(int count) {
    return Math.max(DEFAULT_ACCURACY, 1 / Math.sqrt(count));
  }

  private Elicited search(int fewest, int most, double accuracy) {
    int size = points.length;
    Member start =
        TwoQuantiles.of(
                kind,
                new Quantile(below[size / 4], points[size / 4]),
                new Quantile(below[3 * size / 4], points[3 * size / 4]))
            .orElseGet(
                () -> Member.at(kind, kind.link().inverse().applyAsDouble(points[size / 2]), 0));
    Blend blend = fitted(new Blend(List.of(start), List.of(0.0)));
    Elicited best = null;
    for (int parts = 1; ; parts++) {
      Elicited result = finished(blend);
      result = result.error() <= accuracy ? measured(result) : result;
      best = best == null || parts <= fewest || result.error() < best.error() ? result : best;
      if (parts >= fewest && best.error() <= accuracy) {
        return best;
      }
      if (parts == most) {
        return measured(best);
      }
      blend =
          grown(blend)
              .map(this::fitted)
              .min(Comparator.comparingDouble(this::misfit))
              .orElseThrow();
    }
  }

  /**
   * Ways to add a part: split the heaviest in width or in place, or put one where most mass is
   * missing.
   */
  private Stream<Blend> grown(Blend blend) {
    int heaviest = blend.logWeights().indexOf(Collections.max(blend.logWeights()));
    Member main = blend.parts().get(heaviest);
    double[] gaps = residuals(blend, new HashMap<>());
    int worst =
        IntStream.range(2, gaps.length)
            .boxed()
            .max(Comparator.comparingDouble(i -> gaps[i - 2] - gaps[i]))
            .orElseThrow();
    Member patch =
        Member.at(
            kind,
            kind.link().inverse().applyAsDouble(points[3 * (worst - 1)]),
            main.concentration() + 2);
    return Stream.of(
            List.of(main.moved(0, 0.6), main.moved(0, -1.2)),
            List.of(main.moved(-0.7, 0.7), main.moved(0.7, 0.7)),
            List.of(main, patch))
        .map(
            pair -> {
              var parts = new ArrayList<>(blend.parts());
              var logs = new ArrayList<>(blend.logWeights());
              parts.set(heaviest, pair.get(0));
              parts.add(pair.get(1));
              logs.add(logs.get(heaviest) - 1.2);
              return new Blend(parts, logs);
            });
  }

  private Blend fitted(Blend start) {
    // A step in one parameter leaves the other parts' values as they were.
    var known = new HashMap<Member, double[]>();
    return changed(
        start,
        Solvers.leastSquares(
            change -> residuals(changed(start, change), known),
            3 * start.parts().size() - 1,
            1e-4));
  }

  private static Blend changed(Blend start, double[] change) {
    var parts = new ArrayList<Member>();
    var logs = new ArrayList<Double>();
    for (int k = 0; k < start.parts().size(); k++) {
      parts.add(
          start
              .parts()
              .get(k)
              .moved(change[3 * k], Math.max(-20, Math.min(20, change[3 * k + 1]))));
      logs.add(start.logWeights().get(k) + (k == 0 ? 0 : change[3 * k - 1]));
    }
    return new Blend(parts, logs);
  }

  private static double[] weights(Blend blend) {
    double total =
        LogSpace.sum(blend.logWeights().stream().mapToDouble(Double::doubleValue).toArray());
    return blend.logWeights().stream().mapToDouble(log -> Math.exp(log - total)).toArray();
  }

  private double[] residuals(Blend blend, Map<Member, double[]> known) {
    double[] weights = weights(blend);
    double[] residuals = new double[points.length / 3 + 1];
    for (int k = 0; k < weights.length; k++) {
      double[] values = known.computeIfAbsent(blend.parts().get(k), this::values);
      for (int i = 0; i < residuals.length; i++) {
        residuals[i] += weights[k] * values[i];
      }
    }
    Arrays.setAll(
        residuals,
        i ->
            (residuals[i] - below[3 * i])
                / Math.sqrt(Math.sqrt(below[3 * i] * (1 - below[3 * i]) + 1e-4)));
    return residuals;
  }

  private double[] values(Member member) {
    Univariate law = member.law();
    double[] values = new double[points.length / 3 + 1];
    Arrays.setAll(values, i -> law.cdf(points[3 * i]));
    return values;
  }

  private double misfit(Blend blend) {
    return Arrays.stream(residuals(blend, new HashMap<>())).map(x -> x * x).sum();
  }

  /**
   * Rounds the mixture for print, heaviest part first, with the error of what is printed at the
   * points.
   */
  private Elicited finished(Blend blend) {
    double[] exact = weights(blend);
    List<Integer> order =
        IntStream.range(0, exact.length)
            .boxed()
            .sorted(Comparator.comparingDouble(k -> -exact[k]))
            .toList();
    long[] shares = order.stream().mapToLong(k -> Math.round(1e5 * exact[k])).toArray();
    shares[0] += 100_000 - Arrays.stream(shares).sum();
    List<Member> parts = order.stream().map(k -> blend.parts().get(k).rounded(4)).toList();
    double[] weights = Arrays.stream(shares).mapToDouble(share -> (double) share / 1e5).toArray();
    Univariate law =
        parts.size() == 1
            ? parts.get(0).law()
            : Univariate.of(Mixture.of(weights, parts.stream().map(Member::law).toList()));
    String expression =
        IntStream.range(0, parts.size())
            .mapToObj(
                k -> (parts.size() == 1 ? "" : Numbers.exact(weights[k]) + "*") + parts.get(k))
            .collect(Collectors.joining(" + "));
    return new Elicited(expression, law, Arrays.stream(gaps(law)).max().orElseThrow());
  }

  private double[] gaps(Univariate law) {
    double[] gaps = new double[points.length];
    Arrays.setAll(gaps, i -> Math.abs(law.cdf(points[i]) - below[i]));
    return gaps;
  }

  /** The mixture with its error between and beyond the points too. That asks much of the target. */
  private Elicited measured(Elicited mixture) {
    Univariate law = mixture.distribution();
    double[] gaps = gaps(law);
    int worst =
        IntStream.range(0, gaps.length)
            .boxed()
            .max(Comparator.comparingDouble(i -> gaps[i]))
            .orElseThrow();
    DoubleUnaryOperator gap = x -> Math.abs(law.cdf(x) - target.cdf(x));
    int last = points.length - 1;
    // Beyond the points, the gap is at most the larger of the two tails.
    double outside =
        Math.max(
            Math.max(law.cdf(points[0]), below[0]),
            1 - Math.min(law.cdf(points[last]), below[last]));
    double inside =
        gap.applyAsDouble(
            Roots.peak(
                gap,
                points[Math.max(0, worst - 1)],
                points[worst],
                points[Math.min(last, worst + 1)]));
    return new Elicited(mixture.expression(), law, Math.max(inside, outside));
  }
}
