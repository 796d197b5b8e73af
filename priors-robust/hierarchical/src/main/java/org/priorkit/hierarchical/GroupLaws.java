package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Rule;

/**
 * The groups' posteriors, each from as few nodes as give it accurately. Ever larger Gauss rules are
 * tried on the groups that are hardest to get right, until one matches the whole grid's answer.
 */
final class GroupLaws {
  /**
   * The relative error allowed in the probes' quantiles and moments; thrice that at the outermost.
   */
  private static final double TOLERANCE = 4e-7;

  private static final double[] TAILS = {0.5, 0.025, Law.SMALL};

  /** Every slice, but for those near complete pooling. */
  private static final int ALL = -1;

  /** One part for a whole slice, with its moments. */
  private static final int MATCHED = 0;

  /** As many nodes as a slice's width calls for, or one matched part if it is narrow. */
  private static final int AS_NEEDED = -1;

  /** The sizes of rule to try, as nodes in v and in u. */
  private static final int[][] LADDER = {
    {2, MATCHED},
    {2, 2},
    {3, MATCHED},
    {3, 2},
    {2, 3},
    {3, 3},
    {5, MATCHED},
    {5, 4},
    {8, MATCHED},
    {7, 5},
    {14, MATCHED},
    {9, 7},
    {ALL, MATCHED},
    {14, AS_NEEDED},
    {12, 9},
    {ALL, AS_NEEDED},
    {18, 12}
  };

  private final Grid grid;
  private final Population population;
  private final PreciseGroups precise;
  private final Quotients quotients;

  /** The accepted rule. Each cell's nodes make one part. It is empty if no rule was good enough. */
  private List<List<Node>> cells = List.of();

  private List<Node> all = List.of();
  private final List<Datum> probes;

  GroupLaws(Grid grid, PreciseGroups precise, Quotients quotients, Sample sample) {
    this.grid = grid;
    this.population = grid.plane.population;
    this.precise = precise;
    this.quotients = quotients;
    this.probes = sample.data().isEmpty() ? List.of() : probes(sample);
    choose();
  }

  private void choose() {
    var references = new Probe[probes.size()];
    boolean conjugate = population instanceof Population.Conjugate;
    for (int step = conjugate ? -1 : 0; step < LADDER.length; step++) {
      int[] size = LADDER[Math.max(step, 0)];
      if (size[1] > MATCHED && size[1] < 9 && precise.hasNarrow()) {
        continue;
      }
      List<List<Node>> candidate = step < 0 ? List.of(grid.nodes(grid.slices(2), 2)) : cells(size);
      boolean good = true;
      for (int i = 0; i < references.length && good; i++) {
        Univariate law = law(probes.get(i), candidate);
        if (references[i] == null) {
          Univariate exact = precise.of(probes.get(i));
          references[i] = new Probe(exact, precise.withMoments(probes.get(i), () -> exact), law);
        }
        good = references[i].confirms(law);
      }
      if (good) {
        cells = candidate;
        all = candidate.stream().flatMap(List::stream).toList();

        return;
      }
    }
  }

  private List<List<Node>> cells(int[] size) {
    var result = new ArrayList<List<Node>>();
    for (Slice slice : size[0] == ALL ? grid.thinned() : grid.slices(size[0])) {
      Rule locations = slice.locations();
      int count = size[1];
      if (count == AS_NEEDED) {
        // For normal parts, each node of a Gauss rule cuts the error by about r² / (2 + r²).
        double r = locations.sd() / population.width(locations.mean(), slice.v());
        count =
            r > 0.7
                ? MATCHED
                : Math.max(
                    2,
                    (int)
                        Math.ceil(Math.log(1e-8 / slice.weight()) / Math.log(r * r / (2 + r * r))));
      }
      if (count == MATCHED) {
        result.add(
            grid.nodes(slice, grid.reduced(locations, size[0] == ALL || size[0] > 8 ? 7 : 4), 0));
      } else {
        grid.nodes(List.of(slice), count).forEach(node -> result.add(List.of(node)));
      }
    }
    return result;
  }

