package org.priorkit.core;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Roots;

/**
 * The distribution of a number that has no closed form, from independent draws. Its distribution
 * function runs straight between the sorted draws. Moments are given, not estimated, since draws
 * cannot tell whether one exists.
 */
public final class Empirical implements Univariate {
  private final Range range;
  private final double[] sorted;
  private final OptionalDouble mean;
  private final OptionalDouble sd;
  private final boolean estimated;

  private Empirical(
      Range range, double[] draws, OptionalDouble mean, OptionalDouble sd, boolean estimated) {
    if (draws.length < 100) {
      throw Require.failure("the number of draws", draws.length, "at least 100");
    }
    this.range = range;
    this.estimated = estimated;
    this.sorted = draws.clone();
    Arrays.sort(sorted);
    // A draw beyond the doubles still has its rank, unless it is no number at all.
    if (Double.isNaN(sorted[sorted.length - 1])
        || !Double.isFinite(mean.orElse(0) + sd.orElse(0))) {
      throw new RefusalException(
          "No accurate answer can be had: some draws pass the range of doubles.");
    }
    this.mean = mean;
    this.sd = sd;
  }

  /** The distribution of at least 100 draws, with moments that are known exactly or are absent. */
  public static Empirical of(Range range, double[] draws, OptionalDouble mean, OptionalDouble sd) {
    return new Empirical(range, draws, mean, sd, false);
  }

  /** The distribution of some draws, whose own moments stand in for those up to a known order. */
  public static Empirical withMoments(Range range, double[] draws, int order) {
    double mean = Arrays.stream(draws).average().orElseThrow();
    double squares = Arrays.stream(draws).map(x -> (x - mean) * (x - mean)).sum();
    return new Empirical(
        range,
        draws,
        order < 1 ? OptionalDouble.empty() : OptionalDouble.of(mean),
        order < 2
            ? OptionalDouble.empty()
            : OptionalDouble.of(Math.sqrt(squares / (draws.length - 1))),
        true);
  }

  @Override
  public Range space() {
    return range;
  }

  /** A difference quotient over about √n draws. */
  @Override
  public double logDensity(double x) {
    if (x < sorted[0] || x > sorted[sorted.length - 1]) {
      return Double.NEGATIVE_INFINITY;
    }
    double p = cdf(x);
    double from = Math.max(0, p - 2 / Math.sqrt(sorted.length));
    double to = Math.min(1, p + 2 / Math.sqrt(sorted.length));
    return Math.log((to - from) / (quantile(to) - quantile(from)));
  }

  @Override
  public double cdf(double x) {
    int last = sorted.length - 1;
    int above = (int) Roots.first(i -> sorted[(int) i] > x, 0, last, last / 2);
    if (above == 0 || above > last) {
      return above == 0 ? 0 : 1;
    }
    double gap = sorted[above] - sorted[above - 1];
    return (above - (Double.isFinite(gap) ? (sorted[above] - x) / gap : 0.5)) / last;
  }

  @Override
  public double probabilityAbove(double x) {
    return 1 - cdf(x);
  }

  @Override
  public double quantile(double p) {
    double rank = Require.probability("p", p) * (sorted.length - 1);
    int below = Math.min((int) rank, sorted.length - 2);
    double gap = sorted[below + 1] - sorted[below];
    return Double.isFinite(gap)
        ? sorted[below] + (rank - below) * gap
        : sorted[(int) Math.round(rank)];
  }

  @Override
  public double upperQuantile(double q) {
    return quantile(1 - Require.probability("q", q));
  }

  @Override
  public OptionalDouble mean() {
    return mean;
  }

  @Override
  public OptionalDouble sd() {
    return sd;
  }

  @Override
  public List<Landmark> landmarks() {
    return List.of(new Landmark(median(), (quantile(0.84) - quantile(0.16)) / 2));
  }

  @Override
  public Method method() {
    return Method.MONTE_CARLO;
  }

  @Override
  public double momentError(int order) {
    double center = mean.orElse(0);
    double second =
        estimated
            ? Arrays.stream(sorted).map(x -> Math.pow(x - center, 2)).average().orElseThrow()
            : 0;
    if (order == 1 || second == 0) {
      return Math.sqrt(second / sorted.length);
    }
    double kurtosis =
        Arrays.stream(sorted)
            .map(x -> Math.pow((x - center) * (x - center) / second, 2))
            .average()
            .orElseThrow();
    return Math.sqrt(second * (kurtosis - 1) / (4.0 * sorted.length));
  }

  @Override
  public OptionalInt draws() {
    return OptionalInt.of(sorted.length);
  }
}
