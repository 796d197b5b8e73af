package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Checks.assertClose;
import static org.priorkit.it.Models.fit;
import static org.priorkit.it.Models.univariate;

import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Ranking;
import org.priorkit.core.Fit;
import org.priorkit.core.Univariate;
import org.priorkit.hierarchical.Pooled;
import org.priorkit.univariate.Normal;

/** Identities and symmetries that a hierarchical posterior must keep. */
class HierarchicalLawsTest {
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

  /** Many groups share their quadrature points at each node. One integral for each must agree. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;0 9, 3 40, 3 40, 9 50, 70 900, 1 30, 2 8, 11 60;hierarchical;MIN",
        "poisson;5 2, 9 1, 2 3, 0 1, 40 11, 7 3, 300 90;hierarchical(mu=normal(0, 2), tau=lognormal(-1, 0.1));MAX",
        "estimate;28 15, 8 10, -3 16, 7 11, -1 9, 1 11, 18 10, 12 0.1;hierarchical;MAX"
      })
  void aRankingIsTheMeanOfThoseAtTheNodes(
      String model, String rows, String prior, Ranking.Goal goal) {
    Fit<?, Double> fit = fit(model, rows, prior);
    int size = fit.joint().size();
    double[] chances = new double[size];
    double[] losses = new double[size];
    for (var part : fit.posterior().independentParts()) {
      Ranking given =
          Ranking.of(
              IntStream.range(0, size).mapToObj(i -> Univariate.of(part.group().apply(i))).toList(),
              goal);
      for (int i = 0; i < size; i++) {
        chances[i] += part.weight() * given.probabilityBest(i).value();
        losses[i] += part.weight() * given.expectedLoss(i).orElseThrow();
      }
    }
    Ranking ranking = Ranking.of(fit, goal);
    for (int i = 0; i < size; i++) {
      assertThat(ranking.probabilityBest(i).value()).isCloseTo(chances[i], within(1e-8));
      assertClose(ranking.expectedLoss(i).orElseThrow(), losses[i], 1e-6);
    }
  }
}
