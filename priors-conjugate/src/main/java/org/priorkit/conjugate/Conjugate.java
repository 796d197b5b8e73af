package org.priorkit.conjugate;

import org.priorkit.core.Prior;
import org.priorkit.core.check.Require;
import org.priorkit.core.expression.Expression;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.BetaForm;
import org.priorkit.univariate.GammaForm;
import org.priorkit.univariate.InverseGammaForm;

/**
 * The conjugate priors with their improper limits, where a shape, rate or scale is 0. Proper ones
 * can also be had from their families, as in {@link Beta#of}.
 */
public final class Conjugate {
  private Conjugate() {}

  /** The prior p^(a − 1) (1 − p)^(b − 1). With a = b = 0 it is Haldane's. */
  public static Prior<Double> beta(double a, double b) {
    var form = new BetaForm(Require.nonNegative("a", a), Require.nonNegative("b", b));
    return Prior.of(form.kernel(), Expression.call("beta", a, b));
  }

  /** The prior x^(shape − 1) exp(−rate x). */
  public static Prior<Double> gamma(double shape, double rate) {
    var form = new GammaForm(Require.nonNegative("shape", shape), scaleOrZero("rate", rate));
    return Prior.of(form.kernel(), Expression.call("gamma", shape, rate));
  }

  /** The prior x^(−shape − 1) exp(−scale / x). */
  public static Prior<Double> inverseGamma(double shape, double scale) {
    var form =
        new InverseGammaForm(Require.nonNegative("shape", shape), scaleOrZero("scale", scale));
    return Prior.of(form.kernel(), Expression.call("invgamma", shape, scale));
  }

  /** A posterior must read back, so the limits are wider than those of the data. */
  private static double scaleOrZero(String name, double value) {
    if (Require.nonNegative(name, value) > 0 && !(value >= 1e-250 && value <= 1e250)) {
      throw Require.failure(name, value, "0, or between 1e-250 and 1e250");
    }
    return value;
  }
}
