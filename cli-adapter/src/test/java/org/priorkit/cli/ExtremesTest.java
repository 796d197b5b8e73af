package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.Test;

/** Inputs at which rounding, or the range of doubles, could spoil an answer. */
class ExtremesTest {
  private static final String ARMS = "binomial arm=A,B trials=10,20 --by arm --format json ";

  /** For independent gammas, P(A < B) is an incomplete beta function; these are from mpmath. */
  @Test
  void anArmWithNoEventsUnderADiffusePriorIsRanked() {
    String fit = "fit poisson arm=A,B exposure=10,20 --by arm --format json --best min ";
    assertThat(Run.of(fit + "count=0,3 --prior gamma(0.002,0)").number("/parameters/0/p_best"))
        .isCloseTo(0.999580512302624, within(1e-8));
    assertThat(Run.of(fit + "count=0,0 --prior gamma(0.001,0)").number("/parameters/0/p_best"))
        .isCloseTo(0.499653919654998, within(1e-8));
  }

  /** A third arm with many events is never least, so it leaves the other two as they were. */
  @Test
  void massBelowTheSmallestDoubleIsRanked() {
    String fit = "fit poisson arm=A,B,C count=0,0,90 exposure=10,20,1 --by arm --best min";
    assertThat(Run.of(fit + " --prior gamma(0.001,0) --format json").number("/parameters/0/p_best"))
        .isCloseTo(0.499653919654998, within(1e-8));
  }

  @Test
  void theChancesOfBeingBestAddUp() {
    Run run =
        Run.of(
            "fit binomial arm=A,B,C successes=0,3,4 trials=10 --by arm --prior beta(0.002,0.002)"
                + " --best min --format json");
    double sum = 0;
    for (int arm = 0; arm < 3; arm++) {
      sum += run.number("/parameters/" + arm + "/p_best");
    }
    assertThat(sum).isCloseTo(1, within(1e-8));
  }

  @Test
  void allSuccessesMirrorAllFailures() {
    String fit = "fit " + ARMS + "--prior beta(0.004,0.004) --contrast p[B]-p[A] ";
    Run none = Run.of(fit + "successes=0,0 --best min");
    Run all = Run.of(fit + "successes=10,20 --best max");
    assertThat(all.number("/parameters/2/upper"))
        .isCloseTo(-none.number("/parameters/2/lower"), withinPercentage(1e-6));
    assertThat(all.number("/parameters/0/p_best"))
        .isCloseTo(none.number("/parameters/0/p_best"), within(1e-8));
  }

  @Test
  void aComparisonOutlivesAFormThatIsTooDiffuse() {
    Run run = Run.of("compare " + ARMS + "successes=0,3 --prior beta(2,8) --contrast p[B]/p[A]");
    // E[p(B)] E[1 / p(A)] = 5/30 × 19/1.
    assertThat(run.number("/priors/0/parameters/2/mean")).isCloseTo(19 / 6.0, within(1e-8));
    assertThat(run.err()).isEmpty();
    Run shortest =
        Run.of(
            "compare "
                + ARMS
                + "successes=0,20 --prior beta(2,8) --contrast p[B]/p[A] --interval hdi");
    assertThat(shortest.status()).isZero();
    assertThat(shortest.err()).contains("diffuse(beta(2, 8)) has estimates only");
  }

  /** As a standard error goes to 0 or to infinity, the posterior has a limit. */
  @Test
  void oneGroupsStandardErrorMayBeFarFromTheOthers() {
    assertThat(medianOfMu("1e-12")).isCloseTo(medianOfMu("1e-5"), within(1e-6));
    assertThat(medianOfMu("1e30")).isCloseTo(medianOfMu("1e5"), within(1e-6));
  }

  private static double medianOfMu(String se) {
    String fit = "fit estimate value=1,5,3 --prior hierarchical(mu=normal(0,9),tau=halfnormal(5))";
    return Run.of(fit + " --format json se=1," + se + ",1").number("/parameters/3/median");
  }

  /** With tau near 0, each group's mean is mu, whose posterior is conjugate. */
  @Test
  void completePoolingKeepsItsDigits() {
    String prior = "hierarchical(mu=normal(0,9),tau=halfnormal(1e-12))";
    Run run = Run.of("fit estimate value=1,5,3 se=1 --format json --prior", prior);
    assertThat(run.number("/parameters/0/sd")).isCloseTo(Math.sqrt(81 / 244.0), within(5e-7));
  }

  /** Large counts fix the rates, so alpha's posterior has a limit. */
  @Test
  void aHierarchyTakesVastCounts() {
    assertThat(medianOfAlpha("1e12,2e12,4e12,7e12"))
        .isCloseTo(medianOfAlpha("1e6,2e6,4e6,7e6"), withinPercentage(1e-3));
  }

  private static double medianOfAlpha(String counts) {
    String row =
        Run.of("fit poisson --prior hierarchical --format csv count=" + counts).lines().get(5);
    assertThat(row).startsWith("alpha,");
    return Double.parseDouble(row.split(",", -1)[4]);
  }

  @Test
  void aRateWhoseInverseOverflowsIsRefused() {
    Run.of("describe gamma(2,1e-320)").isRefusedWith("rate", "1e-250");
  }
}
