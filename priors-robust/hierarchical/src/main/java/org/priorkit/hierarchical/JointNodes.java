package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.priorkit.core.Landmark;

/**
 * Chooses the nodes for figures about several groups at once. Those are smooth in u even near
 * complete pooling, so a Gauss rule serves. It is the smallest that agrees with the whole grid on a
 * stand-in that is cheap to work out: the chance that one probe exceeds another, if each were
 * normal on the link's scale.
 */
final class JointNodes {
  private static final double TOLERANCE = 3e-8;

  /** Nodes in v and in u. With none in v, every slice is kept but those near complete pooling. */
  private static final int[][] LADDER = {
    {3, 3}, {5, 5}, {9, 7}, {14, 9}, {0, 8}, {0, 14}, {0, 20}, {0, 30}, {0, 45}
  };

  private JointNodes() {}

  static List<Node> of(Grid grid, List<Datum> probes, boolean nearPooling) {
    List<Grid.Slice> slices = grid.thinned(12, 1);
    List<Node> whole = grid.nodes(slices, 1e-11);
    double[] wanted = chances(grid.plane.population, whole, probes);
    for (int[] size : LADDER) {
      if (size[0] == 0 || !nearPooling) {
        List<Node> nodes =
            size[0] == 0
                ? graded(grid, slices, size[1])
                : grid.nodes(grid.slices(size[0]), size[1]);
        double[] found = chances(grid.plane.population, nodes, probes);
        if (probes.size() > 1
            && IntStream.range(0, wanted.length)
                .allMatch(i -> Math.abs(found[i] - wanted[i]) < TOLERANCE)) {
          return withoutLightest(nodes);
        }
      }
    }
    return withoutLightest(whole);
  }

  /** The lighter a slice is, the fewer of these nodes it needs. */
  private static List<Node> graded(Grid grid, List<Grid.Slice> slices, int most) {
    var nodes = new ArrayList<Node>();
    for (Grid.Slice slice : slices) {
      double share = Math.log(slice.weight() / 1e-10) / Math.log(1e9);
      nodes.addAll(
          grid.nodes(List.of(slice), (int) Math.max(2, Math.ceil(most * Math.min(1, share)))));
    }
    return nodes;
  }

  /** The nodes, less those whose weights together are within the tolerance. */
  private static List<Node> withoutLightest(List<Node> nodes) {
    var sorted = new ArrayList<>(nodes);
    sorted.sort(Comparator.comparingDouble(Node::weight));
    int light = 0;
    for (double sum = sorted.get(0).weight(); sum < TOLERANCE; sum += sorted.get(light).weight()) {
      light++;
    }
    return sorted.subList(light, sorted.size());
  }

  /**
   * For each pair of probes, that chance; and for each probe, the mean of a bounded function of it.
   */
  private static double[] chances(Population population, List<Node> nodes, List<Datum> probes) {
    int size = probes.size();
    double[] sums = new double[size * size];
    double[] means = new double[size];
    double[] variances = new double[size];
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
    }
    return sums;
  }
}
