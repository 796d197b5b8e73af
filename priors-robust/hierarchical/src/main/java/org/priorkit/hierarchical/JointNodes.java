package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;

/**
 * Chooses the nodes for figures about several groups at once. Those are smooth in u even near
 * complete pooling, so a Gauss rule serves. It is the smallest that agrees with the whole grid on a
 * stand-in that is cheap to work out: the chance that one probe exceeds another, if each were
 * normal on the link's scale. Slices near complete pooling are never merged: the chance that a
 * difference passes a small margin is a step among them.
 */
final class JointNodes {
  private static final double TOLERANCE = 3e-8;

  /** The relative error allowed in a probe's size, which an expected loss needs. */
  private static final double SIZE_TOLERANCE = 3e-7;

  /** Nodes in v and in u. With none in v, every slice is kept. */
  private static final int[][] LADDER = {
    {3, 3}, {5, 5}, {9, 7}, {14, 9}, {0, 8}, {0, 14}, {0, 20}, {0, 30}, {0, 45}
  };

  private static final int MARGINS = 16;

  private JointNodes() {}

  static List<Node> of(Grid grid, List<Datum> probes, boolean nearPooling) {
    Population population = grid.plane.population;
    List<Slice> slices = grid.slices;
    List<Node> whole = grid.nodes(slices, 1e-13);
    double[] wanted = chances(population, whole, probes);
    double[] sizes = sizes(population, whole, probes);
    for (int[] size : LADDER) {
      if (size[0] == 0 || !nearPooling) {
        List<Node> nodes =
            size[0] == 0
                ? graded(grid, slices, size[1])
                : grid.nodes(grid.slices(size[0]), size[1]);
        double[] found = chances(population, nodes, probes);
        double[] reached = sizes(population, nodes, probes);
        if (probes.size() > 1
            && IntStream.range(0, wanted.length)
                .allMatch(i -> Math.abs(found[i] - wanted[i]) < TOLERANCE)
            && IntStream.range(0, sizes.length)
                .allMatch(i -> Math.abs(reached[i] / sizes[i] - 1) < SIZE_TOLERANCE)) {
          return withoutLightest(population, nodes, probes, sizes);
        }
      }
    }
    return withoutLightest(population, whole, probes, sizes);
  }

  /** The lighter a slice is, the fewer of these nodes it needs. */
  private static List<Node> graded(Grid grid, List<Slice> slices, int most) {
    var nodes = new ArrayList<Node>();
    for (Slice slice : slices) {
      double share = Math.log(slice.weight() / 1e-10) / Math.log(1e9);
      nodes.addAll(
          grid.nodes(List.of(slice), (int) Math.max(2, Math.ceil(most * Math.min(1, share)))));
    }
    return nodes;
  }

  /** The nodes, less the lightest, as far as the tolerances allow. */
  private static List<Node> withoutLightest(
      Population population, List<Node> nodes, List<Datum> probes, double[] sizes) {
    var sorted = new ArrayList<>(nodes);
    sorted.sort(Comparator.comparingDouble(Node::weight));
    int light = 0;
    for (double sum = sorted.get(0).weight(); sum < TOLERANCE; sum += sorted.get(light).weight()) {
      light++;
    }
    var kept = new ArrayList<>(sorted.subList(light, sorted.size()));
    double allowed = SIZE_TOLERANCE / light;
    for (Node node : sorted.subList(0, light)) {
      double[] shares = sizes(population, List.of(node), probes);
      if (IntStream.range(0, sizes.length).anyMatch(i -> shares[i] > allowed * sizes[i])) {
        kept.add(node);
      }
    }
    return kept;
  }

  /**
   * The mean size of each probe, if that has no bound: its value if it is positive, and else its
   * sd.
   */
  private static double[] sizes(Population population, List<Node> nodes, List<Datum> probes) {
    double[] sums =
        new double[Double.isInfinite(population.link().of(Range.REAL).upper()) ? probes.size() : 0];
    for (Node node : nodes) {
      for (int i = 0; i < sums.length; i++) {
        Datum probe = probes.get(i);
        sums[i] +=
            node.weight()
                * (population instanceof Population.Positive positive
                    ? Math.exp(positive.logMoment(probe, node.u(), node.v(), 1))
                    : Math.sqrt(((Population.Conjugate) population).variance(probe, node)));
      }
    }
    return sums;
  }

  /**
   * For each pair of probes, that chance; for each probe, the mean of a bounded function of it; and
   * for the first, steps in its sd at ever smaller margins.
   */
  private static double[] chances(Population population, List<Node> nodes, List<Datum> probes) {
    int size = probes.size();
    double[] sums = new double[size * size + MARGINS];
    double[] means = new double[size];
    double[] variances = new double[size];
    double widest = size == 0 ? 0 : 4 * population.estimate(probes.get(0)).width();
    for (Node node : nodes) {
      double prior = Math.pow(population.width(node.u(), node.v()), -2);
      for (int i = 0; i < size; i++) {
        Landmark own = population.estimate(probes.get(i));
        variances[i] = 1 / (prior + 1 / (own.width() * own.width()));
        means[i] = own.center() + (node.u() - own.center()) * prior * variances[i];
        sums[i * size + i] += node.weight() * Math.tanh((means[i] - own.center()) / own.width());
        for (int j = 0; j < i; j++) {
          sums[i * size + j] +=
              node.weight()
                  * Math.tanh((means[i] - means[j]) / Math.sqrt(variances[i] + variances[j]));
        }
      }
      double margin = widest;
      for (int k = 0; k < MARGINS && size > 0; k++, margin /= 2) {
        sums[size * size + k] += node.weight() * Math.exp(-margin * margin / (2 * variances[0]));
      }
    }
    return sums;
  }
}
