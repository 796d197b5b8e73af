package org.priorkit.linker;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinkerTest {
  @TempDir Path folder;

  @Test
  void lambdasOfEveryFormWorkAsPlainClasses() throws Exception {
    Path classes = Path.of(Specimens.class.getResource("Specimens.class").toURI()).getParent();
    try (Stream<Path> files = Files.list(classes)) {
      for (Path file : files.toList()) {
        Linker.write(folder, "org/priorkit/linker/" + file.getFileName(), Files.readAllBytes(file));
      }
    }
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
      Object linked = loader.loadClass(Specimens.class.getName()).getConstructor().newInstance();

      // The last entry says whether the runtime made any of the classes.
      assertThat(((Supplier<?>) linked).get())
          .isEqualTo(List.of(42.5, "secret", 3.0, 4.0, -1L, 5.0, 3, "hello you!", false));
      assertThat(new Specimens().get()).endsWith("hello you!", true);
    }
  }
}
