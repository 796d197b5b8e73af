package org.priorkit.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Ranking;
import org.priorkit.analysis.compare.Comparison;
import org.priorkit.analysis.compare.Decision;
import org.priorkit.analysis.design.Arm;
import org.priorkit.analysis.design.Design;
import org.priorkit.analysis.design.Truth;
import org.priorkit.analysis.elicit.Approximation;
import org.priorkit.analysis.elicit.Elicit;
import org.priorkit.analysis.elicit.Kind;
import org.priorkit.analysis.elicit.Quantile;
import org.priorkit.core.Univariate;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.data.Groups;
import org.priorkit.nonconjugate.Nonconjugate;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.Normal;
import org.priorkit.univariate.NormalMean;

/** Jobs on several groups or several priors. */
final class AnalysisJobs {
  private AnalysisJobs() {}

  /** Posteriors of arms whose rates are a few standard errors apart. */
  private static List<Univariate> arms(int count, int trials) {
    var model = Binomial.model(Inputs.mixture(2));
    return Arrays.stream(Inputs.uniform(0, count))
        .mapToObj(u -> model.observe((long) (0.2 * trials + 2 * u * Math.sqrt(trials)), trials))
        .map(Binomial.Model::posterior)
        .toList();
  }

  private static Groups<Binomial.Counts> groups(int count) {
    double[] rates = Inputs.logUniform(0, count, 0.02, 0.2);
    double[] trials = Inputs.logUniform(1, count, 20, 2000);
    return Groups.numbered(
        IntStream.range(0, count)
            .mapToObj(i -> Binomial.Counts.of((long) (rates[i] * trials[i]), (long) trials[i]))
            .toList());
  }

  static Supplier<double[]> greater(int trials) {
    List<Univariate> arms = arms(10, trials);
    return Inputs.each(5, i -> Contrasts.probabilityGreater(arms.get(i + 5), arms.get(i)));
  }

  static Supplier<double[]> contrast(int trials) {
    List<Univariate> arms = arms(2, trials);
    return () -> Inputs.summary(Contrasts.difference(arms.get(1), arms.get(0)));
  }

  static Supplier<double[]> ranking(int count) {
    var fit = Catalog.installed().fit(Binomial.likelihood(), groups(count), "jeffreys", Map.of());
    return () -> {
      Ranking ranking = Ranking.of(fit, Ranking.Goal.MAX);
      return Inputs.each(
              count,
              i -> ranking.probabilityBest(i).value() + ranking.expectedLoss(i).orElseThrow())
          .get();
    };
  }

  static Supplier<double[]> hierarchical(int count) {
    Catalog catalog = Catalog.installed();
    var groups = groups(count);
    return () -> {
      var fit = catalog.fit(Binomial.likelihood(), groups, "hierarchical", Map.of());
      return Inputs.each(count, i -> fit.marginals(i).get(0).distribution().median()).get();
    };
  }

  /** Every prior, with the decision, the tipping weight and the verdict. */
  static Supplier<double[]> compare(String prior, int rows) {
    var likelihood = NormalMean.withSd(2);
    var data = likelihood.model(Normal.of(0, 1)).observe(Inputs.uniform(0, rows)).data();
    var plan = Comparison.of(likelihood, Groups.single(data)).priors(prior).decide("mean > 0", 0.9);
    return () -> new double[] {plan.run().verdict().size()};
  }

  static Supplier<double[]> elicit(int count) {
    List<Quantile> beliefs =
        IntStream.rangeClosed(1, count)
            .mapToDouble(i -> i / (count + 1.0))
            .mapToObj(p -> new Quantile(p, 0.1 + 0.3 * p))
            .toList();
    return () -> Inputs.summary(Elicit.fromQuantiles(Kind.BETA, beliefs).distribution());
  }

  static Supplier<double[]> approximation(int parts) {
    Univariate target = Nonconjugate.logNormal(0, 0.7);
    return () -> Inputs.summary(Approximation.withParts(target, Kind.GAMMA, parts).distribution());
  }

  static Supplier<double[]> design(int trials, boolean uncertain) {
    var design =
        Design.of(
            Binomial.likelihood(),
            List.of(new Arm("A", trials, Inputs.mixture(2)), new Arm("B", trials, Beta.of(1, 1))),
            Decision.of("p[B] > p[A]", 0.975));
    List<Truth> truths =
        uncertain
            ? List.of(Truth.of(Beta.of(4, 16)), Truth.of(Beta.of(6, 14)))
            : List.of(Truth.of(0.2), Truth.of(0.22));
    return () -> design.success(List.of(truths));
  }
}
