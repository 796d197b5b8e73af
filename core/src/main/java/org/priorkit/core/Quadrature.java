package org.priorkit.core;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.numeric.Rule;

/**
 * Integrates a positive function of one variable to a relative accuracy of 1e-8 (usually 1e-11), or
 * says why it cannot. The function is given by its log, which may be NaN far out in a tail where it
 * cannot be worked out: that tail is then continued from further in, as a power.
 */
public final class Quadrature {
  /** The error that is promised, as a log. */
  static final double LOG_ACCURACY = Math.log(1e-8);

  private Quadrature() {}

  /**
   * Normalises exp(logValue) over a range.
   *
   * @param landmarks the peaks of the function or of its factors
   */
  public static Integral<Double> integrate(
      Range range, DoubleUnaryOperator logValue, List<Landmark> landmarks) {
    return new Panels(range, logValue, landmarks, Effort.FULL).integrate();
  }

  /**
   * Normalises a function that is itself approximate, such as an integral. Its tails are held to
   * 1e-14 of the mass and no further, and the moments of a heavy tail are not to be asked for.
   *
   * @param noise a bound on the error in its logarithm
   */
  public static Integral<Double> integrate(
      Range range, DoubleUnaryOperator logValue, List<Landmark> landmarks, double noise) {
    return new Panels(range, logValue, landmarks, Effort.bulk(noise)).integrate();
  }

  /** Some hundreds of weighted nodes that stand in for a continuous distribution. */
  public static Rule discretize(Univariate law) {
    return law instanceof Tabulated table
        ? table.rule()
        : discretize(Univariate.of(law.space().integrate(law.kernel()).distribution()));
  }

  /**
   * The integral of exp(logValue) over a range: infinite if it diverges, and 0 if it is below
   * 1e-280.
   *
   * @throws RefusalException if it cannot be had to the stated accuracy
   */
  public static double mass(Range range, DoubleUnaryOperator logValue, List<Landmark> landmarks) {
    return new Panels(range, logValue, landmarks, Effort.MASS).mass();
  }

  /** The log of that integral, however small: infinite if it diverges, and empty if it fails. */
  public static OptionalDouble logMass(
      Range range, DoubleUnaryOperator logValue, List<Landmark> landmarks) {
    Integral<Double> integral = new Panels(range, logValue, landmarks, Effort.MASS).integrate();
    return integral instanceof Integral.Undetermined
        ? OptionalDouble.empty()
        : OptionalDouble.of(
            integral instanceof Integral.Divergent
                ? Double.POSITIVE_INFINITY
                : ((Tabulated) integral.distribution()).logMass());
  }

  /** An upper bound on the log of that integral, which can be had where the integral cannot. */
  public static double logCeiling(
      Range range, DoubleUnaryOperator logValue, List<Landmark> landmarks) {
    return Summit.of(range, logValue, landmarks).logCeiling();
  }
}
