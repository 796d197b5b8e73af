package org.priorkit.core.numeric;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Sums of numbers that are held as their logarithms. */
public final class LogSpace {
  /** ln 2π, correctly rounded. */
  public static final double LOG_TWO_PI = 1.8378770664093456;

  private LogSpace() {}

  /** log(exp(a) + exp(b)). */
  public static double sum(double a, double b) {
    double top = Math.max(a, b);
    return Double.isInfinite(top) ? top : top + Elementary.log1p(Math.exp(-Math.abs(a - b)));
  }

  /** log Σ exp(term), which is NaN if any term is. */
  public static double sum(double[] terms) {
    double top = Double.NEGATIVE_INFINITY;
    for (double term : terms) {
      if (Double.isNaN(term)) {
        return term;
      }
      top = term <= top ? top : term;
    }
    if (Double.isInfinite(top)) {
      return top;
    }
    double total = 0;
    for (double term : terms) {
      total += term - top < -50 ? 0 : Math.exp(term - top);
    }
    return top + Math.log(total);
  }

  /** x → log Σ exp(term(x)). */
  public static DoubleUnaryOperator sum(List<DoubleUnaryOperator> terms) {
    return x -> {
      double[] values = new double[terms.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = terms.get(i).applyAsDouble(x);
      }
      return sum(values);
    };
  }

  /** The log of x to the power k, taking 0 to the power 0 as 1. */
  public static double power(double x, double k) {
    return k == 0 ? 0 : k * Math.log(x);
  }

  /** log(1 + exp(x)). */
  public static double softplus(double x) {
    return sum(0, x);
  }
}
