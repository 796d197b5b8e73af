package org.priorkit.hierarchical;

import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Interval;
import org.priorkit.core.Outcome;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;

/** One group's posterior from a few nodes, with the whole grid behind it for the far tails. */
@SuppressWarnings("ReferenceEquality") // The quick distribution may be the bulk itself.
final class GroupLaw extends Law {
  /** After a relative miss this small, Newton's step leaves an error of a few times its square. */
  private static final double CLOSE = 1.5e-4;

  private final Datum datum;
  private final PreciseGroups grid;
  private final Quotients quotients;
  private final Univariate bulk;

  /** It has the bulk's moments and quick quantiles, and may be the bulk itself. */
  private final Univariate near;

  /** About the relative error of the quick distribution's density. */
  private final double densityError;

  /** Not a Lazy, whose lambda would be made for each of a million groups. */
  private volatile @Nullable Univariate precise;

  GroupLaw(
      Datum datum,
      PreciseGroups grid,
      Quotients quotients,
      Univariate bulk,
      Univariate near,
      double densityError) {
    this.datum = datum;
    this.grid = grid;
    this.quotients = quotients;
    this.bulk = bulk;
    this.near = near;
    this.densityError = densityError;
  }

  @Override
  Univariate bulk() {
    return bulk;
  }

  @Override
  Univariate precise() {
    Univariate known = precise;
    if (known == null) {
      known = grid.of(datum);
      precise = known;
    }
    return known;
  }

  @Override
  public OptionalDouble mean() {
    return near.mean();
  }

  @Override
  public OptionalDouble sd() {
    return near.sd();
  }

  @Override
  public Optional<Univariate> predictive(Outcome outcome) {
    return Prediction.of(outcome, this, () -> quotients.ofReciprocal(datum));
  }

  private boolean isPolished(double tail) {
    return tail > SMALL && tail <= 0.5 && bulk != near;
  }

  @Override
  public double quantile(double p) {
    return isPolished(p) ? polish(near.quantile(p), p, -1) : super.quantile(p);
  }

  @Override
  public double upperQuantile(double q) {
    return isPolished(q) ? polish(near.upperQuantile(q), q, 1) : super.upperQuantile(q);
  }

  @Override
  public Interval interval(double level) {
    boolean plain = bulk == near && level < 1 - 2 * SMALL;
    return plain ? bulk.interval(level) : super.interval(level);
  }

  /**
   * Newton's method from a close start. One step is usually enough, and often it is so small that
   * the quick distribution's density serves.
   */
  private double polish(double start, double tail, int side) {
    Range range = bulk.space();
    double x = start;
    for (int step = 0; step < 4 && range.includes(x); step++) {
      double found = side < 0 ? bulk.cdf(x) : bulk.probabilityAbove(x);
      double miss = Math.log(found / tail);
      boolean close = Math.abs(miss) < CLOSE;
      boolean alike = close && Math.abs(miss) * densityError < 3e-7;
      double change = side * miss * found / (alike ? near : bulk).density(x);
      if (close && Math.abs(change) < CLOSE * Math.min(x - range.lower(), range.upper() - x)) {
        return x + change;
      }
      x += change;
    }
    return side < 0 ? bulk.quantile(tail) : bulk.upperQuantile(tail);
  }
}
