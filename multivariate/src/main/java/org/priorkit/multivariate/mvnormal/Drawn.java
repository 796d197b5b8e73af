package org.priorkit.multivariate.mvnormal;

import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.priorkit.core.Empirical;
import org.priorkit.core.Landmark;
import org.priorkit.core.Method;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;

/** A distribution whose draws are made when a figure is asked for, and are not held here. */
record Drawn(Range space, int count, Supplier<Empirical> source) implements Univariate {
  @Override
  public double logDensity(double x) {
    return source.get().logDensity(x);
  }

  @Override
  public double cdf(double x) {
    return source.get().cdf(x);
  }

  @Override
  public double probabilityAbove(double x) {
    return source.get().probabilityAbove(x);
  }

  @Override
  public double quantile(double p) {
    return source.get().quantile(p);
  }

  @Override
  public double upperQuantile(double q) {
    return source.get().upperQuantile(q);
  }

  @Override
  public OptionalDouble mean() {
    return source.get().mean();
  }

  @Override
  public OptionalDouble sd() {
    return source.get().sd();
  }

  @Override
  public List<Landmark> landmarks() {
    return source.get().landmarks();
  }

  @Override
  public double momentError(int order) {
    return source.get().momentError(order);
  }

  @Override
  public Method method() {
    return Method.MONTE_CARLO;
  }

  @Override
  public OptionalInt draws() {
    return OptionalInt.of(count);
  }
}
