package org.priorkit.it.built;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class JarsIT {
  private static final String SERVICES = "META-INF/services/";
  private static List<String> modules;

  @BeforeAll
  static void find() throws Exception {
    modules =
        Built.list(Built.INSTALLED).stream()
            .map(folder -> folder.getFileName().toString().replace("priorkit-", ""))
            .filter(name -> Files.exists(Built.jar(name)) && !name.equals("integration-tests"))
            .toList();
    assertThat(modules).contains("core", "cli", "hierarchical").hasSizeGreaterThanOrEqualTo(12);
  }

  private static ModuleDescriptor descriptor(String module) {
    return ModuleFinder.of(Built.jar(module)).findAll().iterator().next().descriptor();
  }

  @Test
  void providesAgreesWithServices() throws Exception {
    for (String module : modules) {
      assertThat(descriptor(module).isAutomatic()).as(module).isFalse();
      var declared = new HashMap<String, Set<String>>();
      descriptor(module)
          .provides()
          .forEach(one -> declared.put(one.service(), Set.copyOf(one.providers())));
      var listed = new HashMap<String, Set<String>>();
      try (var jar = new JarFile(Built.jar(module).toFile())) {
        for (JarEntry entry : jar.stream().toList()) {
          if (entry.getName().startsWith(SERVICES) && !entry.isDirectory()) {
            String text = new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
            listed.put(entry.getName().replace(SERVICES, ""), Set.copyOf(text.lines().toList()));
          }
        }
      }
      assertThat(listed).as(module).isEqualTo(declared);
    }
  }

  @Test
  void noPackageIsSplit() {
    assertThat(modules.stream().flatMap(module -> descriptor(module).packages().stream()))
        .doesNotHaveDuplicates();
  }

  @Test
  void theBomNamesEveryModule() throws Exception {
    assertThat(Files.readString(Built.ROOT.resolve(Path.of("bom", "pom.xml"))))
        .contains(modules.stream().map(module -> ">priorkit-" + module + "<").toList());
  }
}
