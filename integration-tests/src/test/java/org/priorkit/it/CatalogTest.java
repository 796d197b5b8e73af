package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;

/** Faulty plugins are refused by name. */
class CatalogTest {
  @Test
  void twoPluginsCannotShareAName() {
    Plugin plugin = ServiceLoader.load(Plugin.class).findFirst().orElseThrow();
    assertThatThrownBy(() -> Catalog.of(List.of(plugin, plugin)))
        .hasMessageContaining("Both org.priorkit");
  }

  @Test
  void aPluginThatMakesNothingIsNamed() {
    Plugin faulty =
        new Plugin() {
          @Override
          public List<PriorEntry> priors() {
            return List.of(PriorEntry.of("broken", "returns null", args -> null));
          }
        };
    assertThatThrownBy(() -> Catalog.of(List.of(faulty)).prior("broken"))
        .hasMessageContainingAll("broken", "returned null");
  }
}
