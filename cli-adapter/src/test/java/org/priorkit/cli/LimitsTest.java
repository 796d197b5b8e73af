package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Input at each limit of the manual is taken, and input just past it is refused in a line. */
class LimitsTest {
  private static final String NORMAL = "fit normal(sd=1) - --format csv";

  private static String join(int count, String between, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(between));
  }

  private static void refused(Run run, String... words) {
    run.isRefusedWith(words);
    assertThat(run.err()).hasLineCount(1).hasSizeLessThan(400);
  }

  private static void limit(int most, IntFunction<Run> run, String... words) {
    assertThat(run.apply(most).lines()).hasSizeGreaterThan(1);
    refused(run.apply(most + 1), words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          fit poisson count=#                        | 1e15   | 1000000000000001 | 1e15
          fit poisson count=5e14,#                   | 5e14   | 500000000000001  | 1e15
          fit binomial successes=1 trials=5e14,#     | 5e14   | 500000000000001  | 1e15
          fit multinomial category=a,b count=5e14,#  | 5e14   | 500000000000001  | 1e15
          describe beta(#,1)                         | 2e15   | 2.1e15           | 2e15
          describe beta(#,1)                         | 1e-100 | 9e-101           | 1e-100
          describe gamma(#,1)                        | 2e15   | 2.1e15           | 2e15
          describe gamma(2,#)                        | 1e250  | 2e250            | 1e250
          describe invgamma(3,#)                     | 1e-250 | 9e-251           | 1e-250
          describe normal(0,#)                       | 1e100  | 2e100            | 1e100
          fit normal(sd=1) y=#                       | -1e100 | -2e100           | 1e100
          fit estimate value=1 se=#                  | 1e-100 | 9e-101           | 1e-100
          fit poisson count=1 exposure=#             | 1e100  | 2e100            | 1e100
          fit poisson count=1 exposure=#             | 1e-100 | 9e-101           | 1e-100
          """)
  void magnitudes(String line, String at, String past, String named) {
    assertThat(Run.of(line.replace("#", at) + " --format json").number("/parameters/0/median"))
        .isFinite();
    refused(Run.of(line.replace("#", past)), named);
  }

  @Test
  void expressions() {
    limit(1_000_000, n -> Run.of("describe", "beta(1,1)" + " ".repeat(n - 9)), "1000001");
    limit(32, n -> Run.of("describe " + "(".repeat(n - 1) + "beta(1,1)" + ")".repeat(n - 1)), "32");
    limit(1000, n -> Run.of("describe " + join(n, "+", i -> 1.0 / n + "*beta(1,1)")), "1001");
    String half = "0.5*(" + join(501, "+", i -> 1.0 / 501 + "*beta(1,1)") + ")";
    refused(Run.of("describe " + half + "+" + half), "1002", "at most 1000");
  }

  @Test
  void rowsAndCells() {
    limit(
        1_000_000,
        n -> Run.withInput("y,z\r\n1,a\r\n2," + "x".repeat(n - 4) + "\r\n3,b\r\n", NORMAL),
        "Line 3",
        "1 MB");
    limit(
        20_000, n -> Run.withInput("y" + ",z".repeat(n - 1) + "\n1\n", NORMAL), "Line 1", "20000");
    limit(400, n -> Run.withInput("y\n1." + "0".repeat(n - 2), NORMAL), "Line 2", "400 bytes");
    limit(
        10_000,
        n -> Run.withInput("y,g\n1," + "g".repeat(n), NORMAL + " --by g"),
        "Line 2",
        "10000");
    limit(
        10_000,
        n -> Run.withInput("category\na\n" + "g".repeat(n), "fit multinomial -"),
        "Line 3",
        "10000");
  }

  @Test
  void theHeadersPlace() {
    for (String above : new String[] {"\n", "title\n"}) {
      limit(1000, n -> Run.withInput(above.repeat(n - 1) + "y\n1\n", NORMAL), "1000 lines");
    }
    String line = "#".repeat(9_999) + "\n";
    limit(99, n -> Run.withInput(line.repeat(n) + "y\n1\n", NORMAL), "1 MB");
    // The first megabyte ends after the y of "year".
    refused(Run.withInput(line.repeat(100).substring(1) + "year\n1\n", NORMAL), "1 MB");
  }

  @Test
  void categories() {
    IntFunction<String> data = n -> "category\n" + join(n, "\n", i -> "c" + i);
    String fit = "fit multinomial - --draws 1";
    limit(1_000_000, n -> Run.withInput(data.apply(n), fit), "1000000 categories");
  }

  @Test
  void columnsOfAVector() {
    limit(
        200,
        n -> {
          String names = join(n, ",", i -> "c" + i);
          String unit = join(n, ",", i -> "[" + join(n, ",", j -> i == j ? "1" : "0") + "]");
          return Run.withInput(
              names + "\n" + join(n, ",", i -> "1"),
              "fit mvnormal(cov=[" + unit + "]) - --format csv y=" + names);
        },
        "201",
        "200");
  }

  @Test
  void answersAtPoints() {
    String fit = "fit poisson - --by g --format csv --predict --cdf 1 --density 1";
    limit(
        25_000,
        n -> Run.withInput("g,count\n" + join(n, "\n", i -> i + ",1"), fit),
        "100004",
        "at most 100000");
  }

  @Test
  void drawsAreCountedOverAllColumns() {
    String fit = "fit poisson g=a,b count=1,2 --by g --draws ";
    assertThat(Run.to(Run.failing("Broken pipe"), "", fit + "500000000").status()).isEqualTo(141);
    refused(Run.of(fit + "500000001"), "--draws", "500000000");
  }

  @Test
  void groupsToRank() {
    String data = "g,count\n" + join(2_000_001, "\n", i -> i + "," + i);
    refused(Run.withInput(data, "fit poisson - --by g --best max"), "2000001", "at most 2000000");
  }

  @Test
  void pooledGroupsToRank() {
    String data = "count\n" + join(250_000, "\n", i -> "" + i);
    refused(
        Run.withInput(data, "fit poisson - --prior hierarchical --best max"),
        "250000",
        "under this prior");
  }

  @Test
  void priorsToCompare() {
    limit(
        50,
        n ->
            Run.of(
                "compare binomial successes=1 "
                    + join(n, " ", i -> "--prior beta(1," + (i + 1) + ")")),
        "51",
        "at most 50");
  }

  @Test
  void designs() {
    String one = "design binomial trials=9 --prob p>0.5 --threshold 0.9 --truth p=";
    limit(1000, n -> Run.of(one + join(n, ",", i -> "0.5")), "1001", "at most 1000");
    // A count's likely range is some 15 sd wide.
    // The arms are alike, so the rule fires 1 time in 10.
    String two =
        "design poisson arm=A,B --by arm --prob rate[B]>rate[A] --threshold 0.9 --format json"
            + " --truth rate[A]=1 --truth rate[B]=1 exposure=";
    assertThat(Run.of(two + "1.8e8").number("/scenarios/0/success")).isCloseTo(0.1, within(1e-4));
    refused(Run.of(two + "1.9e8"), "likely outcomes", "at most 200000");
  }

  @Test
  void beliefs() {
    limit(
        100,
        n ->
            Run.of(
                "elicit beta "
                    + join(n, " ", i -> "--quantile " + (i + 1) / 128.0 + "=" + (i + 1) / 128.0)),
        "101",
        "100");
    IntFunction<String> draws = n -> join(n, "\n", i -> "" + (i + 0.5) / n);
    String elicit = "elicit beta --draws - --format json --components ";
    limit(8, k -> Run.withInput(draws.apply(100), elicit + k), "is 9", "to 8");
    refused(Run.withInput(draws.apply(99), elicit + 1), "99", "at least 100");
  }

  @Test
  void aFileOfDraws(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("draws.csv");
    String padding = "x".repeat(499_993);
    try (var out = Files.newBufferedWriter(file)) {
      for (int i = 0; i < 400; i++) {
        out.write((i == 0 ? "draws" : (1000 + i) + ".") + "," + padding + "\n");
      }
    }
    assertThat(file).hasSize(200_000_000);
    String elicit = "elicit normal --column draws --components 1 --format json --draws";
    assertThat(Run.of(elicit, file.toString()).number("/parameters/0/mean"))
        .isCloseTo(1200, within(1.0));
    try (var longer = new RandomAccessFile(file.toFile(), "rw")) {
      longer.setLength(200_000_001);
    }
    refused(Run.of(elicit, file.toString()), "200 MB");
  }

  @Test
  void aRefusalCutsLongWordsShort() {
    String word = "x".repeat(5000);
    refused(Run.of("describe beta(1,1) " + word), "is left over");
    refused(Run.withInput(word + "\n1\n", NORMAL), "no column 'y'");
  }
}
