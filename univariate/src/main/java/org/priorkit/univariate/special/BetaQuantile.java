package org.priorkit.univariate.special;

import org.apache.commons.numbers.gamma.InverseErfc;
import org.priorkit.core.Interval;
import org.priorkit.core.numeric.Elementary;

/**
 * Inverts a tail of the beta distribution. At large shapes an expansion gives the answer outright.
 * Elsewhere the search runs on t = logit x, in which both tails are log-concave, and ends with a
 * fifth-order step, so that one evaluation of the tail is enough after a good start.
 */
final class BetaQuantile {
  private static final double MAX_ODDS = 1e300;
  private static final int MAX_STEPS = 100;

  private record Level(double p, double z) {}

  /** Many intervals in a row have one level. Threads that race only work it out again. */
  private static Level lastLevel = new Level(0.5, 0);

  private final IncompleteBeta beta;
  private final double p;

  /** Two orders of the expansion shrink its terms by about this factor. */
  private final double decay;

  private final double even;
  private final double odd;

  /** Returns the x at which the lower or the upper tail is p ≤ ½. */
  static double solve(IncompleteBeta beta, double p, boolean lower) {
    if (p == 0) {
      return lower ? 0 : 1;
    }
    if (p == 0.5 && beta.a == beta.b) {
      return 0.5;
    }
    return new BetaQuantile(beta, p, deviate(p)).at(lower);
  }

  /** Returns the interval that leaves p on each side, for p in (0, ½). */
  static Interval central(IncompleteBeta beta, double p) {
    Level level = lastLevel;
    if (level.p != p) {
      level = new Level(p, deviate(p));
      lastLevel = level;
    }
    var ends = new BetaQuantile(beta, p, level.z);
    return new Interval(ends.at(true), ends.at(false));
  }

  /** The z that leaves p ≤ ½ of the standard normal above it. */
  private static double deviate(double p) {
    return p == 0.5 ? 0 : Math.sqrt(2) * InverseErfc.value(2 * p);
  }

  /** Expands for a tail of 0 < p ≤ ½. Both ends of a central interval share this work. */
  private BetaQuantile(IncompleteBeta beta, double p, double z) {
    this.beta = beta;
    this.p = p;
    decay = (1.3 + 0.1 * z * z) / (beta.a < beta.b ? beta.a : beta.b);
    int order = decay > 0.035 || decay < 1e-4 ? 4 : decay < 4e-3 ? 8 : 12;
    double h = 1 / beta.n;
    double g = (beta.b - beta.a) * h / beta.spread;
    even = NormalExpansion.evenPart(z, g, h, order);
    odd = z == 0 ? 0 : NormalExpansion.oddPart(z, g, h, order);
  }

  /** Returns the x at which the lower or the upper tail is p. */
  private double at(boolean lower) {
    double shift = beta.spread * (lower ? even - odd : even + odd); // nx − a
    if (decay <= 0.035) {
      return (beta.a + shift) / beta.n; // within 1e-12 relative
    }
    double odds = (beta.a + shift) / (beta.b - shift);
    return decay < 0.9 ? refine(lower, odds) : solveSkewed(lower, decay < 4 ? odds : 0);
  }

  /** Starts from the power law at an end if it holds, else from a positive guess at the odds. */
  private double solveSkewed(boolean lower, double guess) {
    double x = powerLaw(lower, true);
    double bend = x * (beta.b - 1) / (beta.a + 1);
    if (x < 1e-17 && bend < 1e-17) {
      return x;
    }
    if (x < 0.4 && bend < 0.3) {
      return refine(lower, x / (1 - bend - x));
    }
    double y = powerLaw(lower, false);
    bend = y * (beta.a - 1) / (beta.b + 1);
    if (y < 1e-17) {
      return 1;
    }
    if (y < 0.4 && bend < 0.3) {
      return refine(lower, (1 - bend - y) / y);
    }
    return refine(lower, guess > 0 ? guess : exponentialTail(lower));
  }

  /** The distance from 0 (if left) or from 1 at which the tail's leading power gives p. */
  private double powerLaw(boolean lower, boolean left) {
    double logTail = left == lower ? Math.log(p) : Elementary.log1p(-p);
    return Math.exp((logTail - beta.logPowerLaw(left)) / (left ? beta.a : beta.b));
  }

  /** Rough odds for a tail that falls like a gamma distribution's upper tail. */
  private double exponentialTail(boolean lower) {
    double shape = lower ? beta.b : beta.a;
    double depth = Math.max(Math.log(Math.min(shape, 1)) - Math.log(p), 0.3);
    double odds = (shape + depth + Math.sqrt(shape * depth)) / (lower ? beta.a : beta.b);
    return lower ? 1 / odds : odds;
  }

  private double refine(boolean lower, double start) {
    double sign = lower ? 1 : -1;
    double low = Double.MIN_NORMAL;
    double high = MAX_ODDS;
    double odds = start;
    for (int i = 0; i < MAX_STEPS; i++) {
      if (!(odds > low && odds < high)) {
        odds = Math.sqrt(low) * Math.sqrt(high);
      }
      double y = 1 / (1 + odds);
      double x = odds * y;
      double lambda = beta.lambda(x, y);
      double deviance = beta.deviance(x, y, lambda);
      double kernel = beta.kernel(deviance);
      double ratio; // tail / kernel
      double shortfall; // p / tail
      double logShortfall = 0; // the same, where it may overflow
      if (kernel < 1e-280 && IncompleteBeta.isLeft(x, y, lambda) == lower) {
        ratio = beta.tailOverKernel(x, y, lambda, lower);
        logShortfall = Math.log(p) - Math.log(ratio) - beta.logKernel(deviance);
        shortfall = Math.exp(logShortfall);
      } else {
        double tail = beta.tail(x, y, lambda, deviance, kernel, lower);
        ratio = tail / kernel;
        shortfall = p / tail;
      }
      double newton = sign * ratio * (shortfall - 1);
      double curvature = beta.n * x * y;
      if (newton * newton * (1 + lambda * lambda + curvature) < 6.4e-5) {
        double change = odds * Elementary.expm1(lastStep(newton, lambda, curvature, x, y));
        return quantileAt(odds + change);
      }
      if (newton > 0) {
        low = odds;
      } else {
        high = odds;
      }
      double logNewton = sign * ratio * (logShortfall == 0 ? Math.log(shortfall) : logShortfall);
      odds *= Math.exp(farStep(logNewton, lambda - sign / ratio));
    }
    // The bracket has closed where the tail is flat to within rounding.
    return quantileAt(low);
  }

  /** The root of a log tail whose slope grows at this constant rate, given Newton's step. */
  private static double farStep(double newton, double rate) {
    double bend = rate * newton;
    return bend > -0.9 && bend != 0 ? Elementary.log1p(bend) / rate : newton;
  }

  /**
   * The Taylor series of t in Newton's step d. The derivatives of ln K in t are λ, −c, −c (y − x)
   * and −c (1 − 6xy), where c = nxy.
   */
  private static double lastStep(double d, double lambda, double c, double x, double y) {
    double square = lambda * lambda;
    double third = 2 * square + c;
    double fourth = c * (y - x) - lambda * (6 * square + 7 * c);
    double fifth =
        square * (24 * square + 46 * c) + c * (7 * c - 11 * lambda * (y - x) + 1 - 6 * x * y);
    return d * (1 + d * (-lambda / 2 + d * (third / 6 + d * (fourth / 24 + d * fifth / 120))));
  }

  private static double quantileAt(double odds) {
    return odds < 1 ? odds / (1 + odds) : 1 - 1 / (1 + odds);
  }
}
