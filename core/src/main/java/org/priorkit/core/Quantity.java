package org.priorkit.core;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * A number that is reported of a model's parameter: the parameter itself, a component, or a
 * function of one.
 *
 * @param <P> the type of the model's parameter
 * @param parameter the number's name
 * @param value the number, for one value of the parameter
 * @param law the number's distribution, for a distribution of the parameter
 * @param symmetric whether its two labels may be written in either order
 */
public record Quantity<P>(
    Parameter parameter,
    ToDoubleFunction<P> value,
    Function<Distribution<P>, Univariate> law,
    boolean symmetric) {
  /** A quantity with one name. */
  public Quantity(
      Parameter parameter, ToDoubleFunction<P> value, Function<Distribution<P>, Univariate> law) {
    this(parameter, value, law, false);
  }

  /** This quantity of two labels, as one that is also found with them swapped. */
  public Quantity<P> inEitherOrder() {
    return new Quantity<>(parameter, value, law, true);
  }

  /** A single parameter under this name. */
  public static Quantity<Double> scalar(String name) {
    return of(Parameter.of(name), Double::doubleValue);
  }

  /** A component whose distribution {@link Distribution#marginal} gives. */
  public static <P> Quantity<P> of(Parameter parameter, ToDoubleFunction<P> value) {
    return new Quantity<>(parameter, value, joint -> joint.marginal(parameter));
  }

  /** The square root of this quantity, as an sd is of a variance. */
  public Quantity<P> squareRoot(String name) {
    return new Quantity<>(
        Parameter.of(name),
        theta -> Math.sqrt(value.applyAsDouble(theta)),
        joint -> law.apply(joint).squareRoot());
  }

  /** This quantity's name and distribution. */
  public Marginal marginal(Distribution<P> joint) {
    return new Marginal(parameter, law.apply(joint));
  }
}
