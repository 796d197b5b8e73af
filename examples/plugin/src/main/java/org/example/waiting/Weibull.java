package org.example.waiting;

import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Require;
import org.priorkit.core.expression.Expression;

/** The Weibull prior, with density ∝ x^(shape − 1) exp(−(x / scale)^shape) for x > 0. */
public final class Weibull {
  private Weibull() {}

  /** The distribution. Its constant, tails, moments and draws come by quadrature. */
  public static Univariate of(double shape, double scale) {
    Require.positive("shape", shape);
    Require.scale("scale", scale);
    return Univariate.fromDensity(
        Expression.call("weibull", shape, scale),
        Range.POSITIVE,
        x -> (shape == 1 ? 0 : (shape - 1) * Math.log(x / scale)) - Math.pow(x / scale, shape),
        new Landmark(scale, scale / shape));
  }
}
