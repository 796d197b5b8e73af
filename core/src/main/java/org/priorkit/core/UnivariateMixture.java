package org.priorkit.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;

/** A mixture of distributions of one number. */
final class UnivariateMixture extends Mixture<Double> implements Univariate {
  /** Each landmark costs a search over all the parts, so beyond these, near twins are left out. */
  private static final int FEW_LANDMARKS = 16;

  private final List<Univariate> parts;
  private final Range range;

  UnivariateMixture(double[] weights, double[] logWeights, List<Univariate> parts) {
    super(weights, logWeights, parts);
    this.parts = List.copyOf(parts);
    double lower = Double.POSITIVE_INFINITY;
    double upper = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < weights.length; i++) {
      if (isPresent(i)) {
        lower = Math.min(lower, parts.get(i).space().lower());
        upper = Math.max(upper, parts.get(i).space().upper());
      }
    }
    this.range = new Range(lower, upper);
  }

  /** A part whose weight underflows still takes away a moment that it lacks. */
  private boolean isPresent(int part) {
    return logWeights[part] > Double.NEGATIVE_INFINITY;
  }

  private Univariate map(UnaryOperator<Univariate> change) {
    return mapToUnivariate(part -> change.apply(Univariate.of(part)));
  }

  private double average(ToDoubleFunction<Univariate> figure) {
    double sum = 0;
    for (int i = 0; i < weights.length; i++) {
      sum += weights[i] > 0 ? weights[i] * figure.applyAsDouble(parts.get(i)) : 0;
    }
    return sum;
  }

  private boolean allHave(Function<Univariate, OptionalDouble> moment) {
    for (int i = 0; i < weights.length; i++) {
      if (isPresent(i) && moment.apply(parts.get(i)).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  @Override
  public Range space() {
    return range;
  }

  @Override
  public double logDensity(double x) {
    double sum = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < weights.length; i++) {
      sum = isPresent(i) ? LogSpace.sum(sum, logWeights[i] + parts.get(i).logDensity(x)) : sum;
    }
    return sum;
  }

  @Override
  public double density(double x) {
    return average(part -> part.density(x));
  }

  @Override
  public double cdf(double x) {
    return tail(x, false);
  }

  @Override
  public double probabilityAbove(double x) {
    return tail(x, true);
  }

  private double tail(double x, boolean above) {
    double sum = 0;
    for (int i = 0; i < weights.length; i++) {
      if (weights[i] > 0) {
        sum += weights[i] * (above ? parts.get(i).probabilityAbove(x) : parts.get(i).cdf(x));
      }
    }
    return Math.min(1, sum);
  }

  @Override
  public OptionalDouble mean() {
    return allHave(Univariate::mean)
        ? OptionalDouble.of(average(part -> part.mean().orElseThrow()))
        : OptionalDouble.empty();
  }

  /** The variance is the mean of the parts' variances plus the variance of their means. */
  @Override
  public OptionalDouble sd() {
    if (!allHave(Univariate::sd)) {
      return OptionalDouble.empty();
    }
    double pivot = parts.get(heaviest()).mean().orElseThrow();
    double shift = average(part -> part.mean().orElseThrow() - pivot);
    double sd = 0;
    for (int i = 0; i < weights.length; i++) {
      if (weights[i] > 0) {
        Univariate part = parts.get(i);
        double spread =
            Elementary.hypot(part.sd().orElseThrow(), part.mean().orElseThrow() - pivot - shift);
        sd = Elementary.hypot(sd, Math.sqrt(weights[i]) * spread);
      }
    }
    return OptionalDouble.of(sd);
  }

  @Override
  public List<Landmark> landmarks() {
    var landmarks = new ArrayList<Landmark>();
    for (int i = 0; i < weights.length; i++) {
      for (Landmark mark : isPresent(i) ? parts.get(i).landmarks() : List.<Landmark>of()) {
        if (landmarks.size() < FEW_LANDMARKS || !isCovered(mark, landmarks)) {
          landmarks.add(mark);
        }
      }
    }
    return landmarks;
  }

  /** Whether a search that starts at one of the others would see this feature too. */
  private static boolean isCovered(Landmark mark, List<Landmark> others) {
    for (Landmark other : others) {
      if (Math.abs(other.center() - mark.center()) < Math.min(mark.width(), other.width())
          && other.width() < 2 * mark.width()
          && mark.width() < 2 * other.width()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean isDiscrete() {
    return parts.get(0).isDiscrete();
  }

  @Override
  public double draw(RandomGenerator random) {
    return sample(random);
  }

  @Override
  public OptionalInt draws() {
    return parts.stream().flatMapToInt(part -> part.draws().stream()).min();
  }

  @Override
  public double momentError(int order) {
    return average(part -> part.momentError(order));
  }

  @Override
  public Optional<Univariate> minusExactly(Univariate other) {
    return exactly(part -> part.minusExactly(other));
  }

  @Override
  public Optional<Univariate> complement() {
    return exactly(Univariate::complement);
  }

  @Override
  public Optional<Univariate> predictive(Outcome outcome) {
    return Optional.of(map(outcome::under));
  }

  /** The mixture of a closed form for each part, if each has one. */
  Optional<Univariate> exactly(Function<Univariate, Optional<Univariate>> form) {
    var forms = new ArrayList<Univariate>();
    for (int i = 0; i < weights.length && forms.size() == i; i++) {
      form.apply(parts.get(i)).ifPresent(forms::add);
    }
    return forms.size() == weights.length
        ? Optional.of(new UnivariateMixture(weights, logWeights, forms))
        : Optional.empty();
  }

  @Override
  public Univariate interpolated() {
    return parts.stream().allMatch(part -> part.interpolated() == part)
        ? this
        : map(Univariate::interpolated);
  }

  @Override
  public Univariate squareRoot() {
    return map(Univariate::squareRoot);
  }

  @Override
  public double quantile(double p) {
    return quantile(Require.probability("p", p), false);
  }

  @Override
  public double upperQuantile(double q) {
    return quantile(Require.probability("q", q), true);
  }

  private double quantile(double level, boolean upper) {
    if (isDiscrete() || level == 0 || level == 1) {
      return Quantiles.of(this, level, upper);
    }
    Univariate main = parts.get(heaviest());
    double start = upper ? main.upperQuantile(level) : main.quantile(level);
    return Quantiles.newton(range, start, x -> balance(x, level, upper));
  }

  /**
   * Writes F(x) − p as a difference of two sums of small tails: Σ w F over the parts that lie above
   * x, less Σ w (1 − F) over those below, plus a constant. So a quantile in the gap between two
   * distant parts is as accurate as any other.
   */
  private Quantiles.Balance balance(double x, double level, boolean upper) {
    double rising = 0;
    double falling = 0;
    double risingSlope = 0;
    double fallingSlope = 0;
    double above = 0;
    double below = 0;
    for (int i = 0; i < weights.length; i++) {
      if (weights[i] > 0) {
        Univariate part = parts.get(i);
        boolean isBelow = x > part.center();
        double tail = isBelow ? part.probabilityAbove(x) : part.cdf(x);
        if (tail > 0.99) {
          isBelow = !isBelow;
          tail = isBelow ? part.probabilityAbove(x) : part.cdf(x);
        }
        double slope = weights[i] * part.density(x);
        if (isBelow) {
          below += weights[i];
          falling += weights[i] * tail;
          fallingSlope += slope;
        } else {
          above += weights[i];
          rising += weights[i] * tail;
          risingSlope += slope;
        }
      }
    }
    double constant = upper ? level - above : below - level;
    rising += Math.max(constant, 0);
    falling += Math.max(-constant, 0);
    return new Quantiles.Balance(
        Math.log(rising / falling), risingSlope / rising + fallingSlope / falling);
  }
}
