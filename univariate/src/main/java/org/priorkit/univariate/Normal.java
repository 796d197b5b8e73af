package org.priorkit.univariate;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.InverseErfc;
import org.priorkit.core.Family;
import org.priorkit.core.Form;
import org.priorkit.core.Interval;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.Widening;
import org.priorkit.core.check.Require;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.special.Ziggurat;

/** The normal distribution, with density exp(−(x − mean)² / (2 sd²)) / (sd √(2π)). */
public final class Normal extends Family implements Widening<Double> {
  private static final double ROOT_TWO = Math.sqrt(2);

  private final double mean;
  private final double sd;

  Normal(double mean, double sd) {
    this.mean = mean;
    this.sd = sd;
  }

  /** The normal with this mean and standard deviation. */
  public static Normal of(double mean, double sd) {
    return new Normal(Require.real("mean", mean), Require.scale("sd", sd));
  }

  @Override
  public Range space() {
    return Range.REAL;
  }

  @Override
  public double logDensity(double x) {
    double z = (x - mean) / sd;
    return -0.5 * z * z - Math.log(sd) - LogSpace.LOG_TWO_PI / 2;
  }

  @Override
  public double cdf(double x) {
    return 0.5 * Erfc.value((mean - x) / sd / ROOT_TWO);
  }

  @Override
  public double probabilityAbove(double x) {
    return 0.5 * Erfc.value((x - mean) / sd / ROOT_TWO);
  }

  @Override
  public double quantile(double p) {
    return mean - sd * ROOT_TWO * InverseErfc.value(2 * Require.probability("p", p));
  }

  @Override
  public double upperQuantile(double q) {
    return mean + sd * ROOT_TWO * InverseErfc.value(2 * Require.probability("q", q));
  }

  @Override
  public List<Interval> highestDensity(double level) {
    return List.of(interval(level));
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
  public double draw(RandomGenerator random) {
    return mean + sd * Ziggurat.normal(random);
  }

  @Override
  public Double center() {
    return mean;
  }

  @Override
  public List<Landmark> landmarks() {
    return List.of(new Landmark(mean, sd));
  }

  @Override
  public Optional<Form<Double>> form() {
    return Optional.of(new NormalForm(mean, sd));
  }

  @Override
  public Optional<Univariate> minusExactly(Univariate other) {
    return other instanceof Normal normal
        ? Optional.of(new Normal(mean - normal.mean, Elementary.hypot(sd, normal.sd)))
        : super.minusExactly(other);
  }

  @Override
  public Normal widened(double factor) {
    return of(mean, sd * Math.sqrt(factor));
  }

  @Override
  public String toString() {
    return Expression.call("normal", mean, sd);
  }
}
