package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Checks.assertClose;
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
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.numbers.gamma.LogGamma;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Ranking;
import org.priorkit.core.Fit;
import org.priorkit.core.ImproperException;
import org.priorkit.core.Univariate;
import org.priorkit.hierarchical.Pooled;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.Gamma;
import org.priorkit.univariate.Normal;

class HierarchicalTest {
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

  /** A plain grid over log alpha and log beta, with the textbook's beta functions. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "gamma(2, 0.5);gamma(1, 0.1)",
        "lognormal(4, 2);lognormal(5, 2)",
        "halfnormal(3);0.5*gamma(9, 3) + 0.5*gamma(9, 0.2)"
      })
  void matchesABruteForceGrid(String alphaPrior, String betaPrior) {
    int[][] data = {{3, 20}, {9, 31}, {0, 7}, {14, 50}};
    Fit<?, Double> fit =
        fit(
            "binomial",
            "3 20, 9 31, 0 7, 14 50",
            "hierarchical(alpha=" + alphaPrior + ", beta=" + betaPrior + ")");
    Univariate first = univariate(alphaPrior);
    Univariate second = univariate(betaPrior);
    double[] sums = new double[5];
    double step = 0.08;
    for (double a = Math.exp(-7); a < 1e8; a *= Math.exp(step)) {
      for (double b = Math.exp(-7); b < 1e8; b *= Math.exp(step)) {
        double log = first.logDensity(a) + second.logDensity(b) + Math.log(a * b * step * step);
        for (int[] group : data) {
          log +=
              LogBeta.value(a + group[0], b + group[1] - group[0])
                  - LogBeta.value(a, b)
                  - LogBeta.value(group[0] + 1, group[1] - group[0] + 1)
                  - Math.log(group[1] + 1);
        }
        double mean = a / (a + b + 7);
        double[] figures = {
          1, mean, mean * (a + 1) / (a + b + 8), a / (a + b), (a + 9) / (a + b + 31) - mean
        };
        for (int i = 0; i < sums.length; i++) {
          sums[i] += Math.exp(log) * figures[i];
        }
      }
    }
    assertClose(fit.posterior().logEvidence().orElseThrow(), Math.log(sums[0]), 1e-7);
    Univariate group = fit.marginal("p[3]");
    assertClose(group.mean().orElseThrow(), sums[1] / sums[0], 1e-6);
    assertClose(
        group.sd().orElseThrow(),
        Math.sqrt(sums[2] / sums[0] - Math.pow(sums[1] / sums[0], 2)),
        1e-6);
    assertClose(fit.marginal("p_population").mean().orElseThrow(), sums[3] / sums[0], 1e-6);
    assertClose(fit.marginal("p_new").mean().orElseThrow(), sums[3] / sums[0], 1e-6);
    assertClose(Contrasts.of(fit, "p[2] - p[3]").mean().orElseThrow(), sums[4] / sums[0], 1e-6);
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

  /**
   * One estimate under a flat mu: the group's posterior is its likelihood, and tau keeps its prior.
   */
  @Test
  void oneGroupTeachesNothingAboutTau() {
    Fit<?, Double> fit = fit("estimate", "1 1", "hierarchical(mu=flat, tau=halfnormal(2))");
    assertClose(fit.marginal("mean[1]").quantile(0.975), Normal.of(1, 1).quantile(0.975), 1e-6);
    assertClose(fit.marginal("tau").quantile(0.1), univariate("halfnormal(2)").quantile(0.1), 1e-6);
    assertClose(fit.marginal("mean_new").sd().orElseThrow(), 3, 1e-6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;5 20, 9 31, 2 90;hierarchical;alpha;0",
        "binomial;5 20, 9 31, 2 90;hierarchical;p_new;2",
        "poisson;5 2, 9 1, 2 3, 1 9;hierarchical;rate_population;0",
        "poisson;5 2, 9 1, 2 3;hierarchical(alpha=gamma(2, 1), beta=gamma(1.5, 1));rate_population;1",
        "poisson;5 2, 9 1, 2 3;hierarchical(alpha=uniform(1, 9), beta=gamma(0.1, 1));rate_new;2",
        "poisson;0 135;hierarchical(alpha=exponential(1), beta=halfcauchy(5));beta;0",
        "estimate;1 1, 3 1, 9 2;hierarchical;tau;0",
        "estimate;1 1, 3 1, 9 2, 4 1;hierarchical;tau;1",
        "estimate;1 1, 3 1, 9 2, 4 1;hierarchical;mu;1",
        "estimate;1 1, 3 1, 9 2, 4 1, 5 1;hierarchical;mean_new;2",
        "poisson;5 2, 9 1, 2 3;hierarchical(mu=normal(0, 2), tau=halfcauchy(1));rate_new;0"
      })
  void onlyMomentsThatExistAreGiven(
      String model, String rows, String prior, String name, int moments) {
    Univariate law = fit(model, rows, prior).marginal(name);
    assertThat(List.of(law.mean().isPresent(), law.sd().isPresent()))
        .containsExactly(moments > 0, moments > 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;0 10, 5 5, 0 9;hierarchical",
        "poisson;0 1, 7 1, 0 2;hierarchical",
        "estimate;1 1, 3 1;hierarchical",
        "estimate;1 1, 3 1;hierarchical(mu=flat, tau=flat)",
        "binomial;0 10, 0 20;hierarchical(mu=flat, tau=halfnormal(1))",
        "binomial;3 10, 4 20;hierarchical(alpha=flat, beta=flat)"
      })
  void anImproperPosteriorIsRefused(String model, String rows, String prior) {
    assertThatThrownBy(() -> fit(model, rows, prior))
        .isInstanceOf(ImproperException.class)
        .hasMessageContaining("hyperprior");
  }

