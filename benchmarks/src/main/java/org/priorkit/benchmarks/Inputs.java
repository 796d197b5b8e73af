package org.priorkit.benchmarks;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.priorkit.core.Mixture;
import org.priorkit.core.Univariate;
import org.priorkit.univariate.Beta;

/** Seeded inputs. peers/library.py builds the same ones. */
final class Inputs {
  private Inputs() {}

  static SplittableRandom random(int stream) {
    return new SplittableRandom(10 * Long.getLong("seed", 1) + stream);
  }

  static double[] uniform(int stream, int count) {
    return fill(count, random(stream)::nextDouble);
  }

  static double[] logUniform(int stream, int count, double low, double high) {
    double[] u = uniform(stream, count);
    return each(count, i -> low * Math.pow(high / low, u[i])).get();
  }

  static double[] fill(int count, DoubleSupplier next) {
    return each(count, i -> next.getAsDouble()).get();
  }

  static Supplier<double[]> each(int count, IntToDoubleFunction figure) {
    return () -> {
      double[] figures = new double[count];
      for (int i = 0; i < count; i++) {
        figures[i] = figure.applyAsDouble(i);
      }
      return figures;
    };
  }

  /** An informative beta at weight 0.8, and ever vaguer ones down to beta(1, 1). */
  static Univariate mixture(int parts) {
    return Univariate.of(
        Mixture.of(
            each(parts, i -> i == 0 ? 0.8 : 0.2 / (parts - 1)).get(),
            IntStream.range(0, parts)
                .mapToDouble(i -> 1 - i / (parts - 1.0))
                .mapToObj(share -> Beta.of(1 + 5 * share, 1 + 19 * share))
                .toList()));
  }

  static List<String> names(int count) {
    return IntStream.range(0, count).mapToObj(i -> "c" + i).toList();
  }

  static double[] summary(Univariate law) {
    return new double[] {law.quantile(0.025), law.quantile(0.5), law.quantile(0.975)};
  }
}
