package org.priorkit.hierarchical;

import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.priorkit.core.numeric.Chebyshev;

/**
 * Σ weight × f(x) over the groups, at a cost that does not grow with their number. An octave of x
 * that holds many values is replaced by its Chebyshev points, with the weights that polynomial
 * interpolation implies. That is exact to about 1e-13 for any f that is smooth on the positive
 * numbers.
 */
final class Histogram {
  private final double[] points;
  private final double[] weights;
  private int size;

  /** Groups whose x is 0 are left out. */
  Histogram(Sample sample, ToDoubleFunction<Datum> value, ToDoubleFunction<Datum> weight) {
    var octaves = new TreeMap<Integer, Octave>();
    Octave[] byExponent = new Octave[2048];
    for (int i = 0; i < sample.copies().length; i++) {
      Datum datum = sample.data().get(i);
      double x = value.applyAsDouble(datum);
      if (x > 0) {
        int exponent = Math.getExponent(x);
        if (byExponent[exponent + 1023] == null) {
          byExponent[exponent + 1023] = new Octave(Math.scalb(1.0, exponent));
          octaves.put(exponent, byExponent[exponent + 1023]);
        }
        byExponent[exponent + 1023].add(x, sample.copies()[i] * weight.applyAsDouble(datum));
      }
    }
    points = new double[Chebyshev.POINTS * octaves.size()];
    weights = new double[points.length];
    for (Octave octave : octaves.values()) {
      octave.finish();
    }
  }

  double sum(DoubleUnaryOperator f) {
    double sum = 0;
    for (int i = 0; i < size; i++) {
      sum += weights[i] * f.applyAsDouble(points[i]);
    }
    return sum;
  }

  /** The values from a power of 2 up to the next. */
  private final class Octave {
    /** Whole numbers below this are counted in an array first, since they repeat. */
    private static final int DENSE = 1 << 14;

    private final double from;
    private final double[] wholes;
    private final double[] values = new double[Chebyshev.POINTS];
    private final double[] sums = new double[Chebyshev.POINTS];

    /** Σ weight × T(k), the Chebyshev moments. */
    private final double[] moments = new double[Chebyshev.POINTS];

    private int distinct;

    Octave(double from) {
      this.from = from;
      this.wholes = new double[from < DENSE ? (int) from : 0];
    }

    void add(double x, double weight) {
      if (wholes.length > 0 && x == (int) x) {
        wholes[(int) x - wholes.length] += weight;
      } else {
        record(x, weight);
      }
    }

    private void record(double x, double weight) {
      if (distinct < values.length) {
        values[distinct] = x;
        sums[distinct] = weight;
      }
      distinct++;
      double z = 2 * x / from - 3;
      double current = 1;
      double previous = z;
      for (int k = 0; k < moments.length; k++) {
        moments[k] += weight * current;
        double next = 2 * z * current - previous;
        previous = current;
        current = next;
      }
    }

    void finish() {
      for (int i = 0; i < wholes.length; i++) {
        if (wholes[i] != 0) {
          record(from + i, wholes[i]);
        }
      }
      double[] spread = distinct > values.length ? Chebyshev.weights(moments) : sums;
      for (int i = 0; i < Math.min(distinct, values.length); i++) {
        points[size] = distinct > values.length ? Chebyshev.point(from, 2 * from, i) : values[i];
        weights[size++] = spread[i];
      }
    }
  }
}
