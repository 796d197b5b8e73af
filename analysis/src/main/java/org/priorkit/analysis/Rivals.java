package org.priorkit.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.priorkit.core.Range;
import org.priorkit.core.Transform;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Twins;

/**
 * Independent numbers that vie to be the best. F is a number's probability of being worse than x,
 * and H = Σ log F. Number i is the best with probability ∫ (f(i) / F(i)) exp(H).
 */
final class Rivals {
  /** Up to this many distinct numbers, summing H is quicker than any way round it. */
  static final int FEW = 6;

  /**
   * One distinct number, its copies, and the point (times the side) beyond which its F rounds to 1.
   */
  record Rival(int index, Univariate law, int copies, double reach) {}

  final Twins<Univariate> twins;

  /** 1 if the greatest is best, and −1 if the least is. */
  final int side;

  /** The scale on which the numbers are compared, unless it is their own. */
  final Optional<Scale> scale;

  /** The distinct numbers on that scale, those that reach furthest toward the best end first. */
  final List<Rival> sorted;

  /** The range that holds them all. */
  final Range range;

  /** The one with the best mean. */
  final Rival leader;

  /** Each distinct number's mean, times the side. */
  private final double[] means;

  Rivals(Twins<Univariate> twins, int side) {
    this.twins = twins;
    this.side = side;
    List<Univariate> laws = twins.kinds();
    scale = Scale.of(laws);
    means = new double[laws.size()];
    var rivals = new ArrayList<Rival>();
    for (int i = 0; i < means.length; i++) {
      means[i] = side * laws.get(i).mean().orElse(Double.NaN);
      Univariate law = scale.isPresent() ? scale.get().of(laws.get(i)) : laws.get(i);
      double reach =
          twins.size() <= FEW
              ? Double.POSITIVE_INFINITY
              : side > 0 ? law.upperQuantile(1e-20) : -law.quantile(1e-20);
      rivals.add(new Rival(i, law, twins.copies(i), reach));
    }
    rivals.sort(Comparator.comparingDouble(rival -> -rival.reach));
    sorted = List.copyOf(rivals);
    Rival best = rivals.get(0);
    double lower = Double.POSITIVE_INFINITY;
    double upper = Double.NEGATIVE_INFINITY;
    for (Rival rival : rivals) {
      best = means[rival.index] > means[best.index] ? rival : best;
      lower = Math.min(lower, rival.law.space().lower());
      upper = Math.max(upper, rival.law.space().upper());
    }
    leader = best;
    range = new Range(lower, upper);
  }

  boolean areMany() {
    return sorted.size() > FEW;
  }

  boolean haveMeans() {
    return Arrays.stream(means).allMatch(Double::isFinite);
  }

  /** From the scale to the numbers. */
  Transform back() {
    return scale.map(Scale::back).orElse(Transform.identity());
  }

  double worse(Univariate law, double x) {
    return side > 0 ? law.cdf(x) : law.probabilityAbove(x);
  }

  double better(Univariate law, double x) {
    return side > 0 ? law.probabilityAbove(x) : law.cdf(x);
  }

  /** H. */
  double logAllWorse(double x) {
    double sum = 0;
    for (int i = 0; i < sorted.size() && sorted.get(i).reach >= side * x; i++) {
      sum += sorted.get(i).copies * Math.log(worse(sorted.get(i).law, x));
    }
    return sum;
  }

  /**
   * The ranking, from each distinct number's chance and the leader's expected loss. Each other one
   * loses that plus the gap between their means.
   */
  Ranking ranking(double[] chances, double least) {
    return new Ranking(
        forEach(place -> chances[place]),
        forEach(place -> least + (means[leader.index] - means[place])));
  }

  /** A figure for each number, from its place among the distinct ones. */
  private double[] forEach(IntToDoubleFunction figure) {
    return IntStream.range(0, twins.size()).map(twins::place).mapToDouble(figure).toArray();
  }
}