  /**
   * Quantiles come from a small rule and probabilities from the whole grid, so each checks the
   * other.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;0.05;3000;0;hierarchical",
        "binomial;0.3;500;0;hierarchical",
        "poisson;40;3000;0;hierarchical",
        "binomial;0.05;3000;0.5;hierarchical",
        "binomial;0.05;300;0;hierarchical(mu=flat, tau=flat)",
        "poisson;4;300;0.5;hierarchical(mu=flat, tau=flat)"
      })
  void everyGroupsSmallRuleMatchesTheWholeGrid(
      String model, double theta, int size, double spread, String prior) {
    var random = new SplittableRandom(size);
    String rows =
        random
            .ints(size, 1, model.equals("binomial") ? 2000 : 20)
            .mapToObj(
                n ->
                    Models.outcome(model, n)
                            .given(theta * Math.exp(spread * random.nextDouble(-1, 1)))
                            .draw(random)
                        + " "
                        + n)
            .collect(Collectors.joining(","));
    var pooled = (Pooled) fit(model, rows, prior).posterior();
    for (int group = 0; group < 12; group++) {
      Univariate law = pooled.group(group);
      for (double p : new double[] {0.025, 0.5, 0.975}) {
        double x = law.quantile(p);
        assertThat(law.cdf(x)).isCloseTo(p, within(1e-6 * x * law.density(x)));
      }
    }
  }

  @Test
  void twoCauchyTailsThatNoEventCutsAreRefused() {
    assertThatThrownBy(
            () ->
                fit("poisson", "0 50, 0 28", "hierarchical(mu=cauchy(0, 2), tau=halfcauchy(1))")
                    .marginal("rate[1]")
                    .median())
        .hasMessageContaining("too heavy to integrate");
  }

  @Test
  void theDefaultsHaveNoUnit() {
    assertClose(
        fit("poisson", "5 2e9, 9 1e9, 2 3e9, 0 1e9", "hierarchical").marginal("rate[4]").median()
            * 1e9,
        fit("poisson", "5 2, 9 1, 2 3, 0 1", "hierarchical").marginal("rate[4]").median(),
        1e-6);
    assertClose(
        fit("estimate", "5e-9 2e-9, 9e-9 1e-9, 2e-9 3e-9", "hierarchical").marginal("tau").median()
            * 1e9,
        fit("estimate", "5 2, 9 1, 2 3", "hierarchical").marginal("tau").median(),
        1e-6);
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

  /**
   * Plain grids over mu, tau and each group's own normal deviate, with the textbook's likelihoods.
   */
  @ParameterizedTest
  @CsvSource({"binomial,0.5", "binomial,2", "poisson,0.6"})
  void aLinkedPopulationMatchesABruteForceGrid(String model, double scale) {
    int[][] data = {{0, 12}, {3, 20}, {9, 9}};
    Fit<?, Double> fit =
        fit(
            model,
            "0 12, 3 20, 9 9",
            "hierarchical(mu=normal(-1, 1), tau=halfnormal(" + scale + "))");
    double[] sums = new double[4];
    // The integrand is even in tau, so the midpoint rule converges as fast as on the whole line.
    for (double tau = scale / 16; tau < 7 * scale; tau += scale / 8) {
      for (double mu = -8; mu < 6; mu += 0.2) {
        double[] evidences = new double[data.length];
        double first = 0;
        double inverse = 0;
        double step = Math.min(0.3, 0.2 / tau);
        for (double z = -8; z < 8; z += step) {
          double t = mu + tau * z;
          double theta = model.equals("binomial") ? 1 / (1 + Math.exp(-t)) : Math.exp(t);
          for (int i = 0; i < data.length; i++) {
            int y = data[i][0];
            int n = data[i][1];
            double log =
                model.equals("binomial")
                    ? y * t
                        - n * Math.log1p(Math.exp(t))
                        - LogBeta.value(y + 1, n - y + 1)
                        - Math.log(n + 1)
                    : y * Math.log(n * theta) - n * theta - LogGamma.value(y + 1);
            double term = step * Math.exp(log - z * z / 2) / Math.sqrt(2 * Math.PI);
            evidences[i] += term;
            first += i == 0 ? term * theta : 0;
            inverse += i == 1 ? term / theta : 0;
          }
        }
        double others =
            evidences[1]
                * evidences[2]
                * 0.2
                / 8
                / Math.PI
                * Math.exp(-(mu + 1) * (mu + 1) / 2 - tau * tau / (2 * scale * scale));
        sums[0] += others * evidences[0];
        sums[1] += others * first;
        sums[2] += others * evidences[0] * tau * tau;
        sums[3] += others == 0 ? 0 : others * first * inverse / evidences[1];
      }
    }
    assertClose(fit.posterior().logEvidence().orElseThrow(), Math.log(sums[0]), 1e-7);
    assertClose(
        fit.marginals(0).get(0).distribution().mean().orElseThrow(), sums[1] / sums[0], 1e-6);
    String name = model.equals("binomial") ? "p" : "rate";
    assertClose(
        Contrasts.of(fit, name + "[1] / " + name + "[2]").mean().orElseThrow(),
        sums[3] / sums[0],
        1e-6);
    Univariate tau = fit.marginal("tau");
    assertClose(
        Math.hypot(tau.mean().orElseThrow(), tau.sd().orElseThrow()),
        Math.sqrt(sums[2] / sums[0]),
        1e-6);
  }

