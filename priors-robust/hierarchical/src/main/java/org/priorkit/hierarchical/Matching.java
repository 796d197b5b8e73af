package org.priorkit.hierarchical;

import java.util.List;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;

/**
 * One distribution that stands for a group's mixture over several nodes, by sharing its moments.
 */
final class Matching {
  /**
   * Once the nodes' means make up this share of the variance, the family's own skewness is too far
   * off.
   */
  private static final double SCATTERED = 0.002;

  private final Population.Conjugate family;
  private final double mean;
  private final double variance;

  /** The variance of the nodes' means. */
  private final double scatter;

  /** The mean square of the nodes' variances' relative gaps from the whole variance. */
  private final double unevenness;

  Matching(Population.Conjugate family, Datum datum, List<Node> nodes) {
    this.family = family;
    Node heaviest = nodes.get(0);
    for (int i = 1; i < nodes.size(); i++) {
      heaviest = nodes.get(i).weight() > heaviest.weight() ? nodes.get(i) : heaviest;
    }
    double pivot = family.mean(datum, heaviest);
    double unit = 1 / family.variance(datum, heaviest);
    double total = 0;
    double shift = 0;
    double squares = 0;
    double within = 0;
    double uneven = 0;
    for (int i = 0; i < nodes.size(); i++) {
      Node node = nodes.get(i);
      double gap = family.mean(datum, node) - pivot;
      double own = family.variance(datum, node);
      total += node.weight();
      shift += node.weight() * gap;
      squares += node.weight() * gap * gap;
      within += node.weight() * own;
      uneven += node.weight() * (own * unit - 1) * (own * unit - 1);
    }
    mean = pivot + shift / total;
    scatter = squares / total - (shift / total) * (shift / total);
    variance = within / total + scatter;
    double ratio = variance * unit;
    unevenness =
        (uneven / total + (1 - ratio) * (2 * within / total * unit - 1 - ratio)) / (ratio * ratio);
  }

  /**
   * About the relative error of the {@link #member}'s quantiles: twice the relative variance of the
   * nodes' means and variances.
   */
  double error(Range range) {
    double sd = Math.sqrt(variance);
    double scale = Double.isFinite(range.lower()) ? Math.min(mean, range.upper() - mean) : sd;
    return 2 * (scatter / scale + unevenness * sd) / scale;
  }

  /** About the relative error of the {@link #member}'s density, within three sds of its mean. */
  double densityError() {
    return 4 * (scatter / variance + unevenness);
  }

  /** The member of the family with the same mean and variance. */
  Univariate member() {
    return family.matching(mean, variance);
  }

  /** That member; or near complete pooling, a distribution with the same third moment too. */
  Univariate closest(Datum datum, List<Node> nodes) {
    Univariate member = member();
    if (scatter < SCATTERED * variance || Double.isInfinite(member.space().lower())) {
      return member;
    }
    double total = 0;
    double cubes = 0;
    for (Node node : nodes) {
      double gap = family.mean(datum, node) - mean;
      total += node.weight();
      cubes +=
          node.weight()
              * (gap * gap * gap
                  + family.variance(datum, node) * (3 * gap + family.lean(datum, node)));
    }
    double sd = Math.sqrt(variance);
    double skewness = cubes / total / (variance * sd);
    return Math.abs(skewness) < Skewed.MOST
            && 12 * sd < Math.min(mean, member.space().upper() - mean)
        ? new Skewed(member.space(), mean, sd, skewness)
        : member;
  }
}
