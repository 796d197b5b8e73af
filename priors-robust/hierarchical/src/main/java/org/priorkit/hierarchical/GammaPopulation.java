package org.priorkit.hierarchical;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Transform;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.Gamma;
import org.priorkit.univariate.special.Saddlepoint;

/**
 * Poisson or exponential groups whose rate is gamma(alpha, beta): u = log(alpha / beta), v = −log
 * alpha.
 */
final class GammaPopulation implements Population.Conjugate, Population.Positive {
  private static final double LEAST_RATE = 1e-300;

  @Override
  public List<Axis> axes() {
    return Rising.AXES;
  }

  @Override
  public boolean setsDispersion(int axis) {
    return axis == 0;
  }

  @Override
  public double p(double u, double v) {
    return -v;
  }

  @Override
  public double q(double u, double v) {
    return -v - u;
  }

  @Override
  public double u(double p, double q) {
    return p - q;
  }

  @Override
  public double v(double p, double q) {
    return -p;
  }

  @Override
  public Node node(double u, double v, double weight) {
    double alpha = Rising.shape(-v);
    // A shape that is held down keeps the population's mean, and one that is held up keeps beta.
    double beta = alpha > 1e-90 ? alpha * Math.exp(-u) : Math.exp(q(u, v));
    return new Node(u, v, alpha, Math.max(LEAST_RATE, Math.min(1e300, beta)), weight);
  }

  @Override
  public Transform link() {
    return Transform.exp();
  }

  @Override
  public double width(double u, double v) {
    return Math.exp(v / 2);
  }

  @Override
  public Landmark estimate(Datum datum) {
    double events = datum.first() + 0.5;
    return new Landmark(Math.log(events / datum.second()), 1 / Math.sqrt(events));
  }

  @Override
  public double dispersion(Sample sample) {
    return -1;
  }

  /** Γ(alpha + y) beta^alpha / (Γ(alpha) (beta + e)^(alpha + y)), over the likelihood's peak. */
  @Override
  public double logEvidence(Datum datum, double u, double v) {
    double y = datum.first();
    double logExposure = Math.log(datum.second());
    double q = q(u, v);
    if (y >= 1e5 && -v > Math.log(1e15) && logExposure < q) {
      // Near complete pooling, this is the pooled likelihood and terms of the order of y² / alpha.
      double alpha = Math.exp(Math.min(600, -v));
      double expected = datum.second() * Math.exp(u);
      return pooled(y, datum.second(), u)
          + Rising.reduced(-v, y)
          + Saddlepoint.deviance(alpha, alpha + expected)
          - y * Elementary.log1p(expected / alpha);
    }
    if (y < 1e5 || v > 200 || -v > Math.log(1e15)) {
      double peak = y == 0 ? 0 : y * (Math.log(y) - logExposure - 1);
      return Rising.reduced(-v, y)
          + y * logRatio(u, v, logExposure)
          - Math.exp(-v + logSoftplus(logExposure - q))
          - peak;
    }
    // Large counts would cancel above. This is prior × likelihood / posterior at the posterior's
    // mode in t. Where beta is too small for a double, it counts only as the factor beta^alpha.
    double beyond = Math.min(0, q + 600);
    Node node = node(beyond < 0 ? u(-v, -600) : u, v, 1);
    double t = Math.log(mean(datum, node));
    return logShape(Datum.NONE, t, node)
        + logScale(Datum.NONE, node)
        + pooled(y, datum.second(), t)
        - logScale(datum, node)
        + node.first() * beyond;
  }

  /** log(alpha / (beta + exposure)). */
  private double logRatio(double u, double v, double logExposure) {
    double gap = logExposure - q(u, v);
    return (gap < 0 ? u : -v - logExposure) - LogSpace.softplus(-Math.abs(gap));
  }

  private static double logSoftplus(double x) {
    return x < -40 ? x : Math.log(LogSpace.softplus(x));
  }

  /** y log θ − exposure × θ at log θ = t, less its greatest value. */
  static double pooled(double y, double exposure, double t) {
    if (y == 0) {
      return exposure == 0 ? 0 : -exposure * Math.exp(t);
    }
    double z = t - (Math.log(y) - Math.log(exposure));
    return y * (z - Elementary.expm1(z));
  }

  /** Each sum over the groups is a function of alpha alone, or of beta alone. */
  @Override
  public Optional<Evidence> quickEvidence(Sample sample) {
    double events = sample.total().first();
    OptionalDouble bound = Rising.noise(events, sample);
    if (bound.isEmpty() || sample.data().isEmpty()) {
      return Optional.empty();
    }
    double noise = 4 * bound.getAsDouble();
    double typical = Math.log(sample.total().second() / sample.groups());

    var weighted = new Histogram(sample, Datum::second, Datum::first);
    DoubleUnaryOperator counts = Rising.sum(sample, Datum::first, noise);
    // The spread is Σ y log((beta + e) / (beta + the typical e)).
    DoubleUnaryOperator logDecay = logDecay(sample, typical);
    DoubleUnaryOperator spread =
        Rising.interpolated(
            q -> weighted.sum(e -> LogSpace.sum(q, Math.log(e)) - LogSpace.sum(q, typical)),
            typical,
            noise);
    return Optional.of(
        new Evidence(
            (u, v) ->
                counts.applyAsDouble(-v)
                    + events * (logRatio(u, v, typical) + typical)
                    - Math.exp(logDecay.applyAsDouble(q(u, v)) - v)
                    - spread.applyAsDouble(
                        Math.max(typical - 100, Math.min(typical + 100, q(u, v)))),
            noise));
  }

