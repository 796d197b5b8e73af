package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleUnaryOperator;
import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.Erfcx;
import org.priorkit.core.Integral;
import org.priorkit.core.Landmark;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Transform;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.core.numeric.Rule;

/**
 * Binomial groups whose logit p is normal(mu, tau), or Poisson groups whose log rate is. Nothing is
 * conjugate, so each group's evidence is one more integral.
 */
final class LinkedPopulation extends GaussianPopulation implements Population.Positive {
  /** Tau is held within exp(±this / 2), beyond which the evidence is a pure power of it. */
  private static final double FAR = 500;

  private final boolean logit;
  private final Population.Conjugate relative;

  /** The rules of {@link #oneSided}, by the number of trials. */
  private final Map<Double, Rule> steps = new ConcurrentHashMap<>();

  /** The link, and the rough estimates, are those of the conjugate population for the same data. */
  LinkedPopulation(Population.Conjugate relative) {
    this.relative = relative;
    this.logit = relative instanceof BetaPopulation;
  }

  @Override
  public Transform link() {
    return relative.link();
  }

  @Override
  public Landmark estimate(Datum datum) {
    return relative.estimate(datum);
  }

  @Override
  public double dispersion(Sample sample) {
    return -2;
  }

  /**
   * Tau has no unit here. Further out, the exp(tau²) in a rate's moments would be lost in rounding.
   */
  @Override
  public double asymptote() {
    return 20;
  }

  /** The log likelihood at t, less its greatest value. */
  private double logLikelihood(Datum datum, double t) {
    return logit
        ? BetaPopulation.pooled(datum.first(), datum.second(), t)
        : GammaPopulation.pooled(datum.first(), datum.second(), t);
  }

  @Override
  public double logEvidence(Datum datum, double u, double v) {
    if (datum.isEmpty()) {
      return 0;
    }
    double tau = Math.exp(Math.max(-FAR, Math.min(FAR, v)) / 2);
    // Far below the first event, the evidence is 1 less the mean count, to within that squared.
    if (datum.first() == 0 && datum.second() * Math.exp(u + tau * tau) < 1e-7) {
      return -datum.second() * Math.exp(u + tau * tau / 2);
    }
    if (tau > 8 && (datum.first() == 0 || datum.second() == 0)) {
      return oneSided(datum, u, tau);
    }
    Landmark bulk = estimate(datum);
    var blur = new Blur(logit, datum, bulk, u, tau);
    double logFactor = blur.logFactor();
    if (!Double.isNaN(logFactor)) {
      // Beyond the greatest tau, the evidence goes as its inverse.
      return logLikelihood(datum, blur.mode()) + logFactor - Math.max(0, v - FAR) / 2;
    }
    double share = 1 / (1 + Math.pow(bulk.width() / tau, 2));
    // The narrower factor sets the variable, so that it is not lost to rounding.
    if (share < 0.5) {
      return integral(
              z -> logLikelihood(datum, u + tau * z) - z * z / 2,
              share * (bulk.center() - u) / tau,
              1)
          - LOG_ROOT_TWO_PI;
    }
    double guess = bulk.center() + (u - bulk.center()) / (1 + Math.pow(tau / bulk.width(), 2));
    return integral(
            t -> logLikelihood(datum, t) - Math.pow((t - u) / tau, 2) / 2, guess, bulk.width())
        - v / 2
        - LOG_ROOT_TWO_PI;
  }

