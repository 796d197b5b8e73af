package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Checks.assertClose;
import static org.priorkit.it.Models.fit;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.numbers.gamma.LogBeta;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Ranking;
import org.priorkit.core.Fit;
import org.priorkit.core.ImproperException;
import org.priorkit.core.Univariate;

/** What the far tails of a hierarchy decide: whether it is proper, and which moments it has. */
class HierarchicalTailsTest {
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

  @Test
  void twoCauchyTailsThatNoEventCutsAreRefused() {
    assertThatThrownBy(
            () ->
                fit("poisson", "0 50, 0 28", "hierarchical(mu=cauchy(0, 2), tau=halfcauchy(1))")
                    .marginal("rate[1]")
                    .median())
        .hasMessageContaining("too heavy to integrate");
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
        "poisson;0 13, 1 1;hierarchical(alpha=halfcauchy(1), beta=uniform(900, 1000));rate_new;2",
        "binomial;1 8;hierarchical(mu=normal(0, 1), tau=lognormal(0, 3));tau;2",
        "poisson;4 11.6, 8 10.1;hierarchical(alpha=halfcauchy(10), beta=gamma(100, 100));beta;2",
        "poisson;1e12 1e12, 3e11 1e12, 5e12 1e12, 2e11 1e12, 7e12 1e12;hierarchical;beta;0",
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

  /**
   * The references come from src/test/python/hierarchical.py, and 0 stands for a moment that does
   * not exist. With one success, E[1 / p] has the factor 1 / alpha, whose mean is infinite under
   * the default unless another group has both successes and failures.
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

  /** The references come from src/test/python/hierarchical.py. */
  @Test
  void aGroupWithNoDataKeepsItsHeavyTailInADifference() {
    Univariate difference =
        Contrasts.of(
            fit("poisson", "0 0, 5 20, 4 9", "hierarchical(alpha=gamma(2, 1), beta=gamma(2.2, 1))"),
            "rate[1] - rate[2]");
    assertClose(difference.mean().orElseThrow(), 0.3159179987, 1e-6);
    assertClose(difference.sd().orElseThrow(), 0.7107964171, 1e-6);
  }

  /** The reference comes from src/test/python/hierarchical.py. */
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

  /** The values come from src/test/python/hierarchical.py. */
  @Test
  void standardErrorsMaySpanManyPowersOfTen() {
    Univariate mu =
        fit("estimate", "0 1e-12, 1 1, -2 2, 5 1e12, 3 4", "hierarchical").marginal("mu");
    assertClose(mu.mean().orElseThrow(), 0.16576207079142, 1e-6);
    assertClose(mu.sd().orElseThrow(), 6.74092039728121, 1e-6);
  }

  /** The 2.5% points come from src/test/python/hierarchical.py. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "-40.068 50, 0.867 20, 3.279 5;student_t(3, 0, 2.5);uniform(0, 1000);-62.918447502;-6.2882783825;-64.432085771",
        "-25.731 12.8;cauchy(0, 100);lognormal(-3, 2);-49.781476567;-49.901685346;-50.00223035",
        "-10.758 5.32;cauchy(0, 0.1);halfcauchy(0.05);-7.1664478828;-5.441174518;-6.1716177699",
        "11.153 1.67, 8.735 7.71;student_t(3, 0, 0.1);lognormal(4.6, 2);7.579540175;-0.30964716128;-54.259743105",
        "7.732 0.00545;cauchy(0, 0.1);halfnormal(100);7.7213167771;-1.0782629041;-130.4818653"
      })
  void aHeavyTailedLocationKeepsItsDigits(
      String rows, String mu, String tau, double first, double location, double unseen) {
    Fit<?, Double> fit = fit("estimate", rows, "hierarchical(mu=" + mu + ", tau=" + tau + ")");
    assertClose(Univariate.of(fit.posterior().group(0)).quantile(0.025), first, 1e-6);
    assertClose(fit.marginal("mu").quantile(0.025), location, 1e-6);
    assertClose(fit.marginal("mean_new").quantile(0.025), unseen, 1e-6);
  }

  /** The reference comes from src/test/python/hierarchical.py. */
  @Test
  void thePopulationsRateKeepsTheMassOfItsFarTail() {
    Fit<?, Double> fit = fit("poisson", "1 1.1, 5 4.68", "hierarchical");
    assertClose(fit.marginal("rate_population").cdf(1.4), 0.49602050074, 1e-6);
  }

  /** The mean barely exists. The references come from src/test/python/hierarchical.py. */
  @Test
  void aPriorThatIsLevelAtZeroLeavesThePopulationAMean() {
    Fit<?, Double> fit =
        fit(
            "poisson",
            "0 0.13, 0 5.57, 0 0.907",
            "hierarchical(alpha=gamma(0.5, 0.5), beta=halfcauchy(1))");
    assertClose(fit.marginal("rate[1]").sd().orElseThrow(), 0.50378615873, 1e-6);
    assertClose(fit.marginal("rate_population").mean().orElseThrow(), 0.27661563303, 1e-6);
  }

  /** With no data the posterior is the prior, whose mean is exp(−2.3 + 2² / 2). */
  @Test
  void aLogNormalTauKeepsItsMean() {
    Fit<?, Double> fit =
        fit("binomial", "0 0", "hierarchical(mu=normal(0, 1), tau=lognormal(-2.3, 2))");
    assertClose(fit.marginal("tau").mean().orElseThrow(), Math.exp(-0.3), 1e-6);
  }

  /**
   * With no data, the share of two gamma numbers with one rate is a beta number. A new group's mean
   * is always the population's.
   */
  @Test
  void shapesBeyondTheDoublesKeepTheirRatio() {
    String prior = "hierarchical(alpha=gamma(0.001, 0.001), beta=gamma(0.001, 0.001))";
    assertClose(
        fit("binomial", "0 0", prior).marginal("p_population").cdf(1e-100),
        Math.pow(1e-100, 0.001) / 0.001 / Math.exp(LogBeta.value(0.001, 0.001)),
        1e-6);
    Fit<?, Double> fit = fit("binomial", "0 10, 0 10", prior);
    assertClose(
        fit.marginal("p_new").mean().orElseThrow(),
        fit.marginal("p_population").mean().orElseThrow(),
        1e-6);
  }

  /** Each group's mean and its expected loss add up to the mean of the best. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1 1, 0 1, 2 1, 0 0;hierarchical(mu=normal(0, 2), tau=halfnormal(1));MAX",
        "1 1, 0 1, 2 1, 0 0;hierarchical(mu=normal(0, 2), tau=halfnormal(1));MIN",
        "1 1, 0 1, 2 1, 0 1, 0 1, 1 1, 0 1, 0 0.01;hierarchical;MAX"
      })
  void lossesHoldTheFarTailsOfTheMeans(String rows, String prior, Ranking.Goal goal) {
    Fit<?, Double> fit = fit("poisson", rows, prior);
    Ranking ranking = Ranking.of(fit, goal);
    IntToDoubleFunction best =
        i ->
            Univariate.of(fit.posterior().group(i)).mean().orElseThrow()
                + (goal == Ranking.Goal.MAX ? 1 : -1) * ranking.expectedLoss(i).orElseThrow();
    assertClose(best.applyAsDouble(0), best.applyAsDouble(fit.data().size() - 1), 1e-5);
  }

  @Test
  void aGroupWithNoMeanLeavesNoExpectedLoss() {
    Ranking ranking =
        Ranking.of(fit("poisson", "3 1, 5 1, 2 1, 8 1, 0 0", "hierarchical"), Ranking.Goal.MAX);
    assertThat(ranking.expectedLoss(0)).isEmpty();
  }

  /**
   * Most of the variance comes from populations with 1e-4 of the weight. The reference comes from
   * src/test/python/hierarchical.py.
   */
  @Test
  void aNewShareKeepsTheVarianceOfAFarShoulder() {
    Fit<?, Double> fit =
        fit("binomial", "29 6386, 17 5411, 18 4610, 12 4793, 15 4487, 15 4907", "hierarchical");
    assertClose(fit.marginal("p_new").sd().orElseThrow(), 0.00575793554, 1e-6);
  }

  /** The reference comes from src/test/python/hierarchical.py. */
  @Test
  void aTinyTauKeepsTheMeanOfItsHeavyTail() {
    Fit<?, Double> fit =
        fit("binomial", "1 8", "hierarchical(mu=normal(0, 1), tau=halfcauchy(1e-4))");
    assertClose(fit.marginal("tau").mean().orElseThrow(), 0.00077147831318, 1e-6);
  }
}
