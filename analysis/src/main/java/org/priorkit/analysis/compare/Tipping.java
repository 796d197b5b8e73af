package org.priorkit.analysis.compare;

import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Roots;

/** How a decision's probability changes with the weight of the robust prior's vague part. */
public final class Tipping {
  private static final int STEPS = 20;

  private final DoubleUnaryOperator probability;
  private final OptionalDouble weight;

  /**
   * With one group the probability is monotone in the weight. With more it need not be, so it is
   * scanned.
   */
  Tipping(DoubleUnaryOperator probability, Decision decision, boolean monotone) {
    this.probability = probability;
    DoubleUnaryOperator miss =
        at -> {
          double chance = probability.applyAsDouble(at);
          double gap = chance - decision.threshold();
          return decision.fires(chance) ? gap : Math.min(0, gap);
        };
    int steps = monotone ? 1 : STEPS;
    double before = miss.applyAsDouble(0);
    OptionalDouble found = OptionalDouble.empty();
    for (int i = 1; i <= steps && found.isEmpty(); i++) {
      double after = miss.applyAsDouble((double) i / steps);
      if ((after > 0) != (before > 0)) {
        found =
            OptionalDouble.of(
                Roots.between(miss, (i - 1.0) / steps, before, (double) i / steps, after, 1e-11));
      }
      before = after;
    }
    this.weight = found;
  }

  /**
   * The least weight at which the decision differs from that at weight 0; empty if it never does.
   */
  public OptionalDouble weight() {
    return weight;
  }

  /** The event's posterior probability when the vague part has this weight. */
  public double probabilityAt(double weight) {
    return probability.applyAsDouble(Require.probability("weight", weight));
  }
}
