package org.priorkit.benchmarks;

import java.util.function.Supplier;
import org.priorkit.core.Interval;
import org.priorkit.core.Univariate;
import org.priorkit.nonconjugate.Nonconjugate;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.Gamma;
import org.priorkit.univariate.Poisson;

/** Jobs on one parameter. */
final class ScalarJobs {
  private static final int BATCH = 10_000;

  private ScalarJobs() {}

  static Supplier<double[]> betaQuantiles(double low, double high) {
    double[] a = Inputs.logUniform(0, BATCH, low, high);
    double[] b = Inputs.logUniform(1, BATCH, low, high);
    double[] p = Inputs.uniform(2, BATCH);
    return Inputs.each(BATCH, i -> Beta.of(a[i], b[i]).quantile(p[i]));
  }

  static Supplier<double[]> gammaQuantiles(double low, double high) {
    double[] shape = Inputs.logUniform(0, BATCH, low, high);
    double[] p = Inputs.uniform(2, BATCH);
    return Inputs.each(BATCH, i -> Gamma.ofShapeRate(shape[i], 1).quantile(p[i]));
  }

  static Supplier<double[]> betaDraws(double a, double b) {
    return draws(Beta.of(a, b));
  }

  static Supplier<double[]> gammaDraws(double shape) {
    return draws(Gamma.ofShapeRate(shape, 1));
  }

  private static Supplier<double[]> draws(Univariate law) {
    var random = Inputs.random(0);
    return Inputs.each(BATCH, i -> law.draw(random));
  }

  /** Three quantiles of each of 20 posteriors. */
  static Supplier<double[]> mixtureUpdate(int parts) {
    var model = Binomial.model(Inputs.mixture(parts));
    double[] u = Inputs.uniform(0, 20);
    return () -> {
      double[] figures = new double[3 * u.length];
      for (int i = 0; i < u.length; i++) {
        Univariate posterior = model.observe((long) (10 + 40 * u[i]), 100).posterior();
        System.arraycopy(Inputs.summary(posterior), 0, figures, 3 * i, 3);
      }
      return figures;
    };
  }

  static Supplier<double[]> update(int rows) {
    double[] u = Inputs.uniform(0, rows);
    return () -> {
      var model = Binomial.model(Beta.of(2, 8));
      for (double share : u) {
        model = model.observe((long) (20 * share), 20);
      }
      return Inputs.summary(model.posterior());
    };
  }

  static Supplier<double[]> quadrature(int count) {
    var model = Poisson.model(Nonconjugate.logNormal(0, 1));
    return () -> Inputs.summary(model.observe(count, count / 3.0).posterior());
  }

  static Supplier<double[]> highestDensity(int parts) {
    Univariate prior = parts == 1 ? Beta.of(6, 20) : Inputs.mixture(parts);
    Univariate law = Binomial.model(prior).observe(12, 20).posterior();
    return () -> law.highestDensity(0.95).stream().mapToDouble(Interval::lower).toArray();
  }

  static Supplier<double[]> predict(int trials) {
    var model = Binomial.model(Inputs.mixture(2)).observe(7, 20);
    return () -> Inputs.summary(model.predict(trials));
  }
}
