package org.priorkit.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.numeric.Roots;

/**
 * The set where the density passes a threshold, with the threshold chosen to give it a wanted
 * probability. A grid that holds every peak and trough brackets each crossing.
 */
final class HighestDensity {
  private static final double[] TAILS = {1e-4, 0.003, 0.02, 0.06, 0.13, 0.21, 0.3, 0.4, 0.5};

  /** Log densities closer than this are equal. */
  private static final double TIE = 1e-11;

  private final Univariate law;
  private final double[] x;
  private final double[] heights;

  /** The log probabilities of counts, each of which a search asks for many times. */
  private final Map<Double, Double> counts = new HashMap<>();

  /**
   * The grid holds the given points, the flanks of each landmark, and the ends of each range.
   *
   * @param level the mass that is wanted, or 0 if the one given point's height is the threshold
   */
  private HighestDensity(Univariate law, double level, double... given) {
    this.law = law;
    var points = new TreeMap<Double, Double>();
    grid(law, given, point -> points.computeIfAbsent(point + 0.0, this::height));
    double threshold = level == 0 ? height(given[0]) : Double.NaN;
    List<Turn> turns = turns(new ArrayList<>(points.entrySet()));
    for (Turn turn : turns) {
      // A turn that is already past the threshold hides no crossing. A sole peak with too little
      // mass about it is past it.
      boolean past =
          turn.sign * (turn.height - threshold) > 1e-6
              || (level > 0
                  && turns.size() == 1
                  && turn.sign > 0
                  && law.cdf(turn.to) - law.probabilityBelow(turn.from) < level);
      if (!past && Double.isFinite(turn.to - turn.from)) {
        double top = Roots.peak(at -> turn.sign * height(at), turn.from, turn.at, turn.to);
        points.computeIfAbsent(law.isDiscrete() ? Math.rint(top) + 0.0 : top, this::height);
      }
    }
    x = points.keySet().stream().mapToDouble(Double::doubleValue).toArray();
    heights = points.values().stream().mapToDouble(Double::doubleValue).toArray();
  }

  /** A point of the grid that is above its two neighbours (sign 1), or below them (−1). */
  private record Turn(double from, double at, double to, double height, double sign) {}

  private static List<Turn> turns(List<Map.Entry<Double, Double>> heights) {
    var turns = new ArrayList<Turn>();
    for (int i = 1; i + 1 < heights.size(); i++) {
      double here = heights.get(i).getValue();
      double sign = Math.signum(here - heights.get(i - 1).getValue());
      if (sign != 0 && sign * (here - heights.get(i + 1).getValue()) >= 0) {
        turns.add(
            new Turn(
                heights.get(i - 1).getKey(),
                heights.get(i).getKey(),
                heights.get(i + 1).getKey(),
                here,
                sign));
      }
    }
    return turns;
  }

  private static void grid(Univariate law, double[] given, Consumer<Double> add) {
    Range range = law.space();
    add.accept(range.lower());
    add.accept(range.upper());
    Arrays.stream(given).forEach(add::accept);
    var extra = new TreeSet<Double>();
    List<Landmark> modes = law.landmarks();
    for (Landmark mode : modes.size() > 1 || given.length == 1 ? modes : List.<Landmark>of()) {
      for (int step = -4; step <= 4; step++) {
        // Hundreds of overlapping parts need no more points than a few do.
        double point = mode.center() + 0.75 * step * mode.width();
        Double next = extra.ceiling(point - mode.width() / 4);
        if (next == null || next > point + mode.width() / 4) {
          extra.add(point);
        }
      }
    }
    if (law instanceof UnivariateMixture mixture) {
      for (Distribution<Double> part : mixture.parts()) {
        Range own = Range.of(part.space());
        extra.addAll(
            List.of(
                Math.nextDown(own.lower()), own.lower(), own.upper(), Math.nextUp(own.upper())));
      }
    }
    for (double point : extra) {
      if (range.includes(point)) {
        add.accept(law.isDiscrete() ? Math.rint(point) : point);
      }
    }
  }

