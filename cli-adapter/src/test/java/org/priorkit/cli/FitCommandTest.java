package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Expected values use beta(a, 1), whose distribution function is x^a, and other closed forms. */
class FitCommandTest {
  private static final String CUBIC = "fit binomial successes=2 trials=2 --prior beta(1,1)";
  private static final String GROUPS = "fit binomial - --by arm --prior beta(1,1)";

  @Test
  void jsonHoldsThePosteriorAndTheAnswers() {
    Run run =
        Run.of(CUBIC + " --format json --level 0.5 --prob p>0.5 --density 0.5 --predict trials=8");
    assertThat(run.json())
        .containsEntry("/format_version", "1")
        .containsEntry("/prior", "beta(1, 1)")
        .containsEntry("/posterior", "beta(3, 1)")
        .containsEntry("/rows/used", "1")
        .containsEntry("/parameters/1/name", "successes_new");
    assertThat(run.number("/log_evidence")).isCloseTo(-Math.log(3), within(1e-13));
    assertThat(run.number("/parameters/0/lower")).isCloseTo(Math.cbrt(0.25), within(1e-11));
    assertThat(run.number("/parameters/1/mean")).isCloseTo(6, within(1e-12));
    assertThat(run.number("/probabilities/0/value")).isCloseTo(0.875, within(1e-12));
    assertThat(run.number("/densities/0/value")).isCloseTo(0.75, within(1e-12));
  }

  @Test
  void whatDoesNotExistIsNull() {
    assertThat(Run.of("fit normal(mean=0) y=1.5 --format json").json())
        .containsEntry("/log_evidence", "null")
        .containsEntry("/parameters/0/mean", "null");
    assertThat(Run.of("fit normal(mean=0) y=1.5 --predict --format csv").lines())
        .anyMatch(line -> line.startsWith("y_new,,,,"));
  }

  @Test
  void theTableShowsWeightsBeforeAndAfter() {
    // The evidences of one success are 3/4 and 1/4.
    Run run = Run.of("fit binomial successes=1 --prior 0.5*beta(3,1)+0.5*beta(1,3)");
    assertThat(run.lines()).anyMatch(line -> line.matches("beta\\(3, 1\\) +0.5000 +0.7500"));
  }

  @Test
  void groupsHaveTheirOwnPriorsAndPosteriors() {
    String data = "arm,successes,trials\na=b,1,2\n\"say \"\"hi\"\"\",0,3\n";
    assertThat(Run.withInput(data, GROUPS + " --format json --prior-for a=b=beta(a=5,b=7)").json())
        .containsEntry("/parameters/0/posterior", "beta(6, 8)")
        .containsEntry("/parameters/1/group", "say \"hi\"")
        .containsEntry("/parameters/1/posterior", "beta(1, 4)");
  }

  @Test
  void manyGroupsKeepTheirOrderAndFigures() {
    var random = new SplittableRandom(5);
    int[] successes = random.ints(20_000, 0, 99).toArray();
    var data = new StringBuilder("arm,successes,trials\n");
    for (int i = 0; i < successes.length; i++) {
      data.append('g').append(i).append(',').append(successes[i]).append(",98\n");
    }
    List<String> lines = Run.withInput(data.toString(), GROUPS + " --format csv").lines();
    assertThat(lines).hasSize(successes.length + 1);
    assertThat(lines.get(0)).isEqualTo("parameter,group,mean,sd,median,lower,upper");
    for (int i = 0; i < successes.length; i++) {
      String[] cells = lines.get(i + 1).split(",", -1);
      assertThat(cells[1]).isEqualTo("g" + i);
      assertThat(Double.parseDouble(cells[2])).isCloseTo((successes[i] + 1) / 100.0, within(1e-14));
    }
  }

  @Test
  void aGroupAmongTwinsPrintsAsItDoesAlone() {
    String header = "arm,successes,trials\n";
    var random = new SplittableRandom(8);
    var rows = new ArrayList<String>();
    for (int i = 0; i < 5000; i++) {
      rows.add("g" + i + "," + random.nextInt(50) + "," + random.nextInt(50, 100) + "\n");
    }
    for (String format : List.of("csv", "json", "table")) {
      String line = GROUPS + " --format " + format;
      Run all = Run.withInput(header + String.join("", rows), line);
      for (int i = 0; i < rows.size(); i += 511) {
        assertThat(words(all, i)).isEqualTo(words(Run.withInput(header + rows.get(i), line), i));
      }
    }
  }

