package org.priorkit.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.priorkit.core.Parameter;
import org.priorkit.jeffreys.Jeffreys;
import org.priorkit.multivariate.multinomial.Dirichlet;
import org.priorkit.multivariate.multinomial.Multinomial;
import org.priorkit.multivariate.mvnormal.InverseWishart;
import org.priorkit.multivariate.mvnormal.MvNormal;
import org.priorkit.multivariate.normal.NormalMeanVariance;
import org.priorkit.multivariate.normal.Semiconjugate;
import org.priorkit.univariate.InverseGamma;
import org.priorkit.univariate.Normal;

/** Jobs on the models with several parameters. */
final class VectorJobs {
  private VectorJobs() {}

  /** The first share of each draw. */
  static Supplier<double[]> dirichletDraws(int categories, double alpha) {
    var law = Dirichlet.of(Inputs.names(categories), Inputs.fill(categories, () -> alpha));
    var random = Inputs.random(0);
    return Inputs.each(100_000 / categories, i -> law.sample(random)[0]);
  }

  /** The sum of the first row of each draw. */
  static Supplier<double[]> inverseWishartDraws(int p) {
    double[][] scale = new double[p][];
    Arrays.setAll(scale, i -> Inputs.each(p, j -> Math.pow(0.5, Math.abs(i - j))).get());
    var law = InverseWishart.of(2.0 * p, scale);
    var random = Inputs.random(0);
    return Inputs.each(10_000 / p, i -> Arrays.stream(law.sample(random)[0]).sum());
  }

  static Supplier<double[]> multinomial(int categories) {
    List<String> names = Inputs.names(categories);
    var random = Inputs.random(0);
    var counts = names.stream().collect(Collectors.toMap(n -> n, n -> random.nextLong(1000)));
    var model = Multinomial.model(Dirichlet.of(names, Inputs.fill(categories, () -> 1)));
    return () -> {
      var posterior = model.observe(counts).posterior();
      return Inputs.each(
              categories, i -> posterior.marginal(Parameter.of("p", names.get(i))).median())
          .get();
    };
  }

  /** The update by 1,000 rows, and a quantile of each mean. */
  static Supplier<double[]> mvNormal(int columns) {
    List<String> names = Inputs.names(columns);
    var likelihood = MvNormal.of(names.toArray(String[]::new));
    var model = likelihood.model(Jeffreys.of(likelihood));
    var random = Inputs.random(0);
    double[][] rows =
        IntStream.range(0, 1000)
            .mapToObj(i -> Inputs.fill(columns, random::nextGaussian))
            .toArray(double[][]::new);
    return () -> {
      var posterior = model.observe(rows).posterior();
      return Inputs.each(
              columns, i -> posterior.marginal(Parameter.of("mean", names.get(i))).quantile(0.975))
          .get();
    };
  }

  static Supplier<double[]> semiconjugate(int rows) {
    var model =
        NormalMeanVariance.model(
            Semiconjugate.of(Normal.of(0, 2), InverseGamma.ofShapeScale(2, 1)));
    double[] y = Inputs.uniform(0, rows);
    return () -> Inputs.summary(model.observe(y).mean());
  }
}
