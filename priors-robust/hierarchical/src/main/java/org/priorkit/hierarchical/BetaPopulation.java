package org.priorkit.hierarchical;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Landmark;
import org.priorkit.core.Transform;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.Beta;

/** Binomial groups whose p is beta(alpha, beta): u = log(alpha / beta), v = −log(alpha + beta). */
final class BetaPopulation implements Population.Conjugate, Population.Positive {
  @Override
  public List<Axis> axes() {
    return Rising.AXES;
  }

  @Override
  public double p(double u, double v) {
    return -v - LogSpace.softplus(-u);
  }

  @Override
  public double q(double u, double v) {
    return -v - LogSpace.softplus(u);
  }

  @Override
  public double u(double p, double q) {
    return p - q;
  }

  @Override
  public double v(double p, double q) {
    return -LogSpace.sum(p, q);
  }

  @Override
  public Node node(double u, double v, double weight) {
    // Both shapes are held in range together, so that their ratio survives.
    double held = Math.max(-Math.log(1e15), Math.min(200, v));
    return new Node(u, v, Rising.shape(p(u, held)), Rising.shape(q(u, held)), weight);
  }

  @Override
  public Transform link() {
    return Transform.logistic();
  }

  @Override
  public double width(double u, double v) {
    return Math.sqrt(Math.exp(-p(u, v)) + Math.exp(-q(u, v)));
  }

  @Override
  public Landmark estimate(Datum datum) {
    double successes = datum.first() + 0.5;
    double failures = datum.second() + 0.5;
    return new Landmark(Math.log(successes / failures), Math.sqrt(1 / successes + 1 / failures));
  }

  @Override
  public double dispersion(Sample sample) {
    return -3;
  }

  /** B(alpha + y, beta + f) / B(alpha, beta), over the likelihood's peak. */
  @Override
  public double logEvidence(Datum datum, double u, double v) {
    double y = datum.first();
    double f = datum.second();
    double p = p(u, v);
    double q = q(u, v);
    if (y + f < 1e5 || Math.min(p, q) < -200 || -v > Math.log(1e15)) {
      return Rising.reduced(p, y)
          + Rising.reduced(q, f)
          - Rising.reduced(-v, y + f)
          + pooled(y, f, u);
    }
    // Large counts would cancel above. This is prior × likelihood / posterior at the posterior's
    // mode in t.
    Node node = node(u, v, 1);
    double t = Math.log((node.first() + y) / (node.second() + f));
    return logShape(Datum.NONE, t, node)
        + logScale(Datum.NONE, node)
        + pooled(y, f, t)
        - logScale(datum, node);
  }

  /** y log θ + f log(1 − θ) at logit θ = t, less its greatest value. */
  static double pooled(double y, double f, double t) {
    double z = t - Math.log(y / f);
    if (Math.abs(z) < 1) {
      return -y * Elementary.log1p(f / (y + f) * Elementary.expm1(-z))
          - f * Elementary.log1p(y / (y + f) * Elementary.expm1(z));
    }
    double softplus = LogSpace.softplus(-Math.abs(t));
    return (y == 0 ? 0 : y * (Elementary.log1p(f / y) - softplus - Math.max(0, -t)))
        + (f == 0 ? 0 : f * (Elementary.log1p(y / f) - softplus - Math.max(0, t)));
  }

  /** It needs only the histograms of successes, failures and trials. */
  @Override
  public Optional<Evidence> quickEvidence(Sample sample) {
    double y = sample.total().first();
    double f = sample.total().second();
    OptionalDouble noise = Rising.noise(y + f, sample);
    if (noise.isEmpty()) {
      return Optional.empty();
    }
    DoubleUnaryOperator successes = Rising.sum(sample, Datum::first, noise.getAsDouble());
    DoubleUnaryOperator failures = Rising.sum(sample, Datum::second, noise.getAsDouble());
    DoubleUnaryOperator trials =
        Rising.sum(sample, datum -> datum.first() + datum.second(), noise.getAsDouble());
    return Optional.of(
        new Evidence(
            (u, v) -> {
              double softplus = LogSpace.softplus(-Math.abs(u));
              double logMean = -softplus - Math.max(0, -u);
              double logRest = -softplus - Math.max(0, u);
              return successes.applyAsDouble(logMean - v)
                  + failures.applyAsDouble(logRest - v)
                  - trials.applyAsDouble(-v)
                  + y * logMean
                  + f * logRest;
            },
            noise.getAsDouble()));
  }

  @Override
  public Optional<DoubleBinaryOperator> overdispersedEvidence(Sample sample) {
    DoubleUnaryOperator successes = Rising.inverseBetas(sample, Datum::first);
    DoubleUnaryOperator failures = Rising.inverseBetas(sample, Datum::second);
    DoubleUnaryOperator trials =
        Rising.inverseBetas(sample, datum -> datum.first() + datum.second());
    return Optional.of(
        (u, v) ->
            successes.applyAsDouble(p(u, v))
                + failures.applyAsDouble(q(u, v))
                - trials.applyAsDouble(-v));
  }

  @Override
  public double logShape(Datum datum, double t, Node node) {
    return pooled(node.first() + datum.first(), node.second() + datum.second(), t);
  }

  @Override
  public double logScale(Datum datum, Node node) {
    double a = node.first() + datum.first();
    double b = node.second() + datum.second();
    return Rising.logPeak(a) + Rising.logPeak(b) - Rising.logPeak(a + b);
  }

  @Override
  public Univariate conditional(Datum datum, Node node) {
    return Beta.of(node.first() + datum.first(), node.second() + datum.second());
  }

  @Override
  public double logMoment(Datum datum, double u, double v, int power) {
    return Rising.logPower(p(u, v), datum.first(), power)
        - Rising.logPower(-v, datum.first() + datum.second(), power);
  }

  @Override
  public double best(Datum datum) {
    return datum.first() / (datum.first() + datum.second());
  }

  @Override
  public double mean(Datum datum, Node node) {
    return (node.first() + datum.first())
        / (node.first() + node.second() + datum.first() + datum.second());
  }

  @Override
  public double variance(Datum datum, Node node) {
    double a = node.first() + datum.first();
    double b = node.second() + datum.second();
    return a * b / ((a + b) * (a + b) * (a + b + 1));
  }

  @Override
  public double lean(Datum datum, Node node) {
    return 2
        * (1 - 2 * mean(datum, node))
        / (node.first() + node.second() + datum.first() + datum.second() + 2);
  }

  @Override
  public Univariate matching(double mean, double variance) {
    double size = mean * (1 - mean) / variance - 1;
    return Beta.of(Math.max(1e-100, mean * size), Math.max(1e-100, (1 - mean) * size));
  }

  @Override
  public double logSd(double u, double v) {
    return Math.log(variance(Datum.NONE, node(u, v, 1))) / 2;
  }

  /** (alpha + beta)^(−5/2), times alpha × beta for the change to logs. */
  @Override
  public double logDefault(double u, double v) {
    return p(u, v) + q(u, v) + 2.5 * v;
  }

  /**
   * As alpha + beta → 0 the prior grows as exp(v / 2), and each mixed group gives a factor exp(−v).
   */
  @Override
  public Optional<String> lack(Sample sample) {
    return sample.count(datum -> datum.first() > 0 && datum.second() > 0) > 0
        ? Optional.empty()
        : Optional.of(
            "a group with both successes and failures, or a proper hyperprior such as hierarchical(alpha=gamma(1, 0.1), beta=gamma(1, 0.1))");
  }
}
