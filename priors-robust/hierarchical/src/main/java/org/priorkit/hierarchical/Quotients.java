package org.priorkit.hierarchical;

import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntFunction;
import org.priorkit.core.GroupPosterior.Moments;
import org.priorkit.core.numeric.Elementary;

/** The moments of numbers that have a group's parameter as their divisor. */
final class Quotients {
  /** With more events than this, a group's data keep it far from 0 under any hyperparameters. */
  private static final int MANY_EVENTS = 100;

  private final Plane plane;
  private final Population population;
  private final Expectations expectations;

  Quotients(Plane plane, Expectations expectations) {
    this.plane = plane;
    this.population = plane.population;
    this.expectations = expectations;
  }

  /**
   * The moments of one group's parameter over another's; empty if the nodes give them.
   *
   * @param most the highest order that the numerator has
   */
  Optional<Moments> ofRatio(Datum numerator, Datum divisor, int most) {
    return of(Optional.of(numerator), divisor, most);
  }

  /** The same for 1 over a group's parameter. */
  Optional<Moments> ofReciprocal(Datum divisor) {
    return of(Optional.empty(), divisor, 2);
  }

  private Optional<Moments> of(Optional<Datum> numerator, Datum divisor, int most) {
    // A mean may be negative, and has density at 0.
    if (!(population instanceof Population.Positive positive)) {
      return Optional.of(Moments.NONE);
    }
    if (divisor.first() > MANY_EVENTS) {
      return Optional.empty();
    }
    int order = most;
    if (population instanceof Population.Conjugate) {
      // The divisor's density goes as the power alpha + count − 1 at 0.
      double least = Math.exp(plane.prior.first().lower());
      while (order > 0 && divisor.first() < order && least + divisor.first() <= order) {
        order--;
      }
    }
    IntFunction<DoubleBinaryOperator> logMoment =
        k ->
            (u, v) ->
                (numerator.isEmpty() ? 0 : positive.logMoment(numerator.get(), u, v, k))
                    + positive.logMoment(divisor, u, v, -k);
    DoubleBinaryOperator logMean = logMoment.apply(1);
    DoubleBinaryOperator logSquare = logMoment.apply(2);
    DoubleBinaryOperator logSd =
        (u, v) -> {
          double square = logSquare.applyAsDouble(u, v);
          double gap = Math.min(0, 2 * logMean.applyAsDouble(u, v) - square);
          return (square + Math.log(-Elementary.expm1(gap))) / 2;
        };
    return Optional.of(
        order == 0 ? Moments.NONE : expectations.positive(logMean, logSd, order, false));
  }
}
