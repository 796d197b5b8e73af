package org.priorkit.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Landmark;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;

/** The line X = Y + z or X = z Y, as a rising curve on a {@link Scale}. */
final class ScaledLine {
  private final Scale scale;
  private final boolean ratio;
  private final double z;

  /** Where Y is when X is at 0, and at 1. Each is infinite if the line does not get there. */
  private final double start;

  private final double end;

  /** For a ratio, z is positive. */
  ScaledLine(Scale scale, boolean ratio, double z) {
    this.scale = scale;
    this.ratio = ratio;
    this.z = z;
    start = !ratio && z < 0 ? link(-z) : Double.NEGATIVE_INFINITY;
    end =
        !scale.isLogit() || z <= (ratio ? 1 : 0)
            ? Double.POSITIVE_INFINITY
            : ratio ? -Math.log(z - 1) : -link(z);
  }

  private double link(double number) {
    return scale.back().inverse().applyAsDouble(number);
  }

  /** The same line, as one that gives Y from X. */
  ScaledLine inverse() {
    return new ScaledLine(scale, ratio, ratio ? 1 / z : -z);
  }

  /**
   * P(X is above the line, or else below it), for independent X and Y on the scale.
   *
   * @param floor 0, or a probability below which tails need no relative accuracy
   */
  double probability(Univariate x, Univariate y, boolean above, double floor) {
    double certain = above ? y.cdf(start) : y.probabilityAbove(end);
    double from = Math.max(start, y.space().lower());
    double to = Math.min(end, y.space().upper());
    DoubleUnaryOperator tail = above ? x::probabilityAbove : x::cdf;
    return certain
        + Line.average(y, from, to, t -> tail.applyAsDouble(at(t)), floor, landmarks(x, y));
  }

  /**
   * The density of z. Where the curve ends, a tiny shape gives X too strong a pole, and then X must
   * lead.
   */
  double density(Univariate x, Univariate y) {
    try {
      return densityOver(x, y);
    } catch (RefusalException pole) {
      return inverse().densityOver(y, x) / (ratio ? z * z : 1);
    }
  }

  /** ∫ f(y) f(x) dx/dz along the curve, where dx/dz is 1, or y for a ratio. */
  private double densityOver(Univariate x, Univariate y) {
    double from = Math.max(start, y.space().lower());
    double to = Math.min(end, y.space().upper());
    DoubleUnaryOperator logValue =
        t -> {
          double s = at(t);
          return Double.isFinite(s)
              ? y.logDensity(t)
                  + x.logDensity(s)
                  - scale.back().logSlope().applyAsDouble(s)
                  + (ratio ? scale.log(t) : 0)
              : Double.NEGATIVE_INFINITY;
        };
    return from < to ? Quadrature.mass(new Range(from, to), logValue, landmarks(x, y)) : 0;
  }

  /** Where X is when Y is at t. */
  private double at(double t) {
    double logY = scale.log(t);
    double logX = ratio ? logY + Math.log(z) : shifted(t, z, start);
    if (!scale.isLogit()) {
      return logX;
    }
    if (!ratio) {
      return logX - shifted(-t, -z, -end);
    }
    // 1 − z y = (1 − y) + (1 − z) y = 1 − y / y(end).
    return logX
        - (z <= 1
            ? LogSpace.sum(scale.log(-t), Elementary.log1p(-z) + logY)
            : logShortfall(rise(t, end)));
  }

  /** log(y + shift) for the y at t. A negative shift cancels the y at the edge. */
  private double shifted(double t, double shift, double edge) {
    return shift >= 0
        ? LogSpace.sum(scale.log(t), Math.log(shift))
        : scale.log(t) + logShortfall(-rise(t, edge));
  }

  /** log y(t) − log y(edge), from the gap itself where it is small, so that it stays smooth. */
  private double rise(double t, double edge) {
    return scale.isLogit() && Math.abs(t - edge) < 1
        ? -Elementary.log1p(Elementary.expm1(edge - t) / (1 + Math.exp(edge)))
        : scale.log(t) - scale.log(edge);
  }

  /** log(1 − exp(x)); −∞ from 0 on. */
  private static double logShortfall(double x) {
    return Math.log(Math.max(0, -Elementary.expm1(x)));
  }

  /** Those of Y, where the curve meets those of X, and where it bends. */
  private List<Landmark> landmarks(Univariate x, Univariate y) {
    var marks = new ArrayList<>(y.landmarks());
    ScaledLine inverse = inverse();
    for (Landmark mark : x.landmarks()) {
      double center = inverse.at(mark.center());
      double step = Math.min(1, mark.width());
      double below = center - inverse.at(mark.center() - step);
      // So near an edge there is no mass to speak of, and no room for nodes.
      if (Math.min(center - start, end - center) > 1e-9) {
        marks.add(new Landmark(center, Math.min(below, inverse.at(mark.center() + step) - center)));
      }
    }
    marks.add(new Landmark(inverse.start, 1));
    marks.add(new Landmark(inverse.end, 1));
    return marks;
  }
}
