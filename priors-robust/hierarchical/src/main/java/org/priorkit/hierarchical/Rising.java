package org.priorkit.hierarchical;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.Interpolant;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.special.Saddlepoint;
import org.priorkit.univariate.special.Stirling;

/** What the beta and gamma populations share: rising factorials, in forms that do not cancel. */
final class Rising {
  static final List<Population.Axis> AXES =
      List.of(new Population.Axis("alpha", 1), new Population.Axis("beta", 1));

  /** Beyond exp(±this), a rising factorial is a pure power. */
  private static final double FAR = 600;

  private Rising() {}

  /** exp(log), kept within the shapes that the families take. */
  static double shape(double log) {
    return Math.max(1e-100, Math.min(1e15, Math.exp(log)));
  }

  /** log(Γ(x + count + power) / Γ(x + count)), for a small whole power. */
  static double logPower(double logX, double count, int power) {
    double sum = 0;
    for (int j = Math.min(power, 0); j < Math.max(power, 0); j++) {
      sum +=
          count + j >= 0
              ? LogSpace.sum(logX, Math.log(count + j))
              : Math.log(Math.exp(logX) + count + j);
    }
    return power < 0 ? -sum : sum;
  }

  /** log(Γ(x + k) / (Γ(x) x^k)), which goes to 0 as x grows. */
  static double reduced(double logX, double k) {
    if (k == 0 || logX > FAR) {
      return 0;
    }
    double x = Math.exp(Math.max(-FAR, logX));
    return reduced(x, Stirling.error(x), k) + (k - 1) * Math.max(0, -FAR - logX);
  }

  private static double reduced(double x, double stirling, double k) {
    return Saddlepoint.deviance(x + k, x)
        - Elementary.log1p(k / x) / 2
        + Stirling.error(x + k)
        - stirling;
  }

  /** Σ {@link #reduced} over the groups, as an interpolated function of log x. */
  static DoubleUnaryOperator sum(Sample sample, ToDoubleFunction<Datum> count, double noise) {
    var histogram = new Histogram(sample, count, datum -> 1);
    double excess = histogram.sum(k -> k - 1);
    DoubleUnaryOperator near =
        interpolated(
            logX -> {
              double x = Math.exp(logX);
              double stirling = Stirling.error(x);
              return histogram.sum(k -> reduced(x, stirling, k));
            },
            0,
            noise);
    // Outside these bounds the next term is below rounding.
    double highest = 40 + Math.log(histogram.sum(k -> k * k) + 1);
    double lowest = -40 - Math.log(sample.groups() + 1);
    return logX ->
        logX > highest
            ? 0
            : near.applyAsDouble(Math.max(lowest, logX)) + excess * Math.max(0, lowest - logX);
  }

  /**
   * A function that is smooth on the scale of 1, interpolated in stretches of 4 within 128 of a
   * centre.
   */
  static DoubleUnaryOperator interpolated(
      DoubleUnaryOperator function, double center, double noise) {
    var stretches = new Interpolant[64];
    for (int i = 0; i < stretches.length; i++) {
      double from = center + 4 * (i - 32);
      stretches[i] = new Interpolant(function, from, from + 4, noise / 4, 1e-14);
    }
    return x ->
        Math.abs(x - center) < 127
            ? stretches[(int) ((x - center) / 4 + 32)].at(x)
            : function.applyAsDouble(x);
  }

  /**
   * The rounding error of sums whose terms add up to about this many counts; empty if it would
   * spoil the answer. Its effect on the hyperparameters shrinks with the number of groups.
   */
  static OptionalDouble noise(double total, Sample sample) {
    return total < Math.min(3e9, 3e6 * sample.groups())
        ? OptionalDouble.of(1e-9 + 2e-14 * total)
        : OptionalDouble.empty();
  }

  /** log(x^x exp(−x) / Γ(x)). */
  static double logPeak(double x) {
    return Math.log(x / (2 * Math.PI)) / 2 - Stirling.error(x);
  }

  /** Σ −log B(x, count) over the groups, as an interpolated function of log x. */
  static DoubleUnaryOperator inverseBetas(Sample sample, ToDoubleFunction<Datum> count) {
    var histogram = new Histogram(sample, count, datum -> 1);
    double groups = histogram.sum(k -> 1);
    double total = histogram.sum(k -> k);
    DoubleUnaryOperator near =
        interpolated(
            logX -> {
              double x = Math.exp(logX);
              return histogram.sum(k -> logInverseBeta(Math.min(x, k), Math.max(x, k)));
            },
            0,
            1e-9);
    return logX ->
        near.applyAsDouble(Math.max(-FAR, Math.min(FAR, logX)))
            + groups * Math.min(0, logX + FAR)
            + total * Math.max(0, logX - FAR);
  }

  private static double logInverseBeta(double small, double large) {
    return Stirling.logRising(large, small) - Stirling.logRising(1, small) + Math.log(small);
  }
}
