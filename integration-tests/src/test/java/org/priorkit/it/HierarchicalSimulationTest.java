package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Checks.assertShare;
import static org.priorkit.it.Models.fit;
import static org.priorkit.it.Models.univariate;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Ranking;
import org.priorkit.core.Fit;
import org.priorkit.core.Univariate;
import org.priorkit.hierarchical.Pooled;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.Gamma;
import org.priorkit.univariate.Normal;

/** Hierarchical posteriors, against simulated data and their own joint draws. */
class HierarchicalSimulationTest {
  /** Simulation-based calibration: each true value's posterior rank is uniform. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;alpha;gamma(3, 1);gamma(4, 0.5);80",
        "poisson;alpha;lognormal(1, 0.5);gamma(3, 2);80",
        "exponential;alpha;gamma(5, 1);halfnormal(2);80",
        "estimate;mu;student_t(4, 1, 3);halfcauchy(2);80",
        "binomial;mu;normal(-1, 1);halfnormal(1);30",
        "poisson;mu;normal(0, 1);halfnormal(0.4);30"
      })
  void ranksAreUniform(String model, String kind, String first, String second, int rounds) {
    String prior =
        "hierarchical("
            + kind
            + "="
            + first
            + ", "
            + (kind.equals("mu") ? "tau=" : "beta=")
            + second
            + ")";
    List<double[]> ranks =
        IntStream.range(0, rounds)
            .parallel()
            .mapToObj(
                round -> {
                  var random = new SplittableRandom(31L * round + prior.hashCode());
                  double a = univariate(first).draw(random);
                  double b = univariate(second).draw(random);
                  double[] thetas =
                      DoubleStream.generate(() -> parameter(model, kind, a, b, random))
                          .limit(5)
                          .toArray();
                  String rows =
                      Arrays.stream(thetas)
                          .limit(4)
                          .mapToObj(theta -> row(model, theta, random))
                          .collect(Collectors.joining(","));
                  var pooled = (Pooled) fit(model, rows, prior).posterior();
                  return new double[] {
                    pooled.firstHyperparameter().cdf(a),
                    pooled.secondHyperparameter().cdf(b),
                    pooled.group(0).cdf(thetas[0]),
                    pooled.newGroup().cdf(thetas[4])
                  };
                })
            .toList();
    for (int i = 0; i < 4; i++) {
      int column = i;
      assertUniform(ranks.stream().mapToDouble(rank -> rank[column]).toArray());
    }
  }

  /**
   * Many groups take histograms or a fitted surface; the hyperparameters must still come out right.
   */
  @ParameterizedTest
  @CsvSource({
    "binomial,alpha,4,60,20000",
    "poisson,alpha,3,2,20000",
    "estimate,mu,5,2,20000",
    "binomial,mu,-1,0.7,300"
  })
  void manyGroupsRecoverTheHyperparameters(
      String model, String kind, double a, double b, int size) {
    var random = new SplittableRandom(size);
    String rows =
        Stream.generate(() -> row(model, parameter(model, kind, a, b, random), random))
            .limit(size)
            .collect(Collectors.joining(","));
    var pooled =
        (Pooled)
            fit(model, rows, kind.equals("mu") ? "hierarchical(mu=flat, tau=flat)" : "hierarchical")
                .posterior();
    assertThat(pooled.firstHyperparameter().cdf(a)).isBetween(0.001, 0.999);
    assertThat(pooled.secondHyperparameter().cdf(b)).isBetween(0.001, 0.999);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;5 20, 9 31, 2 9, 14 50;hierarchical;p",
        "binomial;5 20, 9 31, 0 9;hierarchical(alpha=uniform(0, 10), beta=uniform(1, 60));p",
        "poisson;5 2, 9 1, 2 3, 14 2.5, 0 1;hierarchical;rate",
        "estimate;5 2, 9 1, 2 3, 7 2.5;hierarchical;mean",
        "poisson;7 10, 12 11, 0 9;hierarchical;rate",
        "poisson;0 30, 0 9, 0 115;hierarchical(mu=student_t(3, 0, 2.5), tau=halfnormal(1));rate",
        "binomial;0 209, 0 96, 0 380;hierarchical(mu=normal(0, 2), tau=halfcauchy(1));p",
        "binomial;5 20, 9 31, 0 9;hierarchical(mu=normal(0, 2), tau=halfnormal(1));p"
      })
  void jointDrawsMatchEveryMarginalAndTheContrasts(
      String model, String rows, String prior, String name) {
    Fit<?, Double> fit = fit(model, rows, prior);
    var sampler = fit.posterior().sampler(IntStream.range(0, fit.data().size()).toArray());
    var random = new SplittableRandom(11);
    var draws = Stream.generate(() -> sampler.apply(random)).limit(1500).toList();
    for (int i = 0; i < fit.posterior().shared().size(); i++) {
      int index = i;
      Univariate law = fit.posterior().shared().get(i).distribution();
      for (double p : new double[] {0.1, 0.5, 0.9}) {
        double x = law.quantile(p);
        assertShare(draws, draw -> draw.shared().get(index) < x, p);
      }
    }
    double median = fit.marginal(name + "[3]").median();
    assertShare(draws, draw -> draw.groups().get(2) < median, 0.5);
    assertShare(
        draws,
        draw -> draw.groups().get(0) > draw.groups().get(1),
        Contrasts.probability(fit, name + "[1] > " + name + "[2]").value());
    assertShare(
        draws,
        draw -> draw.groups().get(1).equals(Collections.max(draw.groups())),
        Ranking.of(fit, Ranking.Goal.MAX).probabilityBest(1).value());
  }

  private static double parameter(
      String model, String kind, double a, double b, SplittableRandom random) {
    if (kind.equals("alpha")) {
      return (model.equals("binomial") ? Beta.of(a, b) : Gamma.ofShapeRate(a, b)).draw(random);
    }
    double t = Normal.of(a, b).draw(random);
    return model.equals("binomial")
        ? 1 / (1 + Math.exp(-t))
        : model.equals("poisson") ? Math.exp(t) : t;
  }

  private static String row(String model, double theta, SplittableRandom random) {
    int size =
        model.equals("exponential") ? 1 : 1 + random.nextInt(model.equals("binomial") ? 40 : 4);
    return Models.outcome(model, size).given(theta).draw(random) + " " + size;
  }

  /** Kolmogorov's test at the level 0.001. */
  private static void assertUniform(double[] ranks) {
    Arrays.sort(ranks);
    for (int i = 0; i < ranks.length; i++) {
      assertThat(ranks[i])
          .isCloseTo((i + 0.5) / ranks.length, within(1.95 / Math.sqrt(ranks.length)));
    }
  }
}
