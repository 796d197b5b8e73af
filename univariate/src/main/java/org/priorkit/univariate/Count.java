package org.priorkit.univariate;

import org.priorkit.core.Landmark;
import java.util.List;
import java.util.OptionalDouble;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;

/** A distribution of whole numbers from 0, with a finite mean and sd. */
abstract class Count implements Univariate {
  private final double most;
  private final double mean;
  private final double sd;

  Count(double most, double mean, double sd) {
    this.most = most;
    this.mean = mean;
    this.sd = sd;
  }

  /** log P(X = k), for k in the range. */
  abstract double logProbability(double k);

  /** P(X > k) if upper, else P(X ≤ k), for k from 0 and below the most. */
  abstract double tail(double k, boolean upper);

  @Override
  public Range space() {
    return new Range(0, most);
  }

  @Override
  public boolean isDiscrete() {
    return true;
  }

  @Override
  public double logDensity(double x) {
    return x >= 0 && x <= most && x % 1 == 0 ? logProbability(x) : Double.NEGATIVE_INFINITY;
  }

  @Override
  public double cdf(double x) {
    return x < 0 ? 0 : x >= most ? 1 : tail(Math.floor(x), false);
  }

  @Override
  public double probabilityAbove(double x) {
    return x < 0 ? 1 : x >= most ? 0 : tail(Math.floor(x), true);
  }

  @Override
  public OptionalDouble mean() {
    return OptionalDouble.of(mean);
  }

  @Override
  public OptionalDouble sd() {
    return OptionalDouble.of(sd);
  }

  @Override
  public List<Landmark> landmarks() {
    return List.of(new Landmark(Math.rint(mean), Math.max(1, sd)));
  }
}