  /**
   * With no events the likelihood is a step, which a wide normal would dwarf. By parts, the
   * evidence is ∫ |L′(t)| Φ((t − mu) / tau) dt, and |L′| is the likelihood of one event, scaled.
   */
  private double oneSided(Datum datum, double u, double tau) {
    if (datum.first() > 0) {
      return oneSided(new Datum(0, datum.first()), -u, tau);
    }
    double n = datum.second();
    // Unless mu is so high that Φ tilts |L′| much, a Gauss rule for |L′| serves.
    if (u + Math.log(n) < 0.3 * tau * tau) {
      Rule rule = steps.computeIfAbsent(logit ? n : 1, this::step);
      double shifted = logit ? u : u + Math.log(n);
      double[] logs = new double[rule.size()];
      Arrays.setAll(
          logs, i -> Math.log(rule.weight(i)) + logNormalTail((shifted - rule.node(i)) / tau));
      return LogSpace.sum(logs);
    }
    var one = new Datum(1, n);
    double logPeak = logit ? -(n + 1) * Elementary.log1p(1 / n) : -1;
    return logPeak
        + integral(t -> logLikelihood(one, t) + logNormalTail((u - t) / tau), -Math.log(n), 1);
  }

  private Rule step(double n) {
    var marks = List.of(new Landmark(-Math.log(n), 1));
    Integral<Double> slope =
        Quadrature.integrate(Range.REAL, t -> logLikelihood(new Datum(1, n), t), marks);
    return Quadrature.discretize(Univariate.of(slope.distribution())).gauss(14);
  }

  private static double logNormalTail(double z) {
    return z < 30
        ? Math.log(Erfc.value(z / Math.sqrt(2)) / 2)
        : Math.log(Erfcx.value(z / Math.sqrt(2)) / 2) - z * z / 2;
  }

  private static double integral(DoubleUnaryOperator logValue, double guess, double width) {
    // The likelihood falls doubly exponentially on one side, which long steps would not follow.
    var peak = new Peak(Range.REAL, logValue, new Landmark(guess, width));
    Optional<Peak.Mass> fine =
        peak.rough() > -1000 ? peak.trapezoid(0.25, 25, 0) : Optional.empty();
    return fine.isPresent() ? fine.get().log() : peak.logMassOrRough(0);
  }

  @Override
  public double logShape(Datum datum, double t, Node node) {
    return exponent(t, node) + logLikelihood(datum, t);
  }

  /**
   * t → the log of the weighted sum of a group's densities at the nodes of some cells. The prior
   * that each cell leaves for the group is taken as one nearly normal part.
   */
  DoubleUnaryOperator logMixture(Datum datum, List<List<Node>> cells) {
    DoubleUnaryOperator prior =
        LogSpace.sum(cells.stream().map(cell -> logPrior(datum, cell)).toList());
    return t -> prior.applyAsDouble(t) + logLikelihood(datum, t);
  }

  /** t → log Σ exp(scale + exponent) over nodes with one tau, matched in three moments. */
  private DoubleUnaryOperator logPrior(Datum datum, List<Node> cell) {
    double[] scales = new double[cell.size()];
    Arrays.setAll(scales, i -> Math.log(cell.get(i).weight()) + logScale(datum, cell.get(i)));
    Node first = cell.get(0);
    if (cell.size() == 1) {
      return t -> scales[0] + exponent(t, first);
    }
    double total = LogSpace.sum(scales);
    double[] locations = new double[scales.length];
    double[] weights = new double[scales.length];
    Arrays.setAll(locations, i -> cell.get(i).u());
    Arrays.setAll(weights, i -> Math.exp(scales[i] - total));
    var rule = new Rule(locations, weights);
    double mean = rule.mean();
    double sd = Elementary.hypot(rule.sd(), first.second());
    double skewness = rule.map(u -> (u - mean) * (u - mean) * (u - mean)).mean() / (sd * sd * sd);
    var part =
        new Skewed(Range.REAL, mean, sd, Math.max(-Skewed.MOST, Math.min(Skewed.MOST, skewness)));
    double level = total + Math.log(first.second()) + LOG_ROOT_TWO_PI;
    return t -> level + part.logDensity(t);
  }

  @Override
  public double logScale(Datum datum, Node node) {
    return -node.v() / 2 - LOG_ROOT_TWO_PI - logEvidence(datum, node.u(), node.v());
  }

