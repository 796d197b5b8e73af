package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ElicitCommandTest {
  @Test
  void printsThePriorItsSizeAndItsSummary() {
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
}
