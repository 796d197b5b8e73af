package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The list, the help, and what all commands share: reading arguments and ending cleanly. */
class CommandsTest {
  @Test
  void listsWhatIsInstalled() {
    assertThat(Run.of("list --format json").json().values()).contains("binomial", "jeffreys(rule)");
    assertThat(Run.of("list --format csv").lines()).startsWith("list,name,module,description");
    assertThat(Run.of("list").out()).contains("likelihoods", "priors", "beta(a, b)");
  }

  @Test
  void helpHasExamples() {
    for (String line : List.of("--help", "help fit", "fit --help", "describe -h", "list --help")) {
      assertThat(Run.of(line).lines()).contains("Examples:");
    }
  }

  @Test
  void aMisspeltCommandGetsASuggestion() {
    Run.of("fti").isRefusedWith("fit");
  }

  @Test
  void argumentsAreNeverExpanded(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("arguments"), "beta(1,1)");
    Run.of("describe", "@" + file).isRefusedWith("@");
    Run.of("describe ${sys:user.home}").isRefusedWith("${sys:user.home}");
    Run.of("describe beta(1,1) --lev 0.9").isRefusedWith("no option '--lev'");
  }

  @Test
  void failedWritesEndCleanly() {
    assertThat(Run.to(Run.failing("Broken pipe"), "", "list")).isEqualTo(new Run(141, "", ""));
    Run full = Run.to(Run.failing("No space left on device"), "", "list");
    assertThat(full.status()).isEqualTo(1);
    assertThat(full.err()).contains("No space left").hasLineCount(1);
  }

  @Test
  void aWrappedLackOfMemoryEndsCleanly() {
    var exhausted =
        new OutputStream() {
          @Override
          public void write(int b) {
            throw new BootstrapMethodError(new OutOfMemoryError());
          }
        };
    Run run = Run.to(exhausted, "", "list");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("Out of memory", "-Xmx").hasLineCount(1);
  }
}
