package org.priorkit.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.priorkit.core.catalog.Plugin;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.priorkit");

  /** Each module, and the others that it may use. */
  private static final Map<String, List<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("core", List.of()),
          Map.entry("univariate", List.of("core")),
          Map.entry("testkit", List.of("core")),
          Map.entry("flat", List.of("core")),
          Map.entry("jeffreys", List.of("core")),
          Map.entry("diffuse", List.of("core")),
          Map.entry("mixture", List.of("core")),
          Map.entry("conjugate", List.of("core", "univariate")),
          Map.entry("nonconjugate", List.of("core", "univariate")),
          Map.entry("hierarchical", List.of("core", "univariate")),
          Map.entry("multivariate", List.of("core", "univariate")),
          Map.entry("analysis", List.of("core", "univariate")),
          Map.entry("cli", List.of("core", "analysis")));

  private static String packages(String module) {
    return "org.priorkit." + module + "..";
  }

  @Test
  void sawEveryModuleAndNoOther() {
    assertThat(CLASSES.stream().map(type -> type.getPackageName().split("\\.", -1)[2]).distinct())
        .containsExactlyInAnyOrderElementsOf(MAY_USE.keySet());
  }

  @Test
  void modulesUseOnlyWhatTheyMay() {
    MAY_USE.forEach(
        (module, allowed) -> {
          String[] forbidden =
              MAY_USE.keySet().stream()
                  .filter(other -> !other.equals(module) && !allowed.contains(other))
                  .map(ArchitectureTest::packages)
                  .toArray(String[]::new);
          noClasses()
              .that()
              .resideInAPackage(packages(module))
              .should()
              .dependOnClassesThat()
              .resideInAnyPackage(forbidden)
              .check(CLASSES);
        });
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("org.priorkit.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void pluginsAreReachedOnlyThroughTheServiceLoader() {
    classes().that().implement(Plugin.class).should().resideInAPackage("..plugin").check(CLASSES);
    noClasses()
        .that()
        .resideOutsideOfPackage("..plugin")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.priorkit..plugin")
        .check(CLASSES);
  }

  @Test
  void librariesStayWhereTheyBelong() {
    onlyIn("org.ejml..", "multivariate");
    onlyIn("org.apache.commons.math3..", "analysis");
    onlyIn("picocli..", "cli");
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.commons.math3.distribution..")
        .check(CLASSES);
  }

  private static void onlyIn(String library, String module) {
    noClasses()
        .that()
        .resideOutsideOfPackage(packages(module))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }
}