  private static List<String> words(Run run, int group) {
    return run.lines().stream()
        .filter(line -> line.contains("[g" + group + "]") || line.contains(",g" + group + ","))
        .map(line -> List.of(line.split("[ ,]+")))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void namesStayText() {
    String data = "arm,successes\n=1+1,1\n-5,0\n-x,1\n한식,1\na\033[2J,1\n";
    assertThat(Run.withInput(data, GROUPS + " --format csv").out())
        .contains("p,'=1+1,", "p,-5,", "p,'-x,");
    assertThat(Run.withInput(data, GROUPS).out())
        .doesNotContain("\033")
        .contains("p[한식]" + " ".repeat(8) + "0.667", "p[=1+1]" + " ".repeat(8) + "0.667");
  }

  @Test
  void csvKeepsProbabilitiesAndPieces() {
    List<String> lines = Run.of(CUBIC + " --format csv --interval hdi --prob p>0").lines();
    assertThat(lines.get(0)).endsWith("upper,pieces,value");
    assertThat(lines.get(1)).endsWith(", 1]]\",");
    assertThat(lines.get(2)).isEqualTo("P(p>0),,,,,,,,1");
  }

  @Test
  void drawsAreSeededAndFollowThePosterior() {
    List<String> draws = Run.of(CUBIC + " --draws 10000 --seed 3").lines();
    assertThat(draws).hasSize(10_001).startsWith("p");
    assertThat(draws).isEqualTo(Run.of(CUBIC + " --draws 10000 --seed 3").lines());
    assertThat(draws).isNotEqualTo(Run.of(CUBIC + " --draws 10000 --seed 4").lines());
    assertThat(draws.stream().skip(1).mapToDouble(Double::parseDouble).average().orElseThrow())
        .isCloseTo(0.75, within(0.01));
  }

  @Test
  void aRefusalInTheLastGroupComesBeforeAnyOutput() {
    var data = new StringBuilder("arm,successes,trials\n");
    for (int i = 0; i < 3000; i++) {
      data.append(i).append(",1,2\n");
    }
    for (String option : List.of("--format csv", "--format json", "--draws 2")) {
      Run.withInput(data + "last,0,2\n", "fit binomial - --by arm --prior beta(0,0) " + option)
          .isRefusedWith("last", "improper");
    }
  }

  @Test
  void badArgumentsAreRefused() {
    Run.of(CUBIC + " --level 95").isRefusedWith("--level", "95");
    Run.of(CUBIC + " --level high").isRefusedWith("--level", "high");
    Run.of(CUBIC + " --levl 0.9").isRefusedWith("Did you mean '--level'");
    Run.of(CUBIC + " --prior flat").isRefusedWith("--prior");
    Run.of(CUBIC + " --format xml").isRefusedWith("xml", "json");
    Run.of(CUBIC + " --draws 1e10").isRefusedWith("1000000000");
    Run.of(CUBIC + " --draws 5 --prob p>0.5").isRefusedWith("--prob");
    Run.of(CUBIC + " --prior-for A=flat").isRefusedWith("--by");
    Run.of(CUBIC + " --encoding klingon").isRefusedWith("klingon");
    Run.of(CUBIC + " trials=3").isRefusedWith("twice");
    Run.of("fit binomial").isRefusedWith("no data");
    Run.of("fit binomial absent.csv --by arm --prior jefreys").isRefusedWith("jeffreys");
  }

  @Test
  void aPartForAVarianceReadsBack() {
    String fit = "fit normal(mean=0) y=1 --format json --prior";
    String part =
        Run.of(fit, "0.5*on_variance(lognormal(0,1))+0.5*invgamma(1,1)")
            .json()
            .get("/parts/0/part");
    assertThat(Run.of(fit, part).json()).containsEntry("/prior", "on_variance(lognormal(0, 1))");
  }

  @Test
  void aHierarchicalFitGivesTheNextPrior() {
    Run fit =
        Run.of(
            "fit binomial successes=2,9,4,30,11 trials=50,60,40,90,70 --prior hierarchical --format json");
    Run prior = Run.of("describe --format json", fit.json().get("/prior_for_new_group"));
    assertThat(fit.number("/prior_for_new_group_error")).isLessThanOrEqualTo(0.002);
    assertThat(prior.number("/parameters/0/median"))
        .isCloseTo(fit.number("/parameters/8/median"), within(0.002));
  }
}
