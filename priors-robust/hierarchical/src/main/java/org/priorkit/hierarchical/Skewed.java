package org.priorkit.hierarchical;

import java.util.List;
import java.util.OptionalDouble;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.univariate.Normal;

/**
 * A nearly normal distribution with a given mean, sd and small skewness g. By Wilson and Hilferty,
 * (6 / g) (∛(1 + g z / 2) − 1) + g / 6 is standard normal, with an error of the order of g².
 */
record Skewed(Range space, double location, double scale, double skewness) implements Univariate {
  /** The greatest skewness for which it is of use. */
  static final double MOST = 0.1;

  private static final Univariate STANDARD = Normal.of(0, 1);

  private double root(double x) {
    return Math.cbrt(Math.max(1e-9, 1 + skewness * (x - location) / scale / 2));
  }

  /** The transform, in a form that does not cancel. */
  private double normal(double x, double root) {
    return 3 * (x - location) / scale / (1 + root + root * root) + skewness / 6;
  }

  @Override
  public double logDensity(double x) {
    double root = root(x);
    return STANDARD.logDensity(normal(x, root)) - Math.log(scale * root * root);
  }

  @Override
  public double cdf(double x) {
    return STANDARD.cdf(normal(x, root(x)));
  }

  @Override
  public double probabilityAbove(double x) {
    return STANDARD.probabilityAbove(normal(x, root(x)));
  }

  @Override
  public OptionalDouble mean() {
    return OptionalDouble.of(location);
  }

  @Override
  public OptionalDouble sd() {
    return OptionalDouble.of(scale);
  }

  @Override
  public List<Landmark> landmarks() {
    return List.of(new Landmark(location, scale));
  }
}
