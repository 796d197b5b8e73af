package org.priorkit.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;

/**
 * A distribution of one number. A family writes its range, density, tails and moments; quantiles,
 * intervals and draws follow from those. To start from a density alone, use {@link #fromDensity}.
 */
public interface Univariate extends Distribution<Double> {
  @Override
  Range space();

  /** The log of the density, or of the probability if the distribution is discrete. */
  double logDensity(double x);

  /** P(X ≤ x). */
  double cdf(double x);

  /** P(X > x). It keeps its relative accuracy when small, as 1 − cdf would not. */
  double probabilityAbove(double x);

  /** The mean; empty if it is infinite or undefined. */
  OptionalDouble mean();

  /** The standard deviation; empty if it is infinite or undefined. */
  OptionalDouble sd();

  /** Where the mass lies: one landmark for each mode. */
  List<Landmark> landmarks();

  /** Whether the values are whole numbers. */
  default boolean isDiscrete() {
    return false;
  }

  /** The density, or the probability if the distribution is discrete. */
  default double density(double x) {
    return Math.exp(logDensity(x));
  }

  /** P(X &lt; x). */
  default double probabilityBelow(double x) {
    return cdf(isDiscrete() ? Math.ceil(x) - 1 : x);
  }

  /** The least x with P(X ≤ x) ≥ p. */
  default double quantile(double p) {
    return Quantiles.of(this, Require.probability("p", p), false);
  }

  /** The least x with P(X > x) ≤ q. It keeps its accuracy for a small q. */
  default double upperQuantile(double q) {
    return Quantiles.of(this, Require.probability("q", q), true);
  }

  /** The median. */
  default double median() {
    return quantile(0.5);
  }

  /** The central interval, which leaves (1 − level) / 2 in each tail. */
  default Interval interval(double level) {
    double tail = (1 - Require.fraction("level", level)) / 2;
    return new Interval(quantile(tail), upperQuantile(tail));
  }

  /** The shortest set with this probability, as pieces in rising order. */
  default List<Interval> highestDensity(double level) {
    return HighestDensity.of(this, Require.fraction("level", level));
  }

  /** The probability of a value whose density is no greater than that of x, ties included. */
  default double probabilityNoLikelierThan(double x) {
    return HighestDensity.outside(this, x);
  }

  /** One draw, unboxed. */
  default double draw(RandomGenerator random) {
    double u = random.nextDouble() + 0x1p-55;
    return u < 0.5 ? quantile(u) : upperQuantile(1 - u);
  }

  /** The distribution of this number minus an independent one, if it has a closed form. */
  default Optional<Univariate> minusExactly(Univariate other) {
    return other instanceof UnivariateMixture mixture
        ? mixture.exactly(this::minusExactly)
        : Optional.empty();
  }

  /**
   * The distribution of 1 − X, where that has a closed form. Doubles are far denser near 0 than
   * near 1, so contrasts of numbers near 1 are worked out from it.
   */
  default Optional<Univariate> complement() {
    return Optional.empty();
  }

  /**
   * The distribution of logit X if the range is (0, 1), or of log X if it is (0, ∞), where that is
   * known even for mass that lies nearer to an end than doubles can tell.
   */
  default Optional<Univariate> onLink() {
    return Optional.empty();
  }

  /** The distribution of this number divided by an independent one, if it has a closed form. */
  default Optional<Univariate> dividedExactly(Univariate other) {
    return Optional.empty();
  }

  /** The probability that this exceeds an independent other, where a formula gives it. */
  default OptionalDouble exceedsExactly(Univariate other) {
    return OptionalDouble.empty();
  }

  /** An outcome's distribution under this belief, where that can be had part by part. */
  default Optional<Univariate> predictive(Outcome outcome) {
    return Optional.empty();
  }

  /**
   * The same distribution, for a caller that will ask for thousands of its densities and tails. If
   * each is costly, this is a stand-in that is as accurate and far quicker.
   */
  default Univariate interpolated() {
    return this;
  }

  /** How many draws the figures rest on; empty unless the method is Monte Carlo. */
  default OptionalInt draws() {
    return OptionalInt.empty();
  }

  /**
   * The standard error of one of this distribution's probabilities; 0 unless it comes from draws.
   */
  default double probabilityError(double p) {
    return draws().isPresent() ? Method.standardError(p, draws().getAsInt()) : 0;
  }

  /** The standard error of the mean (order 1) or the sd (order 2); 0 unless it comes from draws. */
  default double momentError(int order) {
    return 0;
  }

  /** The standard error of one of its densities, which spans 4√n of n draws; else 0. */
  default double densityError(double density) {
    return draws().isPresent() ? density / (2 * Math.pow(draws().getAsInt(), 0.25)) : 0;
  }

  /** The standard error of x as a quantile; 0 unless it comes from draws. */
  default double quantileError(double x) {
    if (draws().isEmpty()) {
      return 0;
    }
    double p = cdf(x);
    double from = Math.max(0, p - 2 * probabilityError(p));
    double to = Math.min(1, p + 2 * probabilityError(p));
    return (quantile(to) - quantile(from)) / (to - from) * probabilityError(p);
  }

  /** The distribution of √X, for X ≥ 0. */
  default Univariate squareRoot() {
    return Transformed.of(this, Transform.power(0.5));
  }

  @Override
  default double logDensity(Double theta) {
    return logDensity(theta.doubleValue());
  }

  @Override
  default Double sample(RandomGenerator random) {
    return draw(random);
  }

  @Override
  default Double center() {
    return landmarks().get(0).center();
  }

  @Override
  default Univariate marginal(Parameter parameter) {
    return this;
  }

  /** The univariate that every distribution of a {@code Double} is. */
  static Univariate of(Distribution<Double> distribution) {
    return (Univariate) distribution;
  }

  /**
   * The distribution with this log density, normalised by quadrature.
   *
   * @param expression how it prints, such as {@code laplace(0, 1)}
   * @param logDensity the log density, up to a constant
   * @param landmarks its modes; needed if they are narrow or far from 0 and 1
   * @throws RefusalException if the mass is infinite, or cannot be found to 1e-8
   */
  static Univariate fromDensity(
      String expression, Range range, DoubleUnaryOperator logDensity, Landmark... landmarks) {
    return ((Tabulated) Quadrature.integrate(range, logDensity, List.of(landmarks)).distribution())
        .named(expression);
  }
}
