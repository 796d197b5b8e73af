package org.priorkit.core;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.numeric.Elementary;

/**
 * A predictive distribution: an outcome's distribution, averaged over a belief about the parameter.
 * Each figure is one quadrature, unless a subclass has a formula for it.
 */
public class Compound implements Univariate {
  private final Outcome outcome;
  private final Univariate belief;
  private final Univariate typical;
  private final List<Landmark> modes;

  /** The distribution ∫ p(outcome | θ) belief(θ) dθ. */
  protected Compound(Outcome outcome, Univariate belief) {
    this.outcome = outcome;
    this.belief = belief;
    this.typical = outcome.given(belief.center());
    this.modes = belief.landmarks();
  }

  static Univariate of(Outcome outcome, Univariate belief) {
    return new Compound(outcome, belief);
  }

  /** The mean over the belief of a positive figure that changes fastest at these landmarks. */
  private double average(ToDoubleFunction<Univariate> figure, List<Landmark> changes) {
    var marks = new ArrayList<>(modes);
    marks.addAll(changes);
    return Quadrature.mass(
        belief.space(),
        theta -> belief.logDensity(theta) + Math.log(figure.applyAsDouble(outcome.given(theta))),
        marks);
  }

  private double tail(double y, ToDoubleFunction<Univariate> figure) {
    boolean inside =
        y >= space().lower() && y < space().upper() && (isDiscrete() || y > space().lower());
    return inside
        ? Math.min(1, average(figure, outcome.kernel(isDiscrete() ? Math.floor(y) : y).landmarks()))
        : figure.applyAsDouble(typical);
  }

  @Override
  public Range space() {
    return typical.space();
  }

  @Override
  public boolean isDiscrete() {
    return typical.isDiscrete();
  }

  /**
   * The predictive density of an outcome is the evidence that it would give. One too small to work
   * out counts as 0 if it is shown to be below exp(−1e7).
   */
  @Override
  public double logDensity(double y) {
    if (!(space().includes(y) && Double.isFinite(y) && (!isDiscrete() || y == Math.rint(y)))) {
      return Double.NEGATIVE_INFINITY;
    }
    Kernel<Double> likelihood = outcome.kernel(y);
    try {
      return belief.update(likelihood).logEvidence().orElseThrow();
    } catch (RefusalException refusal) {
      // The mass alone asks less of the belief's far tails than a whole posterior does.
      Kernel<Double> product = belief.kernel().times(likelihood);
      OptionalDouble log =
          Quadrature.logMass(belief.space(), product::logValue, product.landmarks());
      if (log.isPresent()) {
        return log.getAsDouble();
      }
      if (Quadrature.logCeiling(belief.space(), product::logValue, product.landmarks()) < -1e7) {
        return Double.NEGATIVE_INFINITY;
      }
      throw refusal;
    }
  }

  @Override
  public double cdf(double y) {
    return tail(y, given -> given.cdf(y));
  }

  @Override
  public double probabilityAbove(double y) {
    return tail(y, given -> given.probabilityAbove(y));
  }

  private static double size(Univariate given, double about) {
    return Elementary.hypot(given.mean().orElseThrow() - about, given.sd().orElseThrow());
  }

  @Override
  public OptionalDouble mean() {
    double mean;
    if (space().lower() >= 0) {
      mean = average(given -> given.mean().orElseThrow(), List.of());
    } else {
      // Quadrature takes positive functions, so a signed one rides on top of its own size.
      double about = typical.mean().orElseThrow();
      double base = average(given -> size(given, about), List.of());
      double raised =
          average(
              given -> size(given, about) + (given.mean().orElseThrow() - about) / 2, List.of());
      mean = about + 2 * (raised - base);
    }
    return Double.isFinite(mean) ? OptionalDouble.of(mean) : OptionalDouble.empty();
  }

  @Override
  public OptionalDouble sd() {
    OptionalDouble mean = mean();
    if (mean.isEmpty()) {
      return mean;
    }
    double unit = size(typical, mean.getAsDouble());
    double variance =
        average(given -> Math.pow(size(given, mean.getAsDouble()) / unit, 2), List.of());
    return Double.isFinite(variance)
        ? OptionalDouble.of(unit * Math.sqrt(variance))
        : OptionalDouble.empty();
  }

  @Override
  public List<Landmark> landmarks() {
    var marks = new ArrayList<Landmark>();
    for (Landmark mode : modes) {
      double step = Math.min(mode.width(), (belief.space().upper() - mode.center()) / 2);
      Univariate here = outcome.given(mode.center());
      double center = here.mean().orElseThrow();
      marks.add(new Landmark(center, size(outcome.given(mode.center() + step), center)));
    }
    return marks;
  }

  @Override
  public double draw(RandomGenerator random) {
    return outcome.given(belief.draw(random)).draw(random);
  }

  @Override
  public Method method() {
    return Method.QUADRATURE;
  }
}
