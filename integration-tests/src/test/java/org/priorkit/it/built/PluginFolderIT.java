package org.priorkit.it.built;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --plugins} on the finished image, with sound jars and faulty ones. */
class PluginFolderIT {
  private static final String BETA = "org.priorkit.univariate.Beta.of(2, 8)";

  @TempDir Path folder;

  private static void tool(String name, List<String> arguments) {
    ToolProvider tool = ToolProvider.findFirst(name).orElseThrow();
    assertThat(tool.run(System.out, System.err, arguments.toArray(String[]::new))).isZero();
  }

  /** Makes a jar with one prior. It is a module if it is given {@code requires}, and else plain. */
  private void jar(String name, String prior, String factory, String requires) throws Exception {
    Path classes = Files.createTempDirectory(folder, "classes");
    String source =
        """
        package mine;
        import java.util.List;
        import org.priorkit.core.catalog.*;
        public class Mine implements Plugin {
          public List<PriorEntry> priors() { return List.of(PriorEntry.of(%s, "", a -> %s)); }
        }
        """
            .formatted(prior, factory);
    var javac =
        new ArrayList<>(List.of("-d", classes.toString(), requires.isEmpty() ? "-cp" : "-p"));
    javac.add(
        requires.isEmpty()
            ? Built.jar("core") + ":" + Built.jar("univariate")
            : Built.jar("core").toString());
    javac.add(Files.writeString(classes.resolve("Mine.java"), source).toString());
    if (requires.isEmpty()) {
      Path services = Files.createDirectories(classes.resolve("META-INF/services"));
      Files.writeString(services.resolve("org.priorkit.core.catalog.Plugin"), "mine.Mine # ours\n");
    } else {
      String module =
          "module mine { %s provides org.priorkit.core.catalog.Plugin with mine.Mine; }";
      javac.add(
          Files.writeString(classes.resolve("module-info.java"), module.formatted(requires))
              .toString());
    }
    tool("javac", javac);
    Path jar = Files.createDirectories(folder.resolve("jars")).resolve(name);
    tool("jar", List.of("cf", jar.toString(), "-C", classes.toString(), "."));
  }

  private Ran fit() throws Exception {
    return Built.priorkit(
        folder, "fit", "binomial", "successes=1", "--prior=mine", "--plugins=jars");
  }

  @Test
  void loadsAPlainJarOnlyWhenAsked() throws Exception {
    jar("new-prior.jar", "\"mine\"", BETA, "");
    assertThat(fit().output()).contains("beta(3, 8)");
    Built.priorkit(folder.resolve("jars"), "describe", "mine").isRefusedWith("no prior 'mine'");
    Built.priorkit(folder.resolve("jars"), "list", "--plugins", "").isRefusedWith("folder");
  }

  @Test
  void loadsAModularJar() throws Exception {
    jar("a.jar", "\"mine\"", "a.distribution(\"of\")", "requires org.priorkit.core;");
    assertThat(Built.priorkit(folder, "list", "--plugins=jars").output()).contains("mine", "a.jar");
  }

  @Test
  void namesBothSourcesOfOneName() throws Exception {
    jar("a.jar", "\"mine\"", BETA, "");
    Files.copy(folder.resolve("jars/a.jar"), folder.resolve("jars/b.jar"));
    fit().isRefusedWith("a.jar", "b.jar", "'mine'");
    jar("a.jar", "\"flat\"", BETA, "");
    fit().isRefusedWith("a.jar", "org.priorkit.flat");
  }

  @Test
  void namesAMissingFolderAndABrokenJar() throws Exception {
    fit().isRefusedWith("'jars'");
    Files.writeString(Files.createDirectory(folder.resolve("jars")).resolve("a.jar"), "text");
    fit().isRefusedWith("a.jar", "cannot be read");
  }

  @Test
  void namesAJarThatThrows() throws Exception {
    jar("a.jar", "List.<String>of().get(0)", BETA, "");
    fit().isRefusedWith("a.jar", "IndexOutOfBounds");
    jar("a.jar", "\"mine\"", "{ throw new IllegalStateException(\"late\"); }", "");
    fit().isRefusedWith("a.jar", "late");
  }

  @Test
  void namesAJarThatNeedsMoreOfTheJdk() throws Exception {
    jar("a.jar", "\"mine\"", "null", "requires org.priorkit.core; requires java.sql;");
    fit().isRefusedWith("a.jar", "java.sql");
    jar("a.jar", "\"mine\"", "{ new java.sql.Date(0); return null; }", "");
    fit().isRefusedWith("a.jar", "java.sql.Date");
  }
}