  /** log Σ log(1 + e / beta), as a function of log beta. */
  private static DoubleUnaryOperator logDecay(Sample sample, double typical) {
    var exposures = new Histogram(sample, Datum::second, datum -> 1);
    return Rising.interpolated(
        q ->
            q > typical + 500
                ? Math.log(exposures.sum(e -> e)) - q
                : Math.log(exposures.sum(e -> LogSpace.softplus(Math.log(e) - q))),
        typical,
        1e-13);
  }

  /** The last term is Σ y log(1 + beta / e). */
  @Override
  public Optional<DoubleBinaryOperator> overdispersedEvidence(Sample sample) {
    double typical = Math.log(sample.total().second() / sample.groups());
    var weighted = new Histogram(sample, Datum::second, Datum::first);
    DoubleUnaryOperator counts = Rising.inverseBetas(sample, Datum::first);
    DoubleUnaryOperator logDecay = logDecay(sample, typical);
    DoubleUnaryOperator shrinkage =
        Rising.interpolated(
            q -> weighted.sum(e -> LogSpace.softplus(q - Math.log(e))), typical, 1e-9);
    return Optional.of(
        (u, v) ->
            counts.applyAsDouble(-v)
                - Math.exp(logDecay.applyAsDouble(q(u, v)) - v)
                - shrinkage.applyAsDouble(q(u, v)));
  }

  @Override
  public double logShape(Datum datum, double t, Node node) {
    if (datum.isEmpty()) {
      // Beta may lie beyond the doubles, but u does not.
      return node.first() * (t - node.u() - Elementary.expm1(t - node.u()));
    }
    return pooled(node.first() + datum.first(), node.second() + datum.second(), t);
  }

  @Override
  public double logScale(Datum datum, Node node) {
    return Rising.logPeak(node.first() + datum.first());
  }

  @Override
  public Univariate conditional(Datum datum, Node node) {
    Gamma gamma = Gamma.ofShapeRate(node.first() + datum.first(), node.second() + datum.second());
    if (!datum.isEmpty() || node.second() > LEAST_RATE) {
      return gamma;
    }
    // Beta is too small for a double. P(rate < x) goes as beta^alpha, and the rest lies beyond the
    // doubles.
    double kept =
        Math.min(1, Math.exp(node.first() * (q(node.u(), node.v()) - Math.log(LEAST_RATE))));
    return Univariate.of(
        Mixture.of(
            new double[] {kept, 1 - kept}, List.of(gamma, Gamma.ofShapeRate(1e15, LEAST_RATE))));
  }

  @Override
  public double logMoment(Datum datum, double u, double v, int power) {
    return Rising.logPower(p(u, v), datum.first(), power)
        - power * LogSpace.sum(q(u, v), Math.log(datum.second()));
  }

  @Override
  public double best(Datum datum) {
    return datum.first() / datum.second();
  }

  @Override
  public double mean(Datum datum, Node node) {
    return (node.first() + datum.first()) / (node.second() + datum.second());
  }

  @Override
  public double variance(Datum datum, Node node) {
    return mean(datum, node) / (node.second() + datum.second());
  }

  @Override
  public double lean(Datum datum, Node node) {
    return 2 / (node.second() + datum.second());
  }

  @Override
  public Univariate matching(double mean, double variance) {
    return Gamma.ofShapeRate(Math.max(1e-100, mean / variance * mean), mean / variance);
  }

  @Override
  public double logSd(double u, double v) {
    return u + v / 2;
  }

  /**
   * For J groups the likelihood goes as beta^(J alpha) as beta → 0, so the population mean has a
   * tail with the power −J alpha − b − 1, where beta's prior goes as beta^(b − 1). The least alpha
   * decides. If that is 0, the likelihood vanishes there fast enough for the boundary case to
   * converge.
   */
  @Override
  public boolean mayHaveMoment(int order, Sample sample, Hyperprior prior) {
    double least = Math.exp(prior.first().lower());
    double power = sample.groups() * least + prior.secondPowerAtZero();
    return power > order + (least == 0 ? -1e-9 : 1e-9);
  }

  /**
   * A slice's log, continued exactly where a tilt cancels beta's prior. What is left there is J
   * groups' beta^(J alpha), a plateau so long that the two terms' rounding would swamp it.
   */
  static DoubleUnaryOperator withPlateau(
      DoubleUnaryOperator logValue, DoubleBinaryOperator logLikelihood, double v) {
    double groups =
        Math.rint(logLikelihood.applyAsDouble(400, 0) - logLikelihood.applyAsDouble(401, 0));
    double fall = groups * Math.exp(-v);
    double edge = 300 - v;
    double height = logValue.applyAsDouble(edge);
    return Math.abs(height - logValue.applyAsDouble(edge + 1) - fall) < 1e-9
        ? u -> u < edge ? logValue.applyAsDouble(u) : height - fall * (u - edge)
        : logValue;
  }

  /** Flat in u and in alpha^(−1/2). */
  @Override
  public double logDefault(double u, double v) {
    return v / 2;
  }

  /**
   * As alpha → 0, each group with events gives a factor alpha, u gives 1 / alpha, and the prior
   * alpha^(−1/2).
   */
  @Override
  public Optional<String> lack(Sample sample) {
    return sample.count(datum -> datum.first() > 0) >= 2
        ? Optional.empty()
        : Optional.of(
            "events in at least two groups, or a proper hyperprior such as hierarchical(alpha=gamma(1, 1), beta=gamma(1, RATE)), where 1/RATE is a typical exposure");
  }
}
