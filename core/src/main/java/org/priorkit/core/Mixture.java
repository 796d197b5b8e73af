package org.priorkit.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.LogSpace;

/**
 * A weighted sum of distributions. Its posterior is the mixture of the parts' posteriors, with each
 * weight multiplied by that part's evidence.
 *
 * @param <P> the type of the parameter
 */
public sealed class Mixture<P> implements Distribution<P> permits UnivariateMixture {
  private final List<Distribution<P>> parts;
  final double[] weights;

  /** Kept as well, so that a weight too small for a double can recover when more data come. */
  final double[] logWeights;

  Mixture(double[] weights, double[] logWeights, List<? extends Distribution<P>> parts) {
    this.weights = weights;
    this.logWeights = logWeights;
    this.parts = List.copyOf(parts);
  }

  /**
   * The mixture with these weights. Parts that are mixtures themselves are spread out in place.
   *
   * @throws RefusalException unless the weights add up to 1 within 1e-6, and the parts are of one
   *     parameter
   */
  public static <P> Mixture<P> of(double[] weights, List<? extends Distribution<P>> parts) {
    if (weights.length != parts.size()) {
      throw Require.failure("the number of weights", weights.length, "one for each part");
    }
    double total = 0;
    for (int i = 0; i < weights.length; i++) {
      total += Require.nonNegative("a mixture's weight", weights[i]);
      if (!(parts.get(0) instanceof Univariate)) {
        parts.get(0).space().admit(parts.get(i));
      }
    }
    if (!(Math.abs(total - 1) <= 1e-6 + 1e-15)) {
      throw new RefusalException(
          "The weights add up to " + Numbers.rounded(total, 10) + ", but must add up to 1.");
    }
    // Weights that were printed must read back as they are.
    double divisor = Math.abs(total - 1) < 1e-13 ? 1 : total;
    var flat = new ArrayList<Distribution<P>>();
    DoubleStream.Builder shares = DoubleStream.builder();
    for (int i = 0; i < weights.length; i++) {
      if (parts.get(i) instanceof Mixture<P> inner) {
        flat.addAll(inner.parts);
        for (double weight : inner.weights) {
          shares.add(weights[i] / divisor * weight);
        }
      } else {
        flat.add(parts.get(i));
        shares.add(weights[i] / divisor);
      }
    }
    double[] scaled = shares.build().toArray();
    return create(scaled, Arrays.stream(scaled).map(Math::log).toArray(), flat);
  }

  /** The mixture whose weights are proportional to the exponentials of these. */
  public static <P> Mixture<P> ofLogWeights(double[] logs, List<? extends Distribution<P>> parts) {
    // Large logs first lose their common level, so that the weights add up to 1 closely.
    double top = Double.NEGATIVE_INFINITY;
    for (double log : logs) {
      top = Math.max(top, log);
    }
    double[] weights = new double[logs.length];
    double total = 0;
    for (int i = 0; i < logs.length; i++) {
      weights[i] = Math.exp(logs[i] - top);
      total += weights[i];
    }
    double[] logWeights = new double[logs.length];
    double logTotal = Math.log(total);
    for (int i = 0; i < logs.length; i++) {
      weights[i] /= total;
      logWeights[i] = logs[i] - top - logTotal;
    }
    return create(weights, logWeights, parts);
  }

  @SuppressWarnings("unchecked") // P is Double exactly when the parts are univariate.
  private static <P> Mixture<P> create(
      double[] weights, double[] logWeights, List<? extends Distribution<P>> parts) {
    return parts.get(0) instanceof Univariate
        ? (Mixture<P>)
            new UnivariateMixture(weights, logWeights, (List<Univariate>) (List<?>) parts)
        : new Mixture<>(weights, logWeights, parts);
  }

  /** The weights, which add up to 1. */
  public double[] weights() {
    return weights.clone();
  }

  /** The parts, in the order of the weights. */
  public List<Distribution<P>> parts() {
    return parts;
  }

  /** The mixture, with these weights, of a number's distribution under each part. */
  public Univariate mapToUnivariate(Function<Distribution<P>, Univariate> law) {
    return new UnivariateMixture(weights, logWeights, parts.stream().map(law).toList());
  }

  @Override
  public Update<P> update(Kernel<P> likelihood, Function<Integral.Divergent<P>, String> remedy) {
    var posteriors = new ArrayList<Distribution<P>>(parts.size());
    double[] logs = new double[parts.size()];
    for (int i = 0; i < logs.length; i++) {
      Update<P> update = parts.get(i).update(likelihood.unscaled(), remedy);
      posteriors.add(update.posterior());
      logs[i] = logWeights[i] + update.logEvidence().orElseThrow();
    }
    Mixture<P> posterior = ofLogWeights(logs, posteriors);
    // Rounding moves a log evidence of 1e8 by 1e-8, and its weight by as much.
    int heaviest = posterior.heaviest();
    if (logs[heaviest] < -1e8
        && posterior.weights[heaviest] < 1
        && posterior.method() == Method.QUADRATURE) {
      throw new RefusalException(
          "No accurate answer can be had: the data lie so far outside every part of the prior that"
              + " rounding swamps their weights. Add a wider part.");
    }
    return new Update<>(posterior, () -> likelihood.logFactor() + LogSpace.sum(logs));
  }

  @Override
  public Space<P> space() {
    return parts.get(0).space();
  }

  @Override
  public double logDensity(P theta) {
    double[] terms = new double[weights.length];
    for (int i = 0; i < terms.length; i++) {
      boolean absent = logWeights[i] == Double.NEGATIVE_INFINITY;
      terms[i] = logWeights[i] + (absent ? 0 : parts.get(i).logDensity(theta));
    }
    return LogSpace.sum(terms);
  }

  @Override
  public P center() {
    return parts.get(heaviest()).center();
  }

  int heaviest() {
    int heaviest = 0;
    for (int i = 1; i < weights.length; i++) {
      heaviest = weights[i] > weights[heaviest] ? i : heaviest;
    }
    return heaviest;
  }

  @Override
  public P sample(RandomGenerator random) {
    double u = random.nextDouble();
    for (int i = 0; i < weights.length; i++) {
      u -= weights[i];
      if (u < 0) {
        return parts.get(i).sample(random);
      }
    }
    return parts.get(heaviest()).sample(random);
  }

  @Override
  public Univariate marginal(Parameter parameter) {
    return mapToUnivariate(part -> part.marginal(parameter));
  }

  @Override
  public Method method() {
    Method method = Method.CLOSED_FORM;
    for (Distribution<P> part : parts) {
      method = method.and(part.method());
    }
    return method;
  }

  @Override
  public Optional<String> expression() {
    var terms = new StringJoiner(" + ");
    for (int i = 0; i < weights.length; i++) {
      Optional<String> part = parts.get(i).expression();
      if (part.isEmpty()) {
        return part;
      }
      terms.add(Numbers.exact(weights[i]) + "*" + part.get());
    }
    return Optional.of(terms.toString());
  }

  @Override
  public String toString() {
    return expression().orElse("a mixture of " + parts.size() + " parts");
  }
}
