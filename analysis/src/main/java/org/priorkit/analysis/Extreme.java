package org.priorkit.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.priorkit.core.Landmark;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Transform;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.data.Twins;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.Interpolant;
import org.priorkit.core.numeric.Link;
import org.priorkit.core.numeric.Roots;

/**
 * Ranks independent numbers by quadrature. With F the probability of being worse than x, and H = Σ
 * log F, number i is the best with probability ∫ (f(i) / F(i)) exp(H). H is interpolated, so each
 * number's integral costs the same however many others there are.
 */
final class Extreme {
  /** Where H is below this, exp(H) is about to underflow, and the range is cut. */
  private static final double DEEPEST = -660;

  /** Up to this many distinct numbers, summing H is quicker than interpolating it. */
  private static final int FEW = 6;

  private final Twins<Univariate> twins;
  private final int side;

  /** The scale on which the numbers are compared, unless it is their own. */
  private final Optional<Scale> scale;

  /** Each distinct number's mean, times the side. */
  private final double[] means;

  /** The distinct numbers, those that reach furthest toward the best end first. */
  private final List<Rival> rivals = new ArrayList<>();

  /**
   * One distinct number, its copies, and the point (times the side) beyond which its F rounds to 1.
   */
  private record Rival(int index, Univariate law, int copies, double reach) {}

  /** The side is 1 if the greatest is best, and −1 if the least is. */
  Extreme(Twins<Univariate> twins, int side) {
    this.twins = twins;
    this.side = side;
    List<Univariate> laws = twins.kinds();
    scale = Scale.of(laws);
    means = new double[laws.size()];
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
  }

  private double worse(Univariate law, double x) {
    return side > 0 ? law.cdf(x) : law.probabilityAbove(x);
  }

  private double better(Univariate law, double x) {
    return side > 0 ? law.probabilityAbove(x) : law.cdf(x);
  }

  private double logAllWorse(double x) {
    double sum = 0;
    for (int i = 0; i < rivals.size() && rivals.get(i).reach >= side * x; i++) {
      sum += rivals.get(i).copies * Math.log(worse(rivals.get(i).law, x));
    }
    return sum;
  }

  Ranking ranking() {
    Range all =
        new Range(
            rivals.stream().mapToDouble(rival -> rival.law.space().lower()).min().orElseThrow(),
            rivals.stream().mapToDouble(rival -> rival.law.space().upper()).max().orElseThrow());
    double median = level(all, -Math.log(2));
    double width = Math.abs(level(all, -0.2) - level(all, -1.8)) / 2;
    // With tiny shapes the median is so far out that quadrature from there would not see the rest.
    Landmark own = rivals.get(0).law.landmarks().get(0);
    Landmark bulk =
        (scale.isPresent() ? width > 30 : all.lower() == 0 && median < 1e-60 * own.center())
            ? own
            : new Landmark(median, Math.max(width, 1024 * Math.ulp(median)));
    boolean many = rivals.size() > FEW;
    double cut = many ? level(all, DEEPEST) : side * Double.NEGATIVE_INFINITY;
    DoubleUnaryOperator logAllWorse = many ? interpolated(all, bulk, cut) : this::logAllWorse;
    double[] chances = new double[means.length];
    Parallel.forEach(
        rivals.size(),
        i -> chances[rivals.get(i).index] = chance(rivals.get(i).law, cut, bulk, logAllWorse));
    double[] each = forEach(place -> chances[place]);
    if (!(Math.abs(Arrays.stream(each).sum() - 1) < 1e-6)) {
      throw new RefusalException(
          "No accurate answer can be had: the chances of being best do not add up to 1. Use a narrower prior.");
    }
    return new Ranking(each, losses(all, bulk));
  }

  /** The x at which H has this value. */
  private double level(Range all, double value) {
    DoubleUnaryOperator miss = x -> Math.log(logAllWorse(x) / value);
    return Roots.between(miss, all.lower(), all.upper(), 0.02);
  }

