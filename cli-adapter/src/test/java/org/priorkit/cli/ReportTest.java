package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.priorkit.cli.report.ReportFile;
import org.priorkit.core.check.RefusalException;

class ReportTest {
  private static final String FIT = "fit binomial successes=3 trials=10";

  private final Path folder;
  private final Path file;

  ReportTest(@TempDir Path folder) {
    this.folder = folder;
    file = folder.resolve("report.html");
  }

  private String page(String line) throws IOException {
    Run run = Run.of(line, "--report", file.toString());
    assertThat(run.status()).as(run.err()).isZero();
    return Files.readString(file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fit binomial successes=0 trials=3 | rises without bound | close-up
          fit binomial successes=3000000 trials=10000000 --prior flat | close-up | without bound
          fit binomial successes=0 trials=0 | likelihood (scaled | predictive
          fit binomial successes=14 trials=20 --prior robust(beta(4,16)) | observed: 14 | Groups
          fit poisson count=3 exposure=1e12 | improper: shape only | predictive
          fit normal(mean=0) y=1.5 | likelihood (shape only) | predictive
          fit normal y=4,5,3,8 | has no density to draw | likelihood (s
          fit mvnormal y=a,b a=1,2,3,5,4,7 b=2,1,4,4,6,9 | known of cor[a,b] | predictive
          fit poisson count=3,9,4,21,7 --prior hierarchical | raw estimate | prior to posterior
          compare multinomial category=a,b,c count=3,0,9 | p[c] under each prior | Tipping
          compare poisson count=0 --prior gamma(0,0) --prior flat | In detail: flat | predictive
          compare binomial successes=12 trials=20 --prior beta(4,16) --prob p>0.35 --threshold 0.95 | turns at | Groups
          """)
  void everyModelGetsThePlotsThatHaveMeaning(String line, String present, String absent)
      throws IOException {
    assertThat(page(line))
        .contains("<figure>", present)
        .doesNotContain(
            absent,
            "NaN",
            "Infinity",
            "A plot is left out",
            "http:",
            "https:",
            "<script",
            " d=\"\"");
  }

  @Test
  void theOutputIsUnchangedAndThePageIsTheSameInEachFormat() throws IOException {
    for (String line : List.of(FIT, "compare binomial successes=3 trials=10")) {
      String tables = page(line).split("<pre>", -1)[0];
      for (String format : List.of(" --format json", " --format csv")) {
        assertThat(Run.of(line + format, "--report", file.toString()))
            .isEqualTo(Run.of(line + format));
        assertThat(Files.readString(file)).startsWith(tables);
      }
    }
  }

  @Test
  void usersTextStaysText() throws IOException {
    for (String command : List.of("fit", "compare")) {
      assertThat(page(command + " binomial arm=<script>,a&b successes=1,2 trials=5,5 --by arm"))
          .contains("p[&lt;script&gt;]", "a&amp;b", " 'arm=&lt;script&gt;,a&amp;b' ")
          .doesNotContain("<script", "a&b");
    }
  }

  @Test
  void rawEstimatesLieAtTheObservedShares() throws IOException {
    String page = page("fit binomial arm=A,B,C successes=10,3,0 trials=10,10,10 --by arm");
    List<Double> x =
        Pattern.compile("class=\"raw\" r=\"3.5\" transform=\"translate\\(([0-9.]+)")
            .matcher(page)
            .results()
            .map(found -> Double.valueOf(found.group(1)))
            .toList();
    assertThat((x.get(1) - x.get(2)) / (x.get(0) - x.get(2))).isCloseTo(0.3, within(0.001));
  }

  @Test
  void manyGroupsAreThinnedAndCapped() throws IOException {
    String rows =
        IntStream.range(0, 5000)
            .mapToObj(i -> "g" + i + "," + i % 90 + "\n")
            .collect(Collectors.joining());
    Run.withInput("g,count\n" + rows, "fit poisson - --by g --report", file.toString());
    assertThat(Files.readString(file))
        .contains("40 of the 5000 groups", "4800 of 5000 rows", "rate[g4999]", "standard input")
        .hasSizeLessThan(100_000);
  }

  @Test
  void aBadPathIsRefusedBeforeTheDataAreRead() throws IOException {
    String line = "fit binomial missing.csv --report";
    Run.of(line, folder.resolve("no/r.html").toString()).isRefusedWith("folder does not exist");
    Run.of(line, folder.toString()).isRefusedWith("it is a folder");
    Run.of(line, folder.resolve("data.csv").toString()).isRefusedWith("must end in .html");
    Path data = Files.writeString(folder.resolve("data.csv"), "successes\n1\n");
    Files.createSymbolicLink(file, data);
    Run.of("fit binomial", data.toString(), "--report", file.toString())
        .isRefusedWith("input file");
    assertThat(data).hasContent("successes\n1\n");
  }

  @Test
  void aRefusalLeavesTheOldReportAndNothingElse() throws IOException {
    Files.writeString(file, "old");
    Run.of("fit binomial successes=30 trials=10 --report", file.toString()).isRefusedWith("30");
    Run.of(FIT + " --draws 5 --report", file.toString()).isRefusedWith("--draws");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("report.html");
  }

  @Test
  void aNewReportKeepsTheOldOnesPermissions() throws IOException {
    var permissions = PosixFilePermissions.fromString("rw-r-----");
    Files.setPosixFilePermissions(Files.writeString(file, "old".repeat(50_000)), permissions);
    assertThat(page(FIT)).endsWith("</html>\n");
    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(permissions);
  }

  @Test
  void aFailedWriteLeavesNoTemporaryFile() throws IOException {
    ReportFile report = ReportFile.at(file.toString(), List.of());
    Files.createDirectory(file);
    assertThatThrownBy(() -> report.write("page")).isInstanceOf(RefusalException.class);
    assertThat(folder.toFile().list()).containsExactly("report.html");
  }
}