  /**
   * Groups with equal data are exchangeable, however much of their mass lies beyond the doubles.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;0 10, 0 10, 0 10;hierarchical(alpha=gamma(1, 0.1), beta=gamma(1, 0.1));p",
        "binomial;10 10, 10 10, 3 9;hierarchical;p",
        "poisson;0 2, 0 2, 9 1;hierarchical(mu=normal(0, 10), tau=halfcauchy(1));rate"
      })
  void armsWithNoEventsAreComparedToo(String model, String rows, String prior, String name) {
    Fit<?, Double> fit = fit(model, rows, prior);
    Univariate difference = Contrasts.of(fit, name + "[1] - " + name + "[2]");
    assertThat(difference.cdf(0)).isCloseTo(0.5, within(1e-6));
    assertThat(difference.cdf(-0.01)).isCloseTo(difference.probabilityAbove(0.01), within(1e-6));
    Ranking ranking = Ranking.of(fit, Ranking.Goal.MIN);
    assertThat(2 * ranking.probabilityBest(0).value() + ranking.probabilityBest(2).value())
        .isCloseTo(1, within(1e-6));
  }

  /**
   * The references are plain sums in numpy, at steps of 0.1 in log(alpha / beta) and log(alpha +
   * beta), of the two betas' moments. With one success, E[1 / p] has the factor 1 / alpha, whose
   * mean is infinite under the default unless another group has both successes and failures.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1 20, 2 31, 0 9;hierarchical;1.3293162459;5.3445090316",
        "1 20, 2 31, 0 9;hierarchical(alpha=gamma(1, 0.1), beta=gamma(1, 0.1));1.2572040778;1.7930442462",
        "1 20, 1 31, 0 9;hierarchical;14.317563457;0",
        "20 20, 1 31, 0 9;hierarchical;0;0"
      })
  void aRatioHasTheMomentsThatTheFarTailsGiveIt(String rows, String prior, double mean, double sd) {
    Univariate ratio = Contrasts.of(fit("binomial", rows, prior), "p[1] / p[2]");
    assertThat(ratio.mean().orElse(0)).isCloseTo(mean, within(1e-6 * mean));
    assertThat(ratio.sd().orElse(0)).isCloseTo(sd, within(1e-6 * sd));
  }

  /** The references are plain sums in numpy, at steps of 0.05 in log alpha and log beta. */
  @Test
  void aGroupWithNoDataKeepsItsHeavyTailInADifference() {
    Univariate difference =
        Contrasts.of(
            fit("poisson", "0 0, 5 20, 4 9", "hierarchical(alpha=gamma(2, 1), beta=gamma(2.2, 1))"),
            "rate[1] - rate[2]");
    assertClose(difference.mean().orElseThrow(), 0.3159179987, 1e-6);
    assertClose(difference.sd().orElseThrow(), 0.7107964171, 1e-6);
  }

  /**
   * The reference is a plain sum in numpy over asinh(mu / 3), tau and the group's normal deviate.
   */
  @Test
  void dataWithNoFailuresLeaveAHeavyTailedMuItsTail() {
    Fit<?, Double> fit =
        fit("binomial", "50 50, 50 50", "hierarchical(mu=cauchy(0, 2.5), tau=halfnormal(0.5))");
    assertClose(fit.marginal("p[1]").mean().orElseThrow(), 0.998224105, 1e-7);
  }

  /** exp(mu + tau² / 2) is above exp(mu), and tau's heavy tail takes it very far. */
  @Test
  void aLogNormalPopulationsMeanHasQuantilesUnderFlatHyperpriors() {
    Fit<?, Double> fit =
        fit("poisson", "5 1, 8 1, 3 1, 12 1, 6 1, 7 1", "hierarchical(mu=flat, tau=flat)");
    assertThat(fit.marginal("rate_population").median())
        .isGreaterThan(Math.exp(fit.marginal("mu").median()));
  }
}
