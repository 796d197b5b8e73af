package org.priorkit.it.built;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An outside project that names only {@code univariate} and {@code jeffreys}. */
class ApplicationIT {
  private static final String MODULE = "org.example.application";
  private static final String MAIN = MODULE + ".Main";

  @TempDir static Path scratch;
  private static Path target;

  @BeforeAll
  static void build() throws Exception {
    target = Built.example("application", scratch).resolve("target");
  }

  private static void runs(Object... command) throws Exception {
    // Jeffreys' prior is beta(1/2, 1/2), and the data are 7 successes and 13 failures.
    assertThat(Ran.in(target, command).output().lines())
        .startsWith("beta(7.5, 13.5)")
        .endsWith("[jeffreys]");
  }

  @Test
  void getsNoOtherModule() throws Exception {
    assertThat(Built.list(target.resolve("lib")))
        .map(jar -> jar.getFileName().toString().replaceFirst("-[\\d.]+jar", ""))
        .filteredOn(name -> !name.startsWith("commons-numbers-"))
        .containsExactly(
            "application", "priorkit-core", "priorkit-jeffreys", "priorkit-univariate");
  }

  @Test
  void runsOnTheModulePath() throws Exception {
    runs(Built.tool("java"), "-p", "lib", "-m", MODULE + "/" + MAIN);
  }

  @Test
  void runsOnTheClassPath() throws Exception {
    runs(Built.tool("java"), "-cp", "lib/*", MAIN);
  }

  @Test
  void linksWithPlainJlink() throws Exception {
    Ran.in(target, Built.tool("jlink"), "-p", "lib", "--add-modules", MODULE, "--output", "image")
        .output();
    runs(target.resolve("image/bin/java"), "-m", MODULE + "/" + MAIN);
  }
}
