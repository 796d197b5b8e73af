package org.priorkit.analysis;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.analysis.Rivals.Rival;
import org.priorkit.core.Landmark;
import org.priorkit.core.numeric.GaussLegendre;
import org.priorkit.core.numeric.Link;

/**
 * Ranks {@link Rivals} to an absolute accuracy, as each node of a hierarchy needs. All the
 * integrals share their points. On each panel the chances must add up to the rise of exp(H), which
 * shows any mass that the points have missed.
 */
final class Sweep {
  private static final GaussLegendre RULE = new GaussLegendre(16);

  /** With more panels than this, {@link Extreme} is as quick. */
  private static final int MOST_PANELS = 24;

  /** A loss below this many sds would be left with too few digits. */
  private static final double LEAST_LOSS = 1e-2;

  private final Rivals rivals;
  private final double tolerance;
  private final Link link;
  private final DoubleUnaryOperator number;

  /** The leader's mean, and the sd of the number that reaches furthest. */
  private final double origin;

  private final double unit;
  private final double[] chances;
  private double loss;
  private int panels;

  /** A point, as the link's t times the side, with exp(H) there. */
  private record Edge(double t, double allWorse) {}

  private Sweep(Rivals rivals, double tolerance) {
    this.rivals = rivals;
    this.tolerance = tolerance;
    Rival first = rivals.sorted.get(0);
    Landmark bulk = first.law().landmarks().get(0);
    link = new Link(rivals.range.lower(), rivals.range.upper(), bulk.center(), 16 * bulk.width());
    number = rivals.back().forward();
    origin = rivals.twins.kinds().get(rivals.leader.index()).mean().orElseThrow();
    unit = rivals.twins.kinds().get(first.index()).sd().orElse(Double.NaN);
    chances = new double[rivals.sorted.size()];
  }

  /** The ranking; empty where this method does not serve. */
  static Optional<Ranking> of(Rivals rivals, double tolerance) {
    return rivals.areMany() && rivals.haveMeans()
        ? new Sweep(rivals, tolerance).ranking()
        : Optional.empty();
  }

  private Optional<Ranking> ranking() {
    Rival first = rivals.sorted.get(0);
    int side = rivals.side;
    Edge from =
        edge(
            side
                * link.t(
                    side > 0 ? first.law().quantile(1e-14) : first.law().upperQuantile(1e-14)));
    Edge to = edge(side * link.t(side * first.reach()));
    boolean spans = from.allWorse < allowed(from) && 1 - to.allWorse < allowed(to);
    return spans && add(from, to) && loss > LEAST_LOSS * unit
        ? Optional.of(rivals.ranking(chances, loss))
        : Optional.empty();
  }

  private double x(double t) {
    return link.x(rivals.side * t);
  }

  private Edge edge(double t) {
    double held = Math.max(-link.reach(-rivals.side), Math.min(link.reach(rivals.side), t));
    return new Edge(held, Math.exp(rivals.logAllWorse(x(held))));
  }

  /** How much better the number at t is than the leader's mean. */
  private double gain(double t) {
    return rivals.side * (number.applyAsDouble(x(t)) - origin);
  }

  /** Far out, mass counts for more in the loss, so less of it may be missed. */
  private double allowed(Edge edge) {
    return tolerance / Math.max(1, Math.abs(gain(edge.t)) / unit / 10);
  }

  /** Adds the stretch between two points, and says whether that could be done. */
  private boolean add(Edge from, Edge to) {
    double mass = to.allWorse - from.allWorse;
    double allowed = Math.min(allowed(from), allowed(to));
    if (mass < allowed) {
      return true;
    }
    // Halving costs one point, so a panel whose mass lies at one end is halved without a try.
    Edge middle = edge((from.t + to.t) / 2);
    double lesser = Math.min(middle.allWorse - from.allWorse, to.allWorse - middle.allWorse);
    if (!(middle.t > from.t && middle.t < to.t) || panels > MOST_PANELS) {
      return false;
    }
    return (lesser > allowed && mass < 0.9 && fits(from, to, mass, allowed))
        || (add(from, middle) && add(middle, to));
  }

  /** Adds a panel, if one Gauss rule finds its mass. */
  private boolean fits(Edge from, Edge to, double mass, double allowed) {
    panels++;
    var panel = new Panel();
    RULE.visit(from.t, to.t, panel::add);
    if (!(Math.abs(panel.mass - mass) < allowed)) {
      return false;
    }
    Arrays.setAll(chances, i -> chances[i] + panel.chances[i]);
    loss += panel.loss;
    return true;
  }

  /** The sums over one panel's points. */
  private final class Panel {
    final double[] chances = new double[rivals.sorted.size()];
    double mass;
    double loss;

    /** Each number's f / F at the latest point. */
    private final double[] hazards = new double[chances.length];

    void add(double t, double weight) {
      double x = x(t);
      double logAllWorse = 0;
      int count = 0;
      for (;
          count < hazards.length && rivals.sorted.get(count).reach() >= rivals.side * x;
          count++) {
        Rival rival = rivals.sorted.get(count);
        double worse = rivals.worse(rival.law(), x);
        logAllWorse += rival.copies() * Math.log(worse);
        hazards[count] = worse > 0 ? rival.law().density(x) / worse : 0;
      }
      double share = weight * link.slope(x) * Math.exp(logAllWorse);
      double best = 0;
      for (int i = 0; i < count; i++) {
        Rival rival = rivals.sorted.get(i);
        chances[rival.index()] += share * hazards[i];
        best += rival.copies() * share * hazards[i];
      }
      mass += best;
      loss += best * gain(t);
    }
  }
}
