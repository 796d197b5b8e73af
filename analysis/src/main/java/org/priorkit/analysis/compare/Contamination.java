package org.priorkit.analysis.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Distribution;
import org.priorkit.core.Interval;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.Update;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.core.numeric.Roots;

/**
 * The posteriors under all priors (1 − ε) π + ε q, where q is any distribution at all. A point mass
 * at θ takes the posterior weight r / (1 + r), where r = ε L(θ) / ((1 − ε) evidence), and point
 * masses attain every extreme.
 */
public final class Contamination {
  /** The share of the prior that is in doubt, unless another is given. */
  public static final double DEFAULT_EPSILON = 0.1;

  private final double epsilon;
  private final Range range;
  private final Univariate posterior;
  private final Kernel<Double> likelihood;
  private final double logOdds;

  private Contamination(
      double epsilon, Range range, Kernel<Double> likelihood, Update<Double> update) {
    this.epsilon = epsilon;
    this.range = range;
    this.likelihood = likelihood;
    this.posterior = Univariate.of(update.posterior());
    this.logOdds = Math.log(epsilon / (1 - epsilon)) - update.logEvidence().orElseThrow();
  }

  /** The class of priors about a proper prior for one parameter. */
  public static <S extends Statistic<S>> Contamination of(
      Likelihood<S, Double> likelihood, Distribution<Double> prior, S data, double epsilon) {
    Kernel<Double> kernel = likelihood.kernel(data).unscaled();
    return new Contamination(
        Require.fraction("epsilon", epsilon),
        Range.of(likelihood.space()),
        kernel,
        likelihood.space().admit(prior).update(kernel));
  }

  /** The share of the prior that is in doubt. */
  public double epsilon() {
    return epsilon;
  }

  /**
   * The least and greatest posterior mean, which may be infinite; empty if there is no mean under
   * π.
   */
  public Optional<Interval> mean() {
    if (posterior.mean().isEmpty()) {
      return Optional.empty();
    }
    double mean = posterior.mean().getAsDouble();
    DoubleUnaryOperator logShift =
        theta ->
            Math.log(Math.abs(theta - mean))
                - LogSpace.softplus(-logOdds - likelihood.logValue(theta));
    return Optional.of(
        new Interval(
            mean - Math.exp(supremum(logShift, range.lower(), mean)),
            mean + Math.exp(supremum(logShift, mean, range.upper()))));
  }

  /**
   * The least and greatest posterior probability that the parameter is above a bound, or else below
   * it.
   */
  public Interval probability(boolean above, double bound) {
    double split = Math.max(range.lower(), Math.min(range.upper(), bound));
    double low = logOdds + supremum(likelihood::logValue, range.lower(), split);
    double high = logOdds + supremum(likelihood::logValue, split, range.upper());
    double p = above ? posterior.probabilityAbove(bound) : posterior.cdf(bound);
    double toward = Math.exp(-LogSpace.softplus(-(above ? high : low)));
    return new Interval(p * Math.exp(-LogSpace.softplus(above ? low : high)), p + (1 - p) * toward);
  }

  /** The greatest value of a function that is one-peaked between landmarks, or rises to an end. */
  private double supremum(DoubleUnaryOperator f, double from, double to) {
    if (!(from < to)) {
      return Double.NEGATIVE_INFINITY;
    }
    var points = new TreeSet<>(List.of(Math.max(from, -1e140), Math.min(to, 1e140)));
    var marks = new ArrayList<>(likelihood.landmarks());
    marks.add(posterior.landmarks().get(0));
    for (Landmark mark : marks) {
      points.add(mark.center());
      // Under a prior that the data contradict, a point millions of widths away still beats it.
      for (double step = 0.5; step < 1e18; step *= step < 16 ? 2 : 8) {
        points.addAll(
            List.of(
                mark.center() - step * mark.width(),
                mark.center() + step * mark.width(),
                mark.center() / (1 + step)));
      }
    }
    double[] x =
        points.stream()
            .mapToDouble(Double::doubleValue)
            .filter(at -> at >= from && at <= to)
            .toArray();
    int best = 0;
    double highest = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < x.length; i++) {
      double value = f.applyAsDouble(x[i]);
      if (value > highest) {
        highest = value;
        best = i;
      }
    }
    if (Math.abs(x[best]) == 1e140 && highest > f.applyAsDouble(x[best] / 1e40) + 1e-6) {
      return Double.POSITIVE_INFINITY;
    }
    return Math.max(
        highest,
        f.applyAsDouble(
            Roots.peak(f, x[Math.max(0, best - 1)], x[best], x[Math.min(x.length - 1, best + 1)])));
  }
}
