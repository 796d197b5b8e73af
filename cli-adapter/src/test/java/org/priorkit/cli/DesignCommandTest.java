package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesignCommandTest {
  private static final String TWO_ARMS =
      "design normal(sd=2) arm=A,B n=10,10 --by arm --prior flat --prob mean[B]>mean[A] --threshold 0.975 --truth mean[A]=0";

  @TempDir Path folder;

  /** Under flat priors the rule is the z-test: 2 (z(0.975) + z(0.8))² × 2² = 62.8 an arm. */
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
}
