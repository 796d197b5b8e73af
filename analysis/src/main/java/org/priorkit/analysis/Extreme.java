package org.priorkit.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.analysis.Rivals.Rival;
import org.priorkit.core.Landmark;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.Interpolant;
import org.priorkit.core.numeric.Link;
import org.priorkit.core.numeric.Roots;

/**
 * Ranks {@link Rivals} by one quadrature for each, so that a tiny chance keeps its digits. H is
 * interpolated, so each number's integral costs the same however many others there are.
 */
final class Extreme {
  /** Where H is below this, exp(H) is about to underflow, and the range is cut. */
  private static final double DEEPEST = -660;

  private final Rivals rivals;
  private final List<Rival> sorted;
  private final int side;
  private final Range all;

  Extreme(Rivals rivals) {
    this.rivals = rivals;
    this.sorted = rivals.sorted;
    this.side = rivals.side;
    this.all = rivals.range;
  }

  Ranking ranking() {
    double median = level(-Math.log(2));
    double width = Math.abs(level(-0.2) - level(-1.8)) / 2;
    // With tiny shapes the median is so far out that quadrature from there would not see the rest.
    Landmark own = sorted.get(0).law().landmarks().get(0);
    Landmark bulk =
        (rivals.scale.isPresent() ? width > 30 : all.lower() == 0 && median < 1e-60 * own.center())
            ? own
            : new Landmark(median, Math.max(width, 1024 * Math.ulp(median)));
    double cut = rivals.areMany() ? level(DEEPEST) : side * Double.NEGATIVE_INFINITY;
    DoubleUnaryOperator logAllWorse =
        rivals.areMany() ? interpolated(bulk, cut) : rivals::logAllWorse;
    double[] chances = new double[sorted.size()];
    Parallel.forEach(
        sorted.size(),
        i -> chances[sorted.get(i).index()] = chance(sorted.get(i).law(), cut, bulk, logAllWorse));
    double total =
        sorted.stream().mapToDouble(rival -> rival.copies() * chances[rival.index()]).sum();
    if (!(Math.abs(total - 1) < 1e-6)) {
      throw new RefusalException(
          "No accurate answer can be had: the chances of being best do not add up to 1. Use a narrower prior.");
    }
    return rivals.ranking(chances, rivals.haveMeans() ? leastLoss(bulk) : Double.NaN);
  }

  /** The x at which H has this value. */
  private double level(double value) {
    DoubleUnaryOperator miss = x -> Math.log(rivals.logAllWorse(x) / value);
    return Roots.between(miss, all.lower(), all.upper(), 0.02);
  }

  private DoubleUnaryOperator interpolated(Landmark bulk, double cut) {
    if (!(bulk.center() > all.lower() && bulk.center() < all.upper())) {
      return rivals::logAllWorse;
    }
    var link = new Link(all.lower(), all.upper(), bulk.center(), 16 * bulk.width());
    double near = Math.max(-link.reach(-side), side * link.t(cut)) * side;
    double far = side * link.reach(side);
    var interpolant =
        new Interpolant(
            t -> rivals.logAllWorse(link.x(t)),
            Math.min(near, far),
            Math.max(near, far),
            2e-11,
            1e-12);
    return x -> interpolant.at(link.t(x));
  }

  private double chance(
      Univariate law, double cut, Landmark bulk, DoubleUnaryOperator logAllWorse) {
    if (rivals.twins.size() == 2) {
      // The contrast may have a formula.
      Univariate first = sorted.get(0).law();
      Univariate other = first.equals(law) ? sorted.get(sorted.size() - 1).law() : first;
      return Contrasts.probabilityGreater(side > 0 ? law : other, side > 0 ? other : law);
    }
    double lower = law.space().lower();
    double upper = law.space().upper();
    for (Rival rival : rivals.areMany() ? List.<Rival>of() : sorted) {
      lower = side > 0 ? Math.max(lower, rival.law().space().lower()) : lower;
      upper = side < 0 ? Math.min(upper, rival.law().space().upper()) : upper;
    }
    // A cut that lies within rounding of the range's own end is no cut.
    boolean cuts =
        Math.abs(cut - (side > 0 ? lower : upper)) > Math.max(1e-290, 1024 * Math.ulp(cut));
    lower = side > 0 && cuts ? Math.max(lower, cut) : lower;
    upper = side < 0 && cuts ? Math.min(upper, cut) : upper;
    if (!(lower < upper) || rivals.better(law, side > 0 ? lower : upper) < 1e-280) {
      return 0;
    }
    return Poles.mass(
        new Range(lower, upper),
        x -> {
          double own = rivals.worse(law, x);
          return own > 0
              ? law.logDensity(x) - Math.log(own) + logAllWorse.applyAsDouble(x)
              : Double.NEGATIVE_INFINITY;
        },
        landmarks(law, bulk, rivals.scale.isPresent() ? Rivals.FEW : 0),
        Poles.of(law));
  }

  /** Those of one number, the bulk of the best, and those of the first so many others. */
  private List<Landmark> landmarks(Univariate law, Landmark bulk, int others) {
    var marks = new ArrayList<>(law.landmarks());
    marks.add(bulk);
    sorted.stream().limit(others).forEach(rival -> marks.addAll(rival.law().landmarks()));
    return marks;
  }

  /**
   * The leader loses ∫ F (1 − Π F of the others). Nothing is subtracted, so a tiny loss stays
   * accurate.
   */
  private double leastLoss(Landmark bulk) {
    DoubleUnaryOperator logSlope = rivals.back().logSlope();
    Univariate leader = rivals.leader.law();
    return Quadrature.mass(
        all,
        x -> Math.log(rivals.worse(leader, x)) + logOvertaken(x) + logSlope.applyAsDouble(x),
        landmarks(leader, bulk, Rivals.FEW));
  }

  /** The log probability that some number other than the leader is better than x. */
  private double logOvertaken(double x) {
    double sum = 0;
    for (Rival rival : sorted) {
      int copies = rival.index() == rivals.leader.index() ? rival.copies() - 1 : rival.copies();
      if (sum < -40 || (rival.reach() < side * x && sum < -1e-5)) {
        break;
      }
      sum += copies == 0 ? 0 : copies * Elementary.log1p(-rivals.better(rival.law(), x));
    }
    return Math.log(-Elementary.expm1(sum));
  }
}
