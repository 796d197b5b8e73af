package org.priorkit.core.numeric;

import java.util.function.DoubleUnaryOperator;
import java.util.function.LongPredicate;

/** Roots and maxima of functions of one variable, on brackets of any scale. */
public final class Roots {
  private static final double GOLDEN = (3 - Math.sqrt(5)) / 2;

  private Roots() {}

  /**
   * A point between a and b where f changes sign, to the last bits or until |f| ≤ tolerance. The
   * values fa = f(a) and fb = f(b) have opposite signs. Ends and values may be infinite, and f may
   * jump. This is Anderson and Björck's false position, with bisection when it stalls.
   */
  public static double between(
      DoubleUnaryOperator f, double a, double fa, double b, double fb, double tolerance) {
    if (Math.abs(fa) <= tolerance || Math.abs(fb) <= tolerance) {
      return Math.abs(fa) < Math.abs(fb) ? a : b;
    }
    int stalls = 0;
    while (true) {
      double x = b - (b - a) * (fb / (fb - fa));
      if (stalls >= 2 || !(x > Math.min(a, b) && x < Math.max(a, b))) {
        x = stalls % 2 == 0 && Double.isFinite(b - a) ? a + (b - a) / 2 : middle(a, b);
        if (x == a || x == b) {
          return Math.abs(fa) < Math.abs(fb) ? a : b;
        }
      }
      double fx = f.applyAsDouble(x);
      if (!(Math.abs(fx) > tolerance)) {
        return x;
      }
      stalls = Math.abs(fx) < Math.min(Math.abs(fa), Math.abs(fb)) / 2 ? 0 : stalls + 1;
      if ((fx > 0) == (fb > 0)) {
        double damping = 1 - fx / fb;
        fa *= damping > 0.01 ? damping : 0.5;
      } else {
        a = b;
        fa = fb;
      }
      b = x;
      fb = fx;
    }
  }

  /** The root of f between a and b, where it has opposite signs. */
  public static double between(DoubleUnaryOperator f, double a, double b, double tolerance) {
    return between(f, a, f.applyAsDouble(a), b, f.applyAsDouble(b), tolerance);
  }

  /** The double that has as many doubles between it and a as between it and b. */
  public static double middle(double a, double b) {
    long mid = (rank(a) >> 1) + (rank(b) >> 1) + (rank(a) & rank(b) & 1);
    return Math.copySign(Double.longBitsToDouble(Math.abs(mid)), (double) mid);
  }

  private static long rank(double x) {
    long bits = Double.doubleToLongBits(Math.abs(x));
    return x < 0 ? -bits : bits;
  }

  /** A local maximum by golden section, given a ≤ x ≤ b with f(x) no less than f at the ends. */
  public static double peak(DoubleUnaryOperator f, double a, double x, double b) {
    double best = f.applyAsDouble(x);
    for (int step = 0; step < 48; step++) {
      double probe = x + GOLDEN * (b - x > x - a ? b - x : a - x);
      double value = f.applyAsDouble(probe);
      boolean better = value > best;
      if (better == (probe > x)) {
        a = better ? x : probe;
      } else {
        b = better ? x : probe;
      }
      if (better) {
        x = probe;
        best = value;
      }
    }
    return x;
  }

  /**
   * The least whole number from lowest to highest that passes a test, or highest + 1 if none does.
   * All above a number that passes also pass. The search gallops out from the guess.
   */
  public static long first(LongPredicate passes, long lowest, long highest, long guess) {
    long fails = lowest - 1;
    long holds = highest + 1;
    long probe = Math.max(lowest, Math.min(highest, guess));
    for (long stride = 1; holds - fails > 1; stride = Math.min(2 * stride, 1L << 60)) {
      if (passes.test(probe)) {
        holds = probe;
        probe -= stride;
      } else {
        fails = probe;
        probe += stride;
      }
      if (probe <= fails || probe >= holds) {
        probe = fails + (holds - fails) / 2;
      }
    }
    return holds;
  }
}