  private DoubleUnaryOperator interpolated(Range all, Landmark bulk, double cut) {
    if (!(bulk.center() > all.lower() && bulk.center() < all.upper())) {
      return this::logAllWorse;
    }
    var link = new Link(all.lower(), all.upper(), bulk.center(), 16 * bulk.width());
    double near = Math.max(-link.reach(-side), side * link.t(cut)) * side;
    double far = side * link.reach(side);
    var interpolant =
        new Interpolant(
            t -> logAllWorse(link.x(t)), Math.min(near, far), Math.max(near, far), 2e-11, 1e-12);
    return x -> interpolant.at(link.t(x));
  }

  private double chance(
      Univariate law, double cut, Landmark bulk, DoubleUnaryOperator logAllWorse) {
    if (twins.size() == 2) {
      // The contrast may have a formula.
      Rival first = rivals.get(0);
      Univariate other = first.law.equals(law) ? rivals.get(rivals.size() - 1).law : first.law;
      return Contrasts.probabilityGreater(side > 0 ? law : other, side > 0 ? other : law);
    }
    double lower = law.space().lower();
    double upper = law.space().upper();
    for (Rival rival : rivals.size() > FEW ? List.<Rival>of() : rivals) {
      lower = side > 0 ? Math.max(lower, rival.law.space().lower()) : lower;
      upper = side < 0 ? Math.min(upper, rival.law.space().upper()) : upper;
    }
    // A cut that lies within rounding of the range's own end is no cut.
    boolean cuts =
        Math.abs(cut - (side > 0 ? lower : upper)) > Math.max(1e-290, 1024 * Math.ulp(cut));
    lower = side > 0 && cuts ? Math.max(lower, cut) : lower;
    upper = side < 0 && cuts ? Math.min(upper, cut) : upper;
    if (!(lower < upper) || better(law, side > 0 ? lower : upper) < 1e-280) {
      return 0;
    }
    var marks = new ArrayList<>(law.landmarks());
    marks.add(bulk);
    rivals.stream()
        .limit(scale.isPresent() ? FEW : 0)
        .forEach(rival -> marks.addAll(rival.law.landmarks()));
    return Quadrature.mass(
        new Range(lower, upper),
        x -> {
          double own = worse(law, x);
          return own > 0
              ? law.logDensity(x) - Math.log(own) + logAllWorse.applyAsDouble(x)
              : Double.NEGATIVE_INFINITY;
        },
        marks);
  }

  /**
   * The number with the best mean loses ∫ F (1 − Π F of the others). Each other one loses that plus
   * the gap between their means, so nothing is subtracted and a tiny loss stays accurate.
   */
  private double[] losses(Range all, Landmark bulk) {
    DoubleUnaryOperator logSlope = scale.map(Scale::back).orElse(Transform.identity()).logSlope();
    Rival best = rivals.get(0);
    for (Rival rival : rivals) {

      best = means[rival.index] > means[best.index] ? rival : best;
    }
    Rival leader = best;
    boolean exists = Arrays.stream(means).allMatch(Double::isFinite);
    var marks = new ArrayList<>(leader.law.landmarks());
    marks.add(bulk);
    rivals.stream().limit(FEW).forEach(rival -> marks.addAll(rival.law.landmarks()));
    double least =
        exists
            ? Quadrature.mass(
                all,
                x ->
                    Math.log(worse(leader.law, x))
                        + logOvertaken(leader, x)
                        + logSlope.applyAsDouble(x),
                marks)
            : Double.NaN;
    return forEach(place -> least + (means[leader.index] - means[place]));
  }

  /** A figure for each number, from its place among the distinct ones. */
  private double[] forEach(IntToDoubleFunction figure) {
    return IntStream.range(0, twins.size()).map(twins::place).mapToDouble(figure).toArray();
  }

  /** The log probability that some number other than the leader is better than x. */
  private double logOvertaken(Rival leader, double x) {
    double sum = 0;
    for (Rival rival : rivals) {
      int copies = rival.index == leader.index ? rival.copies - 1 : rival.copies;
      if (sum < -40 || (rival.reach < side * x && sum < -1e-5)) {
        break;
      }
      sum += copies == 0 ? 0 : copies * Elementary.log1p(-better(rival.law, x));
    }
    return Math.log(-Elementary.expm1(sum));
  }
}
