package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.priorkit.core.Landmark;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.Roots;
import org.priorkit.core.numeric.Rule;

/**
 * Judges a rule in v by a cheap stand-in for a new group's distribution function: the mean of a
 * logistic step in u, as wide as the population. No group with data has a sharper one. The steps
 * stand wherever a slice has mass, since that can move far with v, as when one of alpha and beta is
 * well known and the other is not.
 */
final class Steps {
  /** A slice of less weight can cause no error that matters. */
  private static final double LIGHT = 1e-7;

  private static final double AGREEMENT = 3e-8;

  /** The steps stand at these quantiles of a slice: the outer two, one spread further out. */
  private static final double[] SHARES = {0.03, 0.5, 0.97};

  private final Population population;

  /** Each step's place, and the least width that the nodes there can follow. */
  private final List<Landmark> steps = new ArrayList<>();

  /** The steps' means, by the slice's v. */
  private final Map<Double, double[]> means = new ConcurrentHashMap<>();

  Steps(Population population, List<Slice> slices) {
    this.population = population;
    var rules = new ArrayList<Rule>();
    var places = new ArrayList<Double>();
    for (Slice slice : slices) {
      Rule rule = slice.locations().sorted();
      rules.add(rule);
      double below = 0;
      int next = 0;
      for (int i = 1; i < rule.size() && next < SHARES.length && slice.weight() > LIGHT; i++) {
        below += rule.weight(i);
        if (below > SHARES[next]) {
          double spread = spread(rule.node(i), slice.v());
          double place = rule.node(i) + (next++ - 1) * spread;
          if (isNew(places, place, spread / 2 + rule.node(i) - rule.node(i - 1))) {
            places.add(place);
          }
        }
      }
    }
    for (double place : places) {
      double least = 0;
      for (int k = 0; k < rules.size(); k++) {
        least = Math.max(least, leastSquare(slices.get(k), rules.get(k), place));
      }
      steps.add(new Landmark(place, Math.sqrt(least)));
    }
  }

  private static boolean isNew(List<Double> places, double place, double room) {
    for (double known : places) {
      if (Math.abs(known - place) < room) {
        return false;
      }
    }
    return Double.isFinite(place);
  }

  /** What must be added to the population's variance for a slice's nodes to follow a step. */
  private double leastSquare(Slice slice, Rule rule, double place) {
    int above =
        (int) Roots.first(i -> rule.node((int) i) > place, 0, rule.size() - 1, rule.size() / 2);
    if (above == 0
        || above == rule.size()
        || slice.weight() * (rule.weight(above - 1) + rule.weight(above)) < LIGHT / 10) {
      return 0;
    }
    return Math.pow(2 * (rule.node(above) - rule.node(above - 1)), 2)
        - Math.pow(spread(place, slice.v()), 2);
  }

  /** The log of a gamma number of shape a has a variance of about 1 / a + 1 / a². */
  private double spread(double u, double v) {
    double width = Math.min(1e50, population.width(u, v));
    return population instanceof GaussianPopulation ? width : width * Elementary.hypot(1, width);
  }

  /** Whether two rules in v give the same distribution function. */
  boolean agree(List<Slice> some, List<Slice> others) {
    return gap(some, others) < AGREEMENT;
  }

  /**
   * Whether a trapezoid rule's odd and even slices are close. Its error is about their gap squared.
   */
  boolean areSmoothOver(List<Slice> trapezoid) {
    var odd = new ArrayList<Slice>();
    var even = new ArrayList<Slice>();
    for (Slice slice : Slice.rising(trapezoid)) {
      (odd.size() < even.size() ? odd : even).add(slice);
    }
    return gap(odd, even) < 3e-5;
  }

  /** Values of v between which the slices' means drift by so many steps' widths. */
  List<Landmark> cuts(List<Slice> slices, double widths) {
    var cuts = new ArrayList<Landmark>();
    List<Slice> rising = Slice.rising(slices);
    rising.removeIf(slice -> slice.weight() < LIGHT / 10);
    double drift = 0;
    for (int i = 1; i < rising.size(); i++) {
      Slice from = rising.get(i - 1);
      Slice to = rising.get(i);
      double shift =
          Math.abs(to.locations().mean() - from.locations().mean())
              / Math.max(width(from), width(to));
      for (drift += shift; drift > widths && cuts.size() < 1000; drift -= widths) {
        double length = (to.v() - from.v()) / shift;
        cuts.add(new Landmark(to.v() - (drift - widths) * length, widths * length / 8));
      }
    }
    return cuts;
  }

  private double width(Slice slice) {
    return Elementary.hypot(slice.locations().sd(), spread(slice.locations().mean(), slice.v()));
  }

  /** The greatest gap between the sums that two sets of slices give. */
  private double gap(List<Slice> some, List<Slice> others) {
    double[] gaps = new double[steps.size()];
    accumulate(gaps, some, 1);
    accumulate(gaps, others, -1);
    double gap = 0;
    for (double each : gaps) {
      gap = Math.max(gap, Math.abs(each));
    }
    return gap;
  }

  private void accumulate(double[] sums, List<Slice> slices, int sign) {
    for (Slice slice : slices) {
      if (slice.weight() > 1e-12) {
        double[] own = means.computeIfAbsent(slice.v(), v -> means(slice));
        for (int k = 0; k < sums.length; k++) {
          sums[k] += sign * slice.weight() * own[k];
        }
      }
    }
  }

  private double[] means(Slice slice) {
    Rule rule = slice.locations();
    double[] sums = new double[steps.size()];
    for (int i = 0; i < rule.size(); i++) {
      double spread = spread(rule.node(i), slice.v());
      for (int k = 0; k < sums.length && rule.weight(i) > 1e-11; k++) {
        Landmark step = steps.get(k);
        double z =
            (rule.node(i) - step.center())
                / Math.sqrt(step.width() * step.width() + spread * spread);
        // With this slope, a logistic is closest to the normal distribution function.
        sums[k] += rule.weight(i) / (1 + Math.exp(1.7 * z));
      }
    }
    return sums;
  }
}
