package org.priorkit.hierarchical;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.GroupPosterior.Moments;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Outcome;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.Rule;

/**
 * A group's future data: the mixture of each node's prediction. Finitely many nodes cannot tell
 * whether a moment exists, so the moments come from those of the group's parameter θ.
 */
final class Prediction extends Law.Deferred {

  private Prediction(Univariate mixture, Supplier<Moments> moments) {
    super(() -> mixture, moments);
  }

  /**
   * The prediction, if the outcome's mean is straight in θ, or the outcome is a multiple of 1 / θ.
   *
   * @param reciprocal the moments of 1 / θ, or none if the nodes give them; null if they are
   *     unknown
   */
  static Optional<Univariate> of(
      Outcome outcome, Law belief, @Nullable Supplier<Optional<Moments>> reciprocal) {
    double[] means = new double[3];
    double[] variances = new double[3];
    for (int i = 0; i < 3; i++) {
      Univariate given = outcome.given((i + 1) / 4.0);
      means[i] = given.mean().orElse(Double.NaN);
      variances[i] = Math.pow(given.sd().orElse(Double.NaN), 2);
    }
    if (Math.abs(means[0] - 2 * means[1] + means[2]) <= 1e-12 * Math.abs(means[2])) {
      return Optional.of(
          new Prediction(
              outcome.under(belief.bulk()), () -> ofStraight(outcome, belief, means, variances)));
    }
    if (reciprocal == null || means[0] != 2 * means[1] || variances[0] != 4 * variances[1]) {
      return Optional.empty();
    }
    Univariate mixture = outcome.under(belief.bulk());
    return Optional.of(
        new Prediction(
            mixture,
            () ->
                reciprocal
                    .get()
                    .map(inverse -> ofMultiple(outcome.given(1), inverse))
                    .orElseGet(() -> Moments.of(mixture))));
  }

  /**
   * The mixture over some values of θ, if they lie so close that the outcome cannot tell them
   * apart.
   */
  static Optional<Univariate> over(Rule nodes, Outcome outcome) {
    var weights = new TreeMap<Double, Double>();
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.weight(i) > 1e-12) {
        weights.merge(nodes.node(i), nodes.weight(i), Double::sum);
      }
    }
    List<Univariate> parts = weights.keySet().stream().map(outcome::given).toList();
    double[] shares = weights.values().stream().mapToDouble(Double::doubleValue).toArray();
    double rough = 0;
    for (int i = 1; i < shares.length; i++) {
      double step =
          Math.abs(parts.get(i).mean().orElse(Double.NaN) - parts.get(i - 1).mean().orElse(0));
      if (!Double.isFinite(step)) {
        return Optional.empty();
      }
      rough += step <= parts.get(i).sd().orElse(0) / 2 ? 0 : shares[i];
    }
    if (rough > 1e-7) {
      return Optional.empty();
    }
    return Optional.of(Univariate.of(Mixture.of(shares, parts)));
  }

  /** Var = Var[mean given θ] + E[variance given θ], where that variance is at most quadratic. */
  private static Moments ofStraight(
      Outcome outcome, Law belief, double[] means, double[] variances) {
    if (belief.mean().isEmpty()) {
      return Moments.NONE;
    }
    Univariate central = outcome.given(belief.mean().orElseThrow());
    double slope = 2 * (means[2] - means[0]);
    double bend = 8 * (variances[0] - 2 * variances[1] + variances[2]);
    double between = Math.sqrt(Math.max(0, slope * slope + bend)) * belief.sd().orElse(Double.NaN);
    return moments(
        central.mean().orElseThrow(), Elementary.hypot(central.sd().orElseThrow(), between));
  }

  /** Of a product of independent numbers, Var = Var[X] E[W²] + E[X]² Var[W]. */
  private static Moments ofMultiple(Univariate factor, Moments inverse) {
    double mean = inverse.mean().orElse(Double.NaN);
    double sd = inverse.sd().orElse(Double.NaN);
    double own = factor.mean().orElseThrow();
    return moments(
        own * mean,
        Elementary.hypot(factor.sd().orElseThrow() * Elementary.hypot(mean, sd), own * sd));
  }

  private static Moments moments(double mean, double sd) {
    return new Moments(
        Double.isFinite(mean) ? OptionalDouble.of(mean) : OptionalDouble.empty(),
        Double.isFinite(sd) ? OptionalDouble.of(sd) : OptionalDouble.empty());
  }

  @Override
  public boolean isDiscrete() {
    return bulk().isDiscrete();
  }

  @Override
  public List<Landmark> landmarks() {
    return bulk().landmarks();
  }
}