  static List<Interval> of(Univariate law, double level) {
    if (law.draws().isPresent()) {
      return List.of(shortest(law, level));
    }
    if (Double.isInfinite(law.upperQuantile(1 - level))) {
      throw new RefusalException(
          "The highest-density set reaches beyond the numbers that a double holds. Use a narrower"
              + " prior, or a lower level.");
    }
    double[] quantiles =
        Arrays.stream(TAILS)
            .flatMap(tail -> DoubleStream.of(law.quantile(tail), law.upperQuantile(tail)))
            .toArray();
    return new HighestDensity(law, level, quantiles).solve(level);
  }

  /**
   * The probability outside the set of values that are likelier than x. Densities by quadrature tie
   * less exactly.
   */
  static double outside(Univariate law, double x) {
    var set = new HighestDensity(law, 0, x);
    return Math.min(
        1,
        set.outside(
            set.above(set.height(x) + (law.method() == Method.CLOSED_FORM ? 10 : 300) * TIE)));
  }

  /** Draws give too rough a density to cut, so this is the shortest single interval. */
  private static Interval shortest(Univariate law, double level) {
    return IntStream.rangeClosed(0, 200)
        .mapToDouble(i -> (1 - level) * i / 200)
        .mapToObj(
            below -> new Interval(law.quantile(below), law.quantile(Math.min(1, below + level))))
        .min(Comparator.comparingDouble(interval -> interval.upper() - interval.lower()))
        .orElseThrow();
  }

  /** The log density. Between counts it is interpolated, so that crossings can be solved for. */
  private double height(double at) {
    if (Double.isInfinite(at)) {
      return Double.NEGATIVE_INFINITY;
    }
    double part = law.isDiscrete() ? at - Math.floor(at) : 0;
    double height =
        part == 0
            ? logDensity(at)
            : (1 - part) * logDensity(Math.floor(at)) + part * logDensity(Math.ceil(at));
    return Double.isNaN(height) ? Double.NEGATIVE_INFINITY : height;
  }

  private double logDensity(double at) {
    return law.isDiscrete() ? counts.computeIfAbsent(at, law::logDensity) : law.logDensity(at);
  }

  private List<Interval> solve(double level) {
    double[] sorted = heights.clone();
    Arrays.sort(sorted);
    DoubleUnaryOperator surplus = threshold -> 1 - level - outside(above(threshold));
    int last = sorted.length - 1;
    int i = (int) Roots.first(k -> surplus.applyAsDouble(sorted[(int) k]) < 0, 1, last, last / 3);
    double tolerance = law.isDiscrete() ? 0 : 1e-12 * Math.min(level, 1 - level);
    double threshold =
        i > last ? sorted[last] : Roots.between(surplus, sorted[i - 1], sorted[i], tolerance);
    double slack = TIE * (1 + Math.abs(threshold));
    if (law.isDiscrete()) {
      return above(threshold - slack);
    }
    List<Interval> pieces = above(threshold);
    if (Math.abs(1 - level - outside(pieces)) > 1e-10) {
      pieces = fill(above(threshold + slack), above(threshold - slack), level);
    }
    if (pieces.isEmpty()
        || !(Math.abs(1 - level - outside(pieces)) < 1e-6
            || (pieces.size() == 1 && holdsButForRounding(pieces.get(0), level)))) {
      throw new RefusalException(
          "The highest-density set ends closer to the edge of the range than doubles can tell."
              + " Use the central interval.");
    }
    return pieces;
  }

