package org.priorkit.core.numeric;

/**
 * The polynomial of degree 16 through a function's values at the Chebyshev points of an interval.
 */
public final class Chebyshev {
  /** The number of points, both ends among them. */
  public static final int POINTS = 17;

  private static final int DEGREE = POINTS - 1;
  private static final double[] COSINES = new double[2 * DEGREE];

  static {
    for (int i = 0; i < COSINES.length; i++) {
      COSINES[i] = Math.sin(Math.PI * (DEGREE - 2 * i) / (2 * DEGREE));
    }
  }

  private final double from;
  private final double to;
  private final double[] coefficients = new double[POINTS];

  /** Interpolates the values at {@link #point} 0 to 16. */
  public Chebyshev(double from, double to, double[] values) {
    this.from = from;
    this.to = to;
    double level = values[DEGREE / 2];
    // A cosine transform. Even coefficients see the values' symmetric part, and odd ones the rest.
    for (int k = 0; k < POINTS; k++) {
      double sign = k % 2 == 0 ? 1 : -1;
      double sum = (values[DEGREE] - level + sign * (values[0] - level)) / 2;
      for (int j = 1; j < DEGREE / 2; j++) {
        sum +=
            (values[DEGREE - j] - level + sign * (values[j] - level))
                * COSINES[j * k % (2 * DEGREE)];
      }
      coefficients[k] = sum / (k == 0 || k == DEGREE ? DEGREE : DEGREE / 2.0);
    }
    coefficients[0] += level;
  }

  /** Interpolates values that were taken at distinct points near the Chebyshev points. */
  public static Chebyshev near(double from, double to, double[] points, double[] values) {
    double scale = 4 / (to - from);
    double[] weights = new double[POINTS];
    for (int i = 0; i < POINTS; i++) {
      double product = 1;
      for (int j = 0; j < POINTS; j++) {
        product *= i == j ? 1 : scale * (points[i] - points[j]);
      }
      weights[i] = 1 / product;
    }
    double[] moved = values.clone();
    for (int i = 0; i < POINTS; i++) {
      double t = point(from, to, i);
      if (t != points[i]) {
        // The barycentric formula, as a correction to the nearest value.
        double above = 0;
        double below = 0;
        for (int j = 0; j < POINTS; j++) {
          double term = weights[j] / (scale * (t - points[j]));
          above += term * (values[j] - values[i]);
          below += term;
        }
        moved[i] += above / below;
      }
    }
    return new Chebyshev(from, to, moved);
  }

  /** The Chebyshev point with this index, in rising order. */
  public static double point(double from, double to, int index) {
    return index == DEGREE ? to : from + (to - from) * (1 - COSINES[index]) / 2;
  }

  /**
   * The weights at the Chebyshev points that give the same sum of any polynomial of degree 16 as
   * some other points do, given those points' sums of each Chebyshev polynomial.
   */
  public static double[] weights(double[] moments) {
    double[] weights = new double[POINTS];
    for (int j = 0; j < POINTS; j++) {
      for (int k = 0; k < POINTS; k++) {
        weights[j] +=
            moments[k] * COSINES[(DEGREE - j) * k % (2 * DEGREE)] / (k % DEGREE == 0 ? 2 : 1);
      }
      weights[j] /= j % DEGREE == 0 ? DEGREE : DEGREE / 2.0;
    }
    return weights;
  }

  /**
   * The weight of each point's value in the polynomial's value at t, by the barycentric formula.
   */
  public static double[] cardinals(double from, double to, double t) {
    double z = ((t - from) - (to - t)) / (to - from);
    double[] weights = new double[POINTS];
    double total = 0;
    for (int i = 0; i < POINTS; i++) {
      double gap = z + COSINES[i];
      double sign = (1 - 2 * (i & 1)) * (i == 0 || i == DEGREE ? 0.5 : 1);
      weights[i] = sign / (Math.abs(gap) < 1e-200 ? 1e-200 : gap);
      total += weights[i];
    }
    for (int i = 0; i < POINTS; i++) {
      weights[i] /= total;
    }
    return weights;
  }

  /** The size of the last three coefficients, which estimates the error. */
  public double error() {
    return Math.abs(coefficients[DEGREE])
        + Math.abs(coefficients[DEGREE - 1])
        + Math.abs(coefficients[DEGREE - 2]);
  }

  /**
   * The value at t, by Clenshaw's recurrence. The even and the odd terms each follow it in w = 2z²
   * − 1, so two short chains run side by side.
   */
  public double at(double t) {
    double z = ((t - from) - (to - t)) / (to - from);
    double twiceW = 4 * z * z - 2;
    double[] c = coefficients;
    double even = c[DEGREE];
    double evenLater = 0;
    double odd = 0;
    double oddLater = 0;
    for (int k = DEGREE - 2; k > 0; k -= 4) {
      evenLater = (c[k] - evenLater) + twiceW * even;
      oddLater = (c[k + 1] - oddLater) + twiceW * odd;
      even = (c[k - 2] - even) + twiceW * evenLater;
      odd = (c[k - 1] - odd) + twiceW * oddLater;
    }
    return (even - twiceW / 2 * evenLater) + z * (odd - oddLater);
  }
}
