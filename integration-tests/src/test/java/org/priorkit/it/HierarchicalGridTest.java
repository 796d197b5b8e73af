package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Checks.assertClose;
import static org.priorkit.it.Models.fit;
import static org.priorkit.it.Models.univariate;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.LogBeta;
import org.apache.commons.numbers.gamma.LogGamma;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.priorkit.analysis.Contrasts;
import org.priorkit.core.Fit;
import org.priorkit.core.Univariate;
import org.priorkit.univariate.Beta;

/** Hierarchical posteriors, against plain sums over a grid of the hyperparameters. */
class HierarchicalGridTest {
  /** A plain grid over log alpha and log beta, with the textbook's beta functions. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "gamma(2, 0.5);gamma(1, 0.1)",
        "lognormal(4, 2);lognormal(5, 2)",
        "halfnormal(3);0.5*gamma(9, 3) + 0.5*gamma(9, 0.2)"
      })
  void aBetaPopulationMatchesABruteForceGrid(String alphaPrior, String betaPrior) {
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
   * The counts' total is too large for the usual histogram sums, and the population is wide. The
   * grid is over log alpha and log beta, with the textbook's marginal likelihoods.
   */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void vastCountsMatchABruteForceGrid(boolean binomial) {
    var random = new SplittableRandom(6);
    double[] sizes = random.doubles(60, 14, 19).map(log -> Math.rint(Math.exp(log))).toArray();
    double[] counts =
        Arrays.stream(sizes).map(n -> Math.rint(n * Beta.of(4, 6).draw(random))).toArray();
    double[] sums = new double[3];
    double level = Double.NaN;
    for (double a = 1; a < 25; a *= 1.04) {
      for (double b = 1.5; b < 60; b *= 1.04) {

        double log = Math.log(a * b) - 0.1 * (a + b);
        for (int i = 0; i < sizes.length; i++) {
          double y = counts[i];
          log +=
              binomial
                  ? LogBeta.value(a + y, b + sizes[i] - y)
                      - LogBeta.value(a, b)
                      - LogBeta.value(1 + y, 1 + sizes[i] - y)
                  : -LogBeta.value(a, y)
                      - a * Math.log1p(sizes[i] / b)
                      - y * Math.log1p(b / sizes[i]);
        }
        level = Double.isNaN(level) ? log : level;
        sums[0] += Math.exp(log - level);
        sums[1] += Math.exp(log - level) * a;
        sums[2] += Math.exp(log - level) * b;
      }
    }
    String rows =
        IntStream.range(0, sizes.length)
            .mapToObj(i -> counts[i] + " " + sizes[i])
            .collect(Collectors.joining(","));
    Fit<?, Double> fit =
        fit(
            binomial ? "binomial" : "poisson",
            rows,
            "hierarchical(alpha=gamma(1, 0.1), beta=gamma(1, 0.1))");
    assertClose(fit.marginal("alpha").mean().orElseThrow(), sums[1] / sums[0], 1e-6);
    assertClose(fit.marginal("beta").mean().orElseThrow(), sums[2] / sums[0], 1e-6);
  }

  /**
   * With no events, beta's heavy tail carries a narrow population through many of its own widths.
   * The references come from src/test/python/hierarchical.py.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "0 13, 0 1, 0 3;gamma(5, 0.05);halfcauchy(1);0.0016;0.025453302987",
        "0 13, 0 1, 0 3;uniform(90, 100);halfcauchy(1);0.0016;0.025392361089",
        "0 2, 0 235, 0 42;halfcauchy(100);uniform(0, 1000);0.018;0.97313874689",
        "0 282;lognormal(2.3, 2);halfnormal(1000);0.008;0.9740920923"
      })
  void aPopulationThatMovesWithItsSizeLeavesNoRipple(
      String rows, String alpha, String beta, double x, double below) {
    Fit<?, Double> fit =
        fit("binomial", rows, "hierarchical(alpha=" + alpha + ", beta=" + beta + ")");
    assertThat(Univariate.of(fit.posterior().group(0)).cdf(x)).isCloseTo(below, within(5e-8));
  }

  /** The first group's posterior is nearly symmetric, but far more peaked than a normal. */
  @Test
  void aMedianHalvesAPeakedPosterior() {
    String rows =
        "1.973 0.0855, 1.971 0.0883, 1.962 0.0481, 2.078 0.172, 1.986 0.141, 2.049 0.0907, 1.923 0.126, 2.014 0.109";
    Univariate first =
        fit("estimate", rows, "hierarchical(mu=normal(0, 2.5), tau=halfcauchy(0.05))")
            .marginal("mean[1]");
    assertThat(first.cdf(first.median())).isCloseTo(0.5, within(4e-7));
  }

  /**
   * Under a flat mu, two estimates' difference has a law of its own: the prior normal(0, √2 tau),
   * and the error √2 se. The margins are passed at values of tau that are powers of ten apart.
   */
  @ParameterizedTest
  @ValueSource(doubles = {1e-4, 0.003, 0.04, 0.5})
  void aDifferenceNearCompletePoolingHasEachSmallMargin(double margin) {
    double mass = 0;
    double above = 0;
    for (double tau = 1e-12; tau < 10; tau *= 1.05) {
      double share = tau * tau / (tau * tau + 25);
      double weight =
          tau * Math.exp(-tau * tau / 2 - 16 / (4 * (tau * tau + 25))) / Math.hypot(tau, 5);
      mass += weight;
      above += weight * Erfc.value((margin - 4 * share) / Math.sqrt(100 * share)) / 2;
    }
    Fit<?, Double> fit = fit("estimate", "6 5, 2 5", "hierarchical(mu=flat, tau=halfnormal(1))");
    assertThat(Contrasts.of(fit, "mean[1] - mean[2]").probabilityAbove(margin))
        .isCloseTo(above / mass, within(1e-6));
  }

  /** The groups fix alpha / beta to five digits, so beta's quantiles are alpha's over that rate. */
  @Test
  void vastCountsOfEqualGroupsPutAlphaAndBetaOnAThinRidge() {
    var random = new SplittableRandom(3);
    String rows =
        IntStream.range(0, 35)
            .mapToObj(i -> Math.rint(5e8 + Math.sqrt(5e8) * random.nextGaussian()) + " 10")
            .collect(Collectors.joining(","));
    Fit<?, Double> fit = fit("poisson", rows, "hierarchical");
    assertClose(
        fit.marginal("beta").quantile(0.1), fit.marginal("alpha").quantile(0.1) / 5e7, 1e-4);
  }

  /** So many trials leave nothing to the prior. */
  @Test
  void oneVastGroupKeepsItsOwnShare() {
    Fit<?, Double> fit = fit("binomial", "24701015 10454681652", "hierarchical");
    assertClose(fit.marginal("p[1]").median(), 24701015 / 10454681652.0, 1e-6);
    assertThat(fit.marginal("alpha").median()).isLessThan(fit.marginal("beta").median());
  }
}