  /**
   * Whether the level lies between the masses of an interval with its ends a few doubles in, and
   * out.
   */
  private boolean holdsButForRounding(Interval piece, double level) {
    double below = 4 * Math.ulp(piece.lower()) + Double.MIN_NORMAL;
    double above = 4 * Math.ulp(piece.upper()) + Double.MIN_NORMAL;
    return outside(List.of(new Interval(piece.lower() - below, piece.upper() + above)))
            < 1 - level + 1e-6
        && outside(List.of(new Interval(piece.lower() + below, piece.upper() - above)))
            > 1 - level - 1e-6;
  }

  private List<Interval> above(double threshold) {
    var pieces = new ArrayList<Interval>();
    double start = x[0];
    for (int i = 0; i < x.length; i++) {
      if (heights[i] >= threshold) {
        if (i > 0 && heights[i - 1] < threshold) {
          start = crossing(i, i - 1, threshold);
        }
        if (i == x.length - 1 || heights[i + 1] < threshold) {
          double end = i == x.length - 1 ? x[i] : crossing(i, i + 1, threshold);
          pieces.add(
              law.isDiscrete()
                  ? new Interval(
                      inward(Math.ceil(start), 1, threshold),
                      inward(Math.floor(end), -1, threshold))
                  : new Interval(start, end));
        }
      }
    }
    return pieces;
  }

  /** A crossing just beside a large count rounds onto it, though the count itself is outside. */
  private double inward(double count, int direction, double threshold) {
    return height(count) < threshold ? count + direction : count;
  }

  private double crossing(int in, int out, double threshold) {
    // An infinite end is first brought near, so that no density is asked for absurdly far out.
    double far = x[out];
    double farHeight = heights[out];
    for (double step = Math.abs(x[in] - x[x.length / 2]) + Math.ulp(x[in]);
        Double.isInfinite(x[out]) && Double.isFinite(step);
        step *= 4) {
      far = x[in] + Math.copySign(step, x[out]);
      farHeight = height(far);
      if (farHeight < threshold) {
        break;
      }
    }
    if (Double.isInfinite(threshold)) {
      return x[in];
    }
    return Roots.between(
        at -> height(at) - threshold,
        x[in],
        heights[in] - threshold,
        far,
        farHeight - threshold,
        1e-14);
  }

  private double outside(List<Interval> pieces) {
    if (pieces.isEmpty()) {
      return 1;
    }
    double mass =
        law.probabilityBelow(pieces.get(0).lower())
            + law.probabilityAbove(pieces.get(pieces.size() - 1).upper());
    for (int i = 1; i < pieces.size(); i++) {
      double from = pieces.get(i - 1).upper();
      double to = pieces.get(i).lower();
      double below = law.cdf(from);
      mass +=
          below < 0.5
              ? law.probabilityBelow(to) - below
              : law.probabilityAbove(from) - law.probabilityAbove(law.isDiscrete() ? to - 1 : to);
    }
    return mass;
  }

  /**
   * Where the density is flat at the threshold, any share of the plateau will do. This keeps the
   * same share of each stretch, next to the higher ground or else in the middle.
   */
  private List<Interval> fill(List<Interval> higher, List<Interval> withPlateau, double level) {
    double gap = outside(higher) - outside(withPlateau);
    double share = gap > 0 ? Math.max(0, Math.min(1, (outside(higher) - (1 - level)) / gap)) : 1;
    var pieces = new ArrayList<Interval>();
    for (Interval whole : withPlateau) {
      double middle = whole.lower() / 2 + whole.upper() / 2;
      List<Interval> cores =
          higher.stream()
              .filter(core -> core.upper() >= whole.lower() && core.lower() <= whole.upper())
              .toList();
      cores = cores.isEmpty() ? List.of(new Interval(middle, middle)) : cores;
      for (int i = 0; i < cores.size(); i++) {
        Interval core = cores.get(i);
        double before = i == 0 ? core.lower() - whole.lower() : 0;
        double after =
            (i + 1 < cores.size() ? cores.get(i + 1).lower() : whole.upper()) - core.upper();
        pieces.add(new Interval(core.lower() - share * before, core.upper() + share * after));
      }
    }
    return pieces;
  }
}
