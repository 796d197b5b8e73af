package org.priorkit.it.built;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each {@code sh} block of the README and the manual that calls {@code ./priorkit}. A page's
 * blocks run whole and in order, in a folder that holds only the program and {@code examples}. A
 * {@code text} block straight after one must be its standard output. A block that calls Maven is
 * left out, since it would write to the checkout and to the user's repository.
 */
class ShellExamplesIT {
  private static final Pattern BLOCK =
      Pattern.compile(
          "^```sh\n(.*?)^```$(?:\n+```text\n(.*?)^```$)?", Pattern.DOTALL | Pattern.MULTILINE);

  private static List<MatchResult> examples(Path page) throws IOException {
    return BLOCK
        .matcher(Files.readString(page))
        .results()
        .filter(block -> block.group(1).contains("./priorkit "))
        .filter(block -> !block.group(1).contains("mvn "))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("org.priorkit.it.built.Built#pages")
  void theCommandsRunAndPrintWhatThePageShows(Path page, @TempDir Path folder) throws Exception {
    Path program =
        Files.createSymbolicLink(folder.resolve("priorkit"), Built.IMAGE.resolve("bin/priorkit"));
    Path files =
        Files.createSymbolicLink(folder.resolve("examples"), Built.ROOT.resolve("examples"));
    for (MatchResult example : examples(page)) {
      Ran ran = Ran.in(folder, "sh", "-ec", example.group(1));
      assertThat(ran.status()).as("%s:%n%s%s", page, example.group(1), ran.err()).isZero();
      if (example.group(2) != null) {
        assertThat(ran.out()).as("%s:%n%s", page, example.group(1)).isEqualTo(example.group(2));
      }
    }
    // JUnit warns of links that lead out of its folder.
    Files.delete(program);
    Files.delete(files);
  }

  /** A call in a block of another kind, or one that lacks its {@code ./}, would never be run. */
  @ParameterizedTest
  @MethodSource("org.priorkit.it.built.Built#pages")
  void noCommandIsSkippedByAccident(Path page) throws IOException {
    String rest =
        BLOCK
            .matcher(Files.readString(page))
            .replaceAll(block -> block.group(1).contains("./priorkit ") ? "" : "$0")
            .replaceAll("(?s)```usage\n.*?```", "");
    assertThat(rest).as("%s", page).doesNotContainPattern("\\s(\\./)?priorkit \\w");
  }

  @Test
  void theReadmeOpensWithAComparisonAndItsOutput() throws IOException {
    MatchResult first = examples(Built.ROOT.resolve("README.md")).get(0);
    assertThat(first.group(1)).startsWith("./priorkit compare ");
    assertThat(first.group(2)).contains("Verdict");
  }
}
