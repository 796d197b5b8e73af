package org.priorkit.it.built;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs every Java example in the README and the manual. */
class JavaExamplesTest {
  private static final Pattern BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

  private static final List<String> PACKAGES =
      List.of(
          "java.util",
          "org.priorkit.analysis.compare",
          "org.priorkit.core",
          "org.priorkit.core.catalog",
          "org.priorkit.core.data",
          "org.priorkit.univariate",
          "org.priorkit.multivariate.mvnormal",
          "org.priorkit.mixture",
          "org.priorkit.hierarchical",
          "org.priorkit.analysis.elicit");

  /** Part of what each page's examples print. */
  private static final Map<String, String> PRINTED =
      Map.of(
          "docs/java.md",
          "beta(20.5, 100.5)",
          // The weight at which the mixture of beta(16, 24) and beta(13, 9) has sf(0.35) = 0.95, by
          // scipy.
          "docs/compare.md",
          "0.27056096",
          "docs/guide-ranking.md",
          "green had most views: true",
          // scipy.stats.t(5, 166 / 3, sqrt((625 + 722 + 128 / 3) / 15)).ppf(0.025).
          "docs/mvnormal.md",
          "30.5909731");

  @TempDir Path folder;

  private static List<String> examples(String page) throws IOException {
    return BLOCK
        .matcher(Files.readString(Built.ROOT.resolve(page)))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private String run(List<String> examples) throws Exception {
    var source = new StringBuilder();
    PACKAGES.forEach(name -> source.append("import " + name + ".*;\n"));
    source.append("class Example { public static void main(String[] args) {\n");
    examples.forEach(example -> source.append("{\n" + example + "}\n"));
    Path file = Files.writeString(folder.resolve("Example.java"), source + "}}");
    String classPath = System.getProperty("java.class.path");
    return Ran.in(folder, Built.tool("java"), "-cp", classPath, file).output();
  }

  @Test
  void theReadmeExampleIsShortPlainAndRight() throws Exception {
    List<String> examples = examples("README.md");
    assertThat(examples.get(0).lines()).hasSizeLessThanOrEqualTo(5);
    assertThat(examples.get(0))
        .doesNotContain("?")
        .doesNotContainPattern("\\([A-Z]\\w*(<.*>)?\\) ");
    // scipy.stats.beta(9, 21): ppf([0.025, 0.975]) and sf(0.3).
    assertThat(run(examples)).contains("beta(9, 21)", "0.152845939", "0.472384482", "0.478705139");
  }

  @Test
  void theManualsExamplesRun() throws Exception {
    for (var page : PRINTED.entrySet()) {
      assertThat(run(examples(page.getKey()))).as(page.getKey()).contains(page.getValue());
    }
  }

  @Test
  void noPageIsLeftOut() throws IOException {
    for (Path page : Built.pages().toList()) {
      String name = Built.ROOT.relativize(page).toString();
      if (!name.equals("README.md") && !examples(name).isEmpty()) {
        assertThat(PRINTED).containsKey(name);
      }
    }
  }
}
