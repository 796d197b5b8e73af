package org.priorkit.univariate;

import org.priorkit.core.Kernel;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.numeric.LogSpace;

/**
 * A weighted mean and the squares about it. The mean is held as an origin, which is one of the
 * values, plus an offset, so that values near 1e9 keep their spread.
 *
 * @param rows how many values there are
 * @param weight the total of their weights
 * @param logWeights the total of the logs of their weights
 * @param origin a point among the values
 * @param offset the mean minus the origin
 * @param squares Σ weight × (value − mean)²
 */
public record Moments(
    long rows, double weight, double logWeights, double origin, double offset, double squares)
    implements Statistic<Moments> {
  /** No values. */
  public static final Moments EMPTY = new Moments(0, 0, 0, 0, 0, 0);

  /** One value of weight 1. */
  public static Moments of(double y) {
    return new Moments(1, 1, 0, Require.real("y", y), 0, 0);
  }

  /** One value with a weight, such as a mean of so many values, or 1 / se². */
  static Moments weighted(double value, double weight) {
    return Require.nonNegative("weight", weight) == 0
        ? EMPTY
        : new Moments(1, weight, Math.log(weight), Require.real("value", value), 0, 0);
  }

  /** The n values with this mean and this standard deviation (divisor n − 1). */
  public static Moments ofSummary(long n, double mean, double sd) {
    Require.real("sd", Require.nonNegative("sd", sd));
    return Require.count("n", (double) n) == 0
        ? EMPTY
        : new Moments(n, (double) n, 0, Require.real("mean", mean), 0, (double) (n - 1) * sd * sd);
  }

  /** The weighted mean. */
  public double mean() {
    return origin + offset;
  }

  /** Chan, Golub and LeVeque's update, from the side with more weight. */
  @Override
  public Moments merge(Moments other) {
    if (other.weight > weight) {
      return other.merge(this);
    }
    if (other.weight == 0) {
      return this;
    }
    double gap = (other.origin - origin) + (other.offset - offset);
    double share = other.weight / (weight + other.weight);
    return new Moments(
        rows + other.rows,
        weight + other.weight,
        logWeights + other.logWeights,
        origin,
        offset + gap * share,
        squares + other.squares + gap * gap * weight * share);
  }

  /** The likelihood of a common mean, if a value of weight w has the variance sd² / w. */
  Kernel<Double> kernelOfMean(double sd) {
    if (weight == 0) {
      return NormalForm.FLAT.kernel();
    }
    double logFactor =
        (logWeights - squares / sd / sd) / 2
            - (double) rows * (Math.log(sd) + LogSpace.LOG_TWO_PI / 2);
    return new NormalForm(mean(), sd / Math.sqrt(weight)).kernel().scaled(logFactor);
  }
}
