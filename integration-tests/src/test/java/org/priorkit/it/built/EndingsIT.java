package org.priorkit.it.built;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A run that is cut short says why in a line at most, and leaves an old report as it was. */
@EnabledOnOs(OS.LINUX)
class EndingsIT {
  private static final String PROGRAM = Built.IMAGE.resolve("bin/priorkit").toString();

  private final Path folder;
  private final Path report;

  EndingsIT(@TempDir Path folder) throws IOException {
    this.folder = folder;
    report = Files.writeString(folder.resolve("report.html"), "old");
  }

  @AfterEach
  void theOldReportIsLeftAlone() {
    assertThat(report).hasContent("old");
    assertThat(folder.toFile().list()).isSubsetOf("report.html", "data.csv");
  }

  /** Runs a line of bash, in which $0 is the program. */
  private Ran shell(String line) throws Exception {
    return Ran.in(folder, "bash", "-o", "pipefail", "-c", line, PROGRAM);
  }

  @Test
  void memoryRunsOut() throws Exception {
    Files.writeString(
        folder.resolve("data.csv"),
        IntStream.range(0, 500_000)
            .mapToObj(i -> "g" + i + "," + i + "\n")
            .collect(Collectors.joining("", "g,count\n", "")));
    // The smaller heaps run out while the workers read, and the largest later.
    for (String heap : new String[] {"6m", "12m", "48m"}) {
      Ran ran =
          Ran.with(
              Map.of("PRIORKIT_JAVA_OPTS", "-Xmx" + heap),
              folder,
              PROGRAM,
              "fit",
              "poisson",
              "data.csv",
              "--by=g",
              "--report",
              report);
      assertThat(ran.status()).as(ran.err()).isEqualTo(1);
      assertThat(ran.out()).isEmpty();
      assertThat(ran.err().lines()).isNotEmpty().allMatch(line -> line.contains("Out of memory"));
    }
  }

  @Test
  void theDiskIsFull() throws Exception {
    Ran ran = shell("\"$0\" list >/dev/full");
    assertThat(ran.status()).isEqualTo(1);
    assertThat(ran.err()).contains("No space left").hasLineCount(1);
  }

  @Test
  void theReportDoesNotFit() throws Exception {
    shell("ulimit -f 2; \"$0\" fit poisson count=3 --report report.html")
        .isRefusedWith("Cannot write the report", "too large");
  }

  @Test
  void thePipeCloses() throws Exception {
    assertThat(shell("\"$0\" fit poisson count=3 --draws 1e9 | head -1"))
        .isEqualTo(new Ran(141, "rate\n", ""));
  }

  @Test
  void theUserInterrupts() throws Exception {
    // A build that runs in the background would pass the signal on as ignored.
    Process process =
        new ProcessBuilder(
                "env", "--default-signal=INT", PROGRAM, "fit", "poisson", "-", "--report=" + report)
            .redirectErrorStream(true)
            .start();
    try {
      // This is more than a pipe holds, so the program is reading by the time it is written.
      process.getOutputStream().write(("count\n" + "3\n".repeat(1_000_000)).getBytes(UTF_8));
      shell("kill -INT " + process.pid()).output();
      assertThat(process.waitFor(1, TimeUnit.MINUTES)).isTrue();
      assertThat(process.exitValue()).isEqualTo(130);
      assertThat(process.getInputStream()).isEmpty();
    } finally {
      process.destroyForcibly();
    }
  }
}