  /**
   * The groups with the least and most data, and those furthest out, in raw and in standard units.
   */
  private List<Datum> probes(Sample sample) {
    var widths = new Extremes();
    var standard = new Extremes();
    var pulls = new Extremes();
    double center = grid.plane.location.center();
    double spread = population.width(center, grid.plane.start);
    for (int kind = 0; kind < sample.copies().length; kind++) {
      Landmark own = population.estimate(sample.data().get(kind));
      double gap = own.center() - center;
      double precision = 1 / (own.width() * own.width() + spread * spread);
      widths.add(kind, own.width());
      standard.add(kind, gap * Math.abs(gap) * precision);
      pulls.add(kind, gap * own.width() * precision);
    }
    int[] chosen = {
      widths.highest, widths.lowest, standard.highest, standard.lowest, pulls.highest, pulls.lowest
    };
    var probes = new ArrayList<Datum>();
    var seen = new HashSet<Integer>();
    for (int kind : chosen) {
      if (seen.add(kind)) {
        probes.add(sample.data().get(kind));
      }
    }
    return probes;
  }

  /** Which kinds of group have the highest and the lowest of some score. */
  private static final class Extremes {
    int highest;
    int lowest;
    private double most = Double.NEGATIVE_INFINITY;
    private double least = Double.POSITIVE_INFINITY;

    void add(int kind, double score) {
      if (score > most) {
        most = score;
        highest = kind;
      }
      if (score < least) {
        least = score;
        lowest = kind;
      }
    }
  }

  /** A precise posterior's moments, and its tails at points across its bulk. */
  private static final class Probe {
    private final Univariate precise;
    private final Univariate moments;
    private final double[] points = new double[2 * TAILS.length - 1];
    private final double[] below = new double[points.length];
    private final double[] allowed = new double[points.length];

    Probe(Univariate precise, Univariate moments, Univariate near) {
      this.precise = precise;
      this.moments = moments;
      double sd = moments.sd().orElseThrow();
      Range range = precise.space();
      for (int i = 0; i < points.length; i++) {
        double x = i % 2 == 0 ? near.quantile(TAILS[i / 2]) : near.upperQuantile(TAILS[i / 2 + 1]);
        double scale = Double.isFinite(range.lower()) ? Math.min(x, range.upper() - x) : sd;
        points[i] = x;
        below[i] = precise.cdf(x);
        allowed[i] = (i < 3 ? 1 : 3) * TOLERANCE * scale * near.density(x);
      }
    }

    /** An error may be local, so if these points miss the median, the law's own are tried too. */
    boolean confirms(Univariate law) {
      return matches(law)
          && (Math.abs(below[0] - 0.5) < 0.005 || new Probe(precise, moments, law).matches(law));
    }

    private boolean matches(Univariate law) {
      for (int i = 0; i < points.length; i++) {
        if (Math.abs(law.cdf(points[i]) - below[i]) > allowed[i]) {
          return false;
        }
      }
      double mean = moments.mean().orElseThrow();
      double sd = moments.sd().orElseThrow();
      return Math.abs(law.mean().orElseThrow() - mean) < TOLERANCE * sd + 4 * Math.ulp(mean)
          && Math.abs(law.sd().orElseThrow() - sd) < TOLERANCE * sd;
    }
  }

  private Univariate law(Datum datum, List<List<Node>> rule) {
    if (!(population instanceof Population.Conjugate family)) {
      return precise.tabulated(datum, rule, List.of());
    }
    if (rule.size() == 1) {
      return new Matching(family, datum, rule.get(0)).member();
    }
    var parts = new ArrayList<Univariate>(rule.size());
    double[] logs = new double[rule.size()];
    for (List<Node> cell : rule) {
      double weight = 0;
      for (Node node : cell) {
        weight += node.weight();
      }
      logs[parts.size()] = Math.log(weight);
      parts.add(
          cell.size() == 1
              ? family.conditional(datum, cell.get(0))
              : new Matching(family, datum, cell).closest(datum, cell));
    }
    return Univariate.of(Mixture.ofLogWeights(logs, parts));
  }

  /** The posterior of a group with these data. */
  Univariate of(Datum datum) {
    if (cells.isEmpty()) {
      Univariate exact = precise.of(datum);
      return new GroupLaw(
          datum,
          precise,
          quotients,
          exact,
          precise.withMoments(datum, () -> exact),
          Double.POSITIVE_INFINITY);
    }
    if (!(population instanceof Population.Conjugate family)) {
      Univariate bulk = law(datum, cells);
      return new GroupLaw(datum, precise, quotients, bulk, bulk, 0);
    }
    var matching = new Matching(family, datum, all);
    Univariate near = matching.member();
    boolean enough = cells.size() == 1 || matching.error(near.space()) < TOLERANCE / 3;
    return new GroupLaw(
        datum,
        precise,
        quotients,
        enough ? near : law(datum, cells),
        near,
        matching.densityError());
  }

  /** Nodes for figures about several groups. */
  List<Node> jointNodes() {
    return JointNodes.of(grid, probes, precise.hasNarrow());
  }
}
