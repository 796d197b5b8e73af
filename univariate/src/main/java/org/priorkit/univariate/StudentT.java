package org.priorkit.univariate;

import java.util.List;
import java.util.OptionalDouble;
import java.util.random.RandomGenerator;
import org.priorkit.core.Family;
import org.priorkit.core.Interval;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.check.Require;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.univariate.special.GammaSampler;
import org.priorkit.univariate.special.IncompleteBeta;
import org.priorkit.univariate.special.Stirling;
import org.priorkit.univariate.special.Ziggurat;

/**
 * Student's t distribution, with density proportional to (1 + z² / df)^(−(df + 1) / 2), where z =
 * (x − location) / scale. With df = 1 it is the Cauchy distribution.
 */
public final class StudentT extends Family {
  /** Beyond this z / √df, its square may overflow, and the tail is a pure power. */
  private static final double FAR = 1e100;

  private final double df;
  private final double location;
  private final double scale;
  private final double logPeak;

  /** The law of df / (df + z²). */
  private final IncompleteBeta share;

  private StudentT(double df, double location, double scale) {
    this.df = df;
    this.location = location;
    this.scale = scale;
    this.logPeak = Stirling.logRising(df / 2, 0.5) - 0.5 * Math.log(Math.PI * df) - Math.log(scale);
    this.share = IncompleteBeta.of(df / 2, 0.5);
  }

  /** The t with these degrees of freedom, location and scale. */
  public static StudentT of(double df, double location, double scale) {
    Require.shape("df / 2", Require.positive("df", df) / 2);
    return new StudentT(df, Require.real("location", location), Require.positive("scale", scale));
  }

  @Override
  public Range space() {
    return Range.REAL;
  }

  @Override
  public double logDensity(double x) {
    double u = Math.abs(x - location) / scale / Math.sqrt(df);
    return logPeak - (df + 1) * (u > FAR ? Math.log(u) : 0.5 * Elementary.log1p(u * u));
  }

  @Override
  public double cdf(double x) {
    return beyond(location - x);
  }

  @Override
  public double probabilityAbove(double x) {
    return beyond(x - location);
  }

  private double beyond(double distance) {
    double u = Math.abs(distance) / scale / Math.sqrt(df);
    double tail =
        u > FAR
            ? Math.exp(logFarFactor() - df * Math.log(u))
            : share.lower(1 / (1 + u * u), u * u / (1 + u * u)) / 2;
    return distance > 0 ? tail : 1 - tail;
  }

  private double logFarFactor() {
    return logPeak + Math.log(scale) - 0.5 * Math.log(df);
  }

  @Override
  public double quantile(double p) {
    return location - distance(Require.probability("p", p));
  }

  @Override
  public double upperQuantile(double q) {
    return location + distance(Require.probability("q", q));
  }

  private double distance(double tail) {
    if (tail >= 0.5) {
      return tail == 0.5 ? 0 : -distance(1 - tail);
    }
    double inner = share.lowerQuantile(2 * tail);
    double outer = inner < 0.9 ? 1 - inner : IncompleteBeta.of(0.5, df / 2).upperQuantile(2 * tail);
    double u =
        inner < 1 / (FAR * FAR)
            ? Math.exp((logFarFactor() - Math.log(tail)) / df)
            : Math.sqrt(outer / inner);
    return u * Math.sqrt(df) * scale;
  }

  @Override
  public List<Interval> highestDensity(double level) {
    return List.of(interval(level));
  }

  @Override
  public OptionalDouble mean() {
    return df > 1 ? OptionalDouble.of(location) : OptionalDouble.empty();
  }

  @Override
  public OptionalDouble sd() {
    return df > 2 ? OptionalDouble.of(scale * Math.sqrt(df / (df - 2))) : OptionalDouble.empty();
  }

  @Override
  public double draw(RandomGenerator random) {
    return location
        + scale
            * Ziggurat.normal(random)
            * Math.sqrt(df / 2 / new GammaSampler(df / 2).draw(random));
  }

  @Override
  public List<Landmark> landmarks() {
    return List.of(new Landmark(location, scale * Math.min(1, Math.sqrt(df))));
  }

  @Override
  public String toString() {
    return df == 1
        ? Expression.call("cauchy", location, scale)
        : Expression.call("student_t", df, location, scale);
  }
}
