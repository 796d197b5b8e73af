package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * One success turns beta(3, 1) and beta(1, 3) into beta(4, 1) and beta(2, 3), with evidence 3/4 and
 * 1/4.
 */
class CompareCommandTest {
  private static final String TWO =
      "compare binomial successes=1 --prior beta(3,1) --prior beta(1,3)";
  private static final String IMPROPER = "compare poisson count=0 --prior gamma(0,0) --prior flat";

  @Test
  void eachPriorHoldsAllThatFitGives() {
    String options = " --format json --prob p>0.5 --interval hdi --predict trials=4 --cdf 0.2";
    Map<String, String> compared = Run.of(TWO + options).json();
    Run.of("fit binomial successes=1 --prior beta(1,3)" + options)
        .json()
        .forEach((key, value) -> assertThat(compared).containsEntry("/priors/1" + key, value));
  }

  @Test
  void jsonHoldsEachPriorsInfluence() {
    Run run = Run.of(TWO + " --format json --prob p>0.5 --epsilon 0.2");
    assertThat(run.number("/priors/1/bayes_factor")).isCloseTo(1.0 / 3, within(1e-12));
    assertThat(run.number("/priors/1/conflict_p")).isCloseTo(0.25, within(1e-12));
    assertThat(run.number("/priors/1/ess/moment")).isCloseTo(4, within(1e-9));
    // A point mass at 1/2 or at 1 adds 0.2 × 1/2 or 0.2 × 1 to the evidence 0.8 × 3/4.
    assertThat(run.number("/contamination/probabilities/0/lower"))
        .isCloseTo(0.6 * 15 / 16 / 0.7, within(1e-9));
    assertThat(run.number("/contamination/probabilities/0/upper"))
        .isCloseTo((0.6 * 15 / 16 + 0.2) / 0.8, within(1e-9));
    assertThat(run.json()).doesNotContainKeys("/decision_stable", "/tipping_weight");
  }

  @Test
  void equalGroupsTieUnderEveryPrior() {
    String line =
        "compare binomial g=A,B successes=3 trials=10 --by g --prior beta(2.5,3.5) --prob p[A]>p[B] --threshold 0.5 --format json";
    assertThat(Run.of(line).json())
        .containsEntry("/decision_stable", "true")
        .containsEntry("/tipping_weight", "null");
  }

  @Test
  void aLaterPriorThatCannotAnswerDoesNotStopTheRest() {
    Run lacking =
        Run.of(
            "compare binomial successes=2,9,4 trials=50 --prior hierarchical --prior flat --prob p_new>0.1 --threshold 0.5 --format json");
    assertThat(lacking.number("/priors/1/parameters/0/mean")).isCloseTo(3.0 / 52, within(1e-12));
    assertThat(lacking.err()).contains("flat has estimates only");
    Run wide =
        Run.of(
            "compare exponential time=30 event=0 --prior gamma(2,50) --predict --interval hdi --format json");
    assertThat(wide.number("/priors/0/parameters/1/mean")).isCloseTo(80, within(1e-9));
    assertThat(wide.err()).contains("has no estimates");
  }

  @Test
  void theTippingWeightIsANumberOrNullOrAbsent() {
    // With the weight w on beta(1, 1), P(p > 1/2) = (45 (1 − w) + 24 w) / (48 (1 − w) + 32 w).
    Run turns = Run.of(TWO + " --format json --prob p>0.5 --threshold 0.8625");
    assertThat(turns.number("/tipping_weight")).isCloseTo(0.5, within(1e-9));
    assertThat(turns.json()).containsEntry("/decision_stable", "false");
    assertThat(Run.of(TWO + " --format json --prob p>0.5 --threshold 0.1").json())
        .containsEntry("/decision_stable", "true")
        .containsEntry("/tipping_weight", "null");
    assertThat(Run.of("compare poisson count=3 --format json --prob rate>1 --threshold 0.5").json())
        .containsEntry("/decision_stable", "true")
        .containsEntry("/contamination", "null")
        .doesNotContainKey("/tipping_weight");
  }

  @Test
  void aDiffusePriorsBayesFactorIsMarkedAndAnImproperOneHasNone() {
    Run run = Run.of("compare estimate value=1 se=1 --prior normal(0,1) --format json");
    assertThat(run.err()).contains("robust form is left out");
    assertThat(run.json())
        .containsEntry("/priors/0/ess", "null")
        .containsEntry("/priors/0/bayes_factor_depends_on_width", "false")
        .containsEntry("/priors/1/bayes_factor_depends_on_width", "true")
        .containsEntry("/priors/2/bayes_factor", "null");
    String against = "compare binomial successes=1 --prior diffuse(beta(1,1)) --prior flat";
    assertThat(Run.of(against).lines()).anyMatch(line -> line.matches("flat .*\\*"));
  }