  @Override
  public Univariate conditional(Datum datum, Node node) {
    var marks = new ArrayList<>(List.of(new Landmark(node.u(), node.second())));
    if (!datum.isEmpty()) {
      marks.add(estimate(datum));
    }
    return Law.tabulated(
        Univariate.of(
            Quadrature.integrate(Range.REAL, t -> logShape(datum, t, node), marks, 1e-9)
                .distribution()),
        link());
  }

  /** A power of p is so many more successes, and 1 / p is 1 + exp(−t). */
  @Override
  public double logMoment(Datum datum, double u, double v, int power) {
    if (!logit) {
      return logTilted(datum, u, v, power);
    }
    if (power < 0) {
      double first = logTilted(datum, u, v, -1);
      return LogSpace.softplus(
          power == -1 ? first : LogSpace.sum(Math.log(2) + first, logTilted(datum, u, v, -2)));
    }
    var more = new Datum(datum.first() + power, datum.second());
    double t = estimate(datum).center();
    double peaks = logLikelihood(datum, t) - power * LogSpace.softplus(-t) - logLikelihood(more, t);
    return logEvidence(more, u, v) - logEvidence(datum, u, v) + peaks;
  }

  /** log E[exp(k t)]. That factor moves the population's mean by k tau². */
  private double logTilted(Datum datum, double u, double v, int k) {
    double shift = k * Math.exp(v);
    return k * (u + shift / 2) + logEvidence(datum, u + shift, v) - logEvidence(datum, u, v);
  }

  /** The mean p is the evidence of one success, and the mean rate is exp(mu + tau² / 2). */
  @Override
  public double center(double u, double v) {
    return logit
        ? logEvidence(new Datum(1, 0), u, v) - logEvidence(new Datum(0, 1), u, v)
        : u + Math.exp(v) / 2;
  }

  @Override
  public Optional<Transform> costlyMean(double v) {
    Transform link = link();
    return logit
        ? Optional.of(
            new Transform(
                u ->
                    Double.isInfinite(u)
                        ? link.forward().applyAsDouble(u)
                        : Math.exp(logEvidence(new Datum(1, 0), u, v)),
                mean ->
                    mean > 0 && mean < 1
                        ? locationOf(link.inverse().applyAsDouble(mean), v)[0]
                        : link.inverse().applyAsDouble(mean),
                u -> logEvidence(new Datum(1, 1), u, v) - Math.log(4)))
        : Optional.empty();
  }

  /** Newton's method from the probit approximation. The slope is E[p (1 − p)] / (E[p] E[1 − p]). */
  @Override
  public double[] locationOf(double center, double v) {
    if (!logit) {
      return new double[] {center - Math.exp(v) / 2, 0};
    }
    double variance = Math.exp(Math.min(FAR, v));
    double size = Math.abs(center);
    double u =
        -Math.min(
            size * Math.sqrt(1 + 0.346 * variance),
            Math.min(size + variance / 2, size + Math.sqrt(2 * size * variance)));
    double logSlope = 0;
    for (int step = 0; step < 20; step++) {
      double success = logEvidence(new Datum(1, 0), u, v);
      double failure = Elementary.log1p(-Math.exp(success));
      logSlope = logEvidence(new Datum(1, 1), u, v) - Math.log(4) - success - failure;
      double miss = success - failure + size;
      u -= miss * Math.exp(-logSlope);
      if (!(Math.abs(miss) > 1e-9 * (1 + size))) {
        break;
      }
    }
    return new double[] {center < 0 ? u : -u, -logSlope};
  }

  /** A far greater mean rate comes from a wide population more readily than from a high one. */
  @Override
  public Optional<Landmark> dispersionOf(double center, double u) {
    double variance = 2 * (center - u);
    return logit || variance < 4
        ? Optional.empty()
        : Optional.of(new Landmark(Math.log(variance), 1 / Math.sqrt(variance)));
  }

  @Override
  public double logSd(double u, double v) {
    double variance = Math.exp(v);
    return u + variance + (v < -40 ? v : Math.log(-Elementary.expm1(-variance))) / 2;
  }
}
