package org.priorkit.it.built;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImageIT {
  @TempDir Path folder;

  private Ran link(String image) throws Exception {
    return Ran.in(folder, Built.ROOT.resolve("cli-adapter/link-image"), image, "conjugate");
  }

  @Test
  void theFullImageIsSmall() throws Exception {
    String modules = Ran.in(folder, Built.IMAGE.resolve("bin/java"), "--list-modules").output();
    assertThat(modules.lines().map(line -> line.replaceFirst("@.*", "")))
        .filteredOn(name -> name.startsWith("java.") || name.startsWith("jdk."))
        .containsExactly("java.base", "jdk.charsets");
    try (Stream<Path> files = Files.walk(Built.IMAGE)) {
      assertThat(files.mapToLong(file -> file.toFile().length()).sum()).isLessThan(60L << 20);
    }
  }

  @Test
  void anImageOfConjugatePriorsKnowsNoOthers() throws Exception {
    // The new image replaces a full one.
    Ran.in(folder, "cp", "-R", Built.IMAGE, "a b").output();
    link("a b").output();
    Path program = folder.resolve("a b/bin/priorkit");
    assertThat(
            Ran.in(folder, program, "fit", "binomial", "successes=1", "--prior=beta(2,8)").output())
        .contains("beta(3, 8)");
    Ran.in(folder, program, "fit", "binomial", "successes=1", "--prior=jeffreys")
        .isRefusedWith("There is no prior 'jeffreys'", "beta");
  }

  @Test
  void aFolderThatMerelyHoldsTheProgramIsNotReplaced() throws Exception {
    Path bin = Files.createDirectories(folder.resolve("local/bin"));
    Path script = Files.writeString(bin.resolve("mine"), "mine");
    Files.createSymbolicLink(bin.resolve("priorkit"), script);
    link("local").isRefusedWith("not a Priorkit image");
    assertThat(script).hasContent("mine");
  }

  @Test
  void anImageThatHoldsAUsersFileIsNotReplaced() throws Exception {
    Ran.in(folder, "cp", "-R", Built.IMAGE, "image").output();
    Path plugin = Files.writeString(folder.resolve("image/lib/my plugin.jar"), "mine");
    link("image").isRefusedWith("holds lib/my plugin.jar");
    assertThat(plugin).hasContent("mine");
  }

  @Test
  void theArchiveRunsAnywhereWithoutJava() throws Exception {
    assumeTrue(System.getProperty("quick") == null, "-Dquick makes no archive");
    String name = "priorkit-" + Built.VERSION;
    Path place = Files.createDirectory(folder.resolve("with a space"));
    Ran.in(place, "tar", "xzf", Built.IMAGE.resolveSibling(name + ".tar.gz")).output();
    Path home = place.resolve(name);
    var bare = Map.of("PATH", folder.toString(), "JAVA_HOME", "");
    Path program = home.resolve("bin/priorkit");
    assertThat(
            Ran.with(bare, folder, program, "fit", "binomial", "successes=7", "trials=20").output())
        .contains("beta(7.5, 13.5)");
    assertThat(home.resolve("LICENSE")).hasSameTextualContentAs(Built.ROOT.resolve("LICENSE"));
    assertThat(home.resolve("legal/jackson-core/META-INF/NOTICE")).isNotEmptyFile();
    assertThat(home.resolve("completion.sh")).isNotEmptyFile();
  }

  @Test
  void bashCompletesOptions() throws Exception {
    String script =
        """
        . ./completion.sh
        COMP_LINE='priorkit fit --plu' COMP_WORDS=(priorkit fit --plu) COMP_CWORD=2
        _complete_priorkit
        echo "${COMPREPLY[@]}"
        """;
    assertThat(Ran.in(Built.IMAGE, "bash", "-c", script).output()).isEqualTo("--plugins\n");
  }
}