  @Test
  void anImproperPosteriorIsNamedInEachFormatAndTheOthersGoOn() {
    Run json = Run.of(IMPROPER + " --format json");
    assertThat(json.json().get("/priors/0/improper_posterior")).contains("at least one event");
    assertThat(json.number("/priors/1/parameters/0/mean")).isCloseTo(1, within(1e-12));
    Run csv = Run.of(IMPROPER + " --format csv --prob rate>1");
    assertThat(csv.lines()).contains("\"gamma(0, 0)\"" + ",".repeat(13));
    assertThat(csv.err()).contains("improper");
    assertThat(Run.of(IMPROPER + " --prob rate>1 --threshold 0.5").out()).contains("is improper");
  }

  @Test
  void csvEndsWithEachPriorsInfluence() {
    // beta(4, 16) is worth 20 trials, and one success has the probability 0.2 under it.
    String line = "compare binomial successes=1 trials=1 --prior beta(4,16) --format csv";
    List<String> cells = List.of(Run.of(line).lines().get(1).split(",", -1));
    assertThat(Double.parseDouble(cells.get(9))).isCloseTo(20, within(1e-6));
    assertThat(Double.parseDouble(cells.get(10))).isCloseTo(0.2, within(1e-12));
    assertThat(Double.parseDouble(cells.get(13))).isCloseTo(Math.log(0.2), within(1e-12));
  }

  @Test
  void csvIsOneTable() {
    assertThat(Run.of(TWO + " --format csv --prob p>0.5").lines())
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .startsWith("prior,parameter,group,mean,sd,median,lower,upper,value,worth,"),
            line -> assertThat(line).startsWith("\"beta(3, 1)\",p,,0.8,"),
            line -> assertThat(line).startsWith("\"beta(3, 1)\",P(p>0.5),,,,,,,0.937"),
            line -> assertThat(line).startsWith("\"beta(1, 3)\",p,,0.4,"),
            line -> assertThat(line).startsWith("\"beta(1, 3)\",P(p>0.5),,,,,,,0.312"));
  }

  @Test
  void rowsAreGroupsIfAnyPriorIsHierarchical() {
    String line =
        "compare binomial successes=2,9,4,30,11 trials=50,60,40,90,70 --prior flat --prior hierarchical";
    assertThat(Run.of(line + " --format json").json())
        .containsEntry("/priors/0/parameters/4/posterior", "beta(12, 60)")
        .containsEntry("/priors/0/conflict_p", "null")
        .containsEntry("/priors/0/conflicts/4/group", "5");
    assertThat(Run.of(line).out()).contains("Of 5 parameters, those that differ most");
  }

  @Test
  void aStripPeaksAboveItsModeOnTheAxis() {
    List<String> lines =
        Run.of("compare estimate value=0 se=1 --prior normal(8,1) --prior flat").lines();
    int rule = lines.indexOf(lines.stream().filter(line -> line.contains("┬")).findFirst().get());
    for (int prior = 0; prior < 2; prior++) {
      String strip = lines.get(rule - 2 + prior);
      double peak = (strip.indexOf('█') + strip.lastIndexOf('█')) / 2.0;
      assertThat(peak)
          .isCloseTo(lines.get(rule + 1).indexOf(prior == 0 ? " 4" : " 0") + 1, within(1.0));
    }
  }

  @Test
  void theTableFitsThePageAndEndsInTheVerdict() {
    String prior = "0.25*beta(40,160)+0.25*beta(50,150)+0.25*beta(60,140)+0.25*beta(70,130)";
    Run run =
        Run.withInput(
            "arm,successes,trials\na\u001b[2J,12,20\nb,3,20\n",
            "compare binomial - --by arm --best max --cdf 0.1 --cdf 0.2 --prior " + prior);
    assertThat(run.lines())
        .allMatch(line -> line.length() <= 100 && !line.contains("\u001b"))
        .anyMatch(line -> line.startsWith("[2] robust(0.25*beta(40, 160) + "));
    assertThat(run.out().substring(run.out().lastIndexOf("\n\n"))).startsWith("\n\nVerdict");
  }

  @Test
  void faultsAreRefused() {
    Run.of(TWO + " --threshold 0.9").isRefusedWith("--prob exactly once");
    Run.of(TWO + " --threshold 0.9 --prob p>0.1 --prob p>0.2").isRefusedWith("there are 2");
    Run.of(TWO + " --threshold 95 --prob p>0.1").isRefusedWith("--threshold", "95");
    Run.of(TWO + " --epsilon 1").isRefusedWith("--epsilon");
    Run.of(TWO + " --prior-for A=flat").isRefusedWith("--by");
    Run.of(TWO + " --prior jefreys").isRefusedWith("jeffreys");
  }

  @Test
  void aDefaultPriorIsNotCalledYours() {
    assertThat(Run.of("compare binomial successes=3 trials=9").out())
        .contains("The default prior is worth")
        .doesNotContainIgnoringCase("your prior");
  }
}
