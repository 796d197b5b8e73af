package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that come before the data: elicit and design. */
class PlanningCommandsTest {
  private static final String TWO_ARMS =
      "design normal(sd=2) arm=A,B n=10,10 --by arm --prior flat --prob mean[B]>mean[A] --threshold 0.975 --truth mean[A]=0";

  @TempDir Path folder;

  @Test
  void elicitPrintsWhatDescribeDoes() {
    Map<String, String> json =
        Run.of("elicit beta --mean 0.2 --n 30 --likelihood binomial --format json").json();
    assertThat(json)
        .containsEntry("/prior", "beta(6, 24)")
        .containsEntry("/ess/elir", "30")
        .containsEntry("/parameters/0/mean", "0.2");
  }

  @Test
  void moreQuantilesShowTheMisfit() {
    Run run =
        Run.of("elicit normal --quantile 0.1=-3 --quantile 0.5=0 --quantile 0.9=1 --format json");
    assertThat(run.number("/error")).isGreaterThan(0.01);
    assertThat(run.json()).containsKey("/misfit/2/fitted_value");
  }

  @Test
  void beliefsComeInOneWay() {
    Run.of("elicit beta --mean 0.2").isRefusedWith("--sd or --n");
    Run.of("elicit bet --mean 0.2 --sd 0.1").isRefusedWith("'beta'");
    Run.of("elicit beta --quantile 0.5").isRefusedWith("0.9=0.5");
  }

  @Test
  void drawsReadTheSameWithOrWithoutAHeader() {
    List<String> draws = Run.of("describe gamma(9,3) --draws 4000").lines();
    String bare = String.join("\n", draws.subList(1, draws.size()));
    Run named = Run.withInput("\uFEFFrate\r\n" + bare, "elicit gamma --draws - --format json");
    assertThat(named.number("/parameters/0/mean")).isCloseTo(3, within(0.06));
    assertThat(Run.withInput(bare, "elicit gamma --draws - --format json").json())
        .isEqualTo(named.json());
    for (String saved :
        List.of(
            bare.replaceAll("(?m)^.+$", "\"$0\""),
            bare.replaceAll("(?m)^.+$", "$0,"),
            bare.replace('.', ','),
            "sep=;\n# Exported 2021\n" + bare,
            "A title\n\nrate\n" + bare,
            "\"\",\"rate\"\n" + bare.replaceAll("(?m)^", "\"1\","))) {
      assertThat(Run.withInput(saved, "elicit gamma --draws - --format json").json())
          .isEqualTo(named.json());
    }
    Run.withInput("1.5\nmany\n", "elicit gamma --draws -").isRefusedWith("Line 2", "many");
    Run.withInput("x\nmany\n1.5\n", "elicit gamma --draws -").isRefusedWith("Line 2", "many");
    Run.withInput("", "elicit gamma --draws -").isRefusedWith("no numbers");
    Run.withInput("1.5;2\n", "elicit gamma --draws -").isRefusedWith("no header");
    Run.withInput("a,b\n1,2\n", "elicit gamma --draws -").isRefusedWith("--column");
    Run.withInput(bare, "elicit beta --draws -").isRefusedWith("(0, 1)");
  }

  /** Under flat priors the rule is the z-test. */
  @Test
  void designGivesErrorRatesAndSizes() throws IOException {
    Run run = Run.of(TWO_ARMS + " --format json --truth", "mean[B]=0,normal(0, 1)");
    assertThat(run.number("/scenarios/0/success")).isCloseTo(0.025, within(1e-7));
    assertThat(run.json()).containsEntry("/scenarios/1/truth/mean[B]", "normal(0, 1)");
    Path page = folder.resolve("design.html");
    assertThat(
            Run.of(
                    TWO_ARMS + " --truth mean[B]=1 --power 0.8 --format csv --report",
                    page.toString())
                .lines())
        .hasSize(2)
        .last()
        .asString()
        .startsWith("0,1,0.80")
        .endsWith(",63,63");
    assertThat(Files.readString(page)).contains("<svg", "false-positive");
  }

  @Test
  void aDesignSaysWhatItLacks() {
    Run.of(TWO_ARMS).isRefusedWith("mean[B]", "--truth");
    Run.of("design binomial trials=20 --truth p=0.2").isRefusedWith("--threshold");
    Run.of("design binomial trials=20 --prob p>0.2 --threshold 0.9 --truth p=1.2")
        .isRefusedWith("1.2");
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
