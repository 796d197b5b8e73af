package org.priorkit.it.built;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The checkout and what the build has made. Only tests named {@code *IT} run after packaging. */
final class Built {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
  static final Path IMAGE = ROOT.resolve("cli-adapter/target/image");
  static final String VERSION = System.getProperty("priorkit.version");

  /** Priorkit's artifacts, as {@code mvn install} lays them out. */
  static final Path INSTALLED = ROOT.resolve("integration-tests/target/installed/org/priorkit");

  private Built() {}

  /** A tool of the JDK that runs the tests. */
  static Path tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name);
  }

  /** The jar of a module, such as {@code core}. */
  static Path jar(String module) {
    String artifact = "priorkit-" + module;
    return INSTALLED.resolve(artifact).resolve(VERSION).resolve(artifact + "-" + VERSION + ".jar");
  }

  /** The README and the pages of the manual. */
  static Stream<Path> pages() throws IOException {
    return Stream.concat(
        Stream.of(ROOT.resolve("README.md")),
        list(ROOT.resolve("docs")).stream().filter(page -> page.toString().endsWith(".md")));
  }

  /** Runs the full image in a folder. */
  static Ran priorkit(Path folder, Object... arguments) throws IOException, InterruptedException {
    Stream<Object> program = Stream.of(IMAGE.resolve("bin/priorkit"));
    return Ran.in(folder, Stream.concat(program, Stream.of(arguments)).toArray());
  }

  /**
   * Copies a project of {@code examples} out of the checkout, and runs {@code mvn package} on it.
   *
   * @param scratch an empty folder
   * @return the copy
   */
  static Path example(String name, Path scratch) throws IOException, InterruptedException {
    Path source = ROOT.resolve("examples").resolve(name);
    Path project = scratch.resolve(name);
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.filter(f -> !f.startsWith(source.resolve("target"))).toList()) {
        Files.copy(file, project.resolve(source.relativize(file)));
      }
    }
    Path repository = scratch.resolve("repository");
    List<Path> links = link(repository);
    Path maven = Path.of(System.getProperty("maven.home"), "bin", "mvn");
    try {
      Ran.in(project, maven, "-B", "-q", "-Dmaven.repo.local=" + repository, "package").output();
    } finally {
      for (Path link : links) {
        Files.delete(link);
      }
    }
    return project;
  }

  /** Fills a repository with links: to this build for Priorkit, and to the user's for all else. */
  private static List<Path> link(Path repository) throws IOException {
    Path own = Path.of(System.getProperty("maven.repository"));
    Files.createDirectories(repository.resolve("org"));
    var links = new ArrayList<Path>();
    links.add(Files.createSymbolicLink(repository.resolve("org/priorkit"), INSTALLED));
    for (Path folder : List.of(own, own.resolve("org"))) {
      for (Path group : list(folder)) {
        Path link = repository.resolve(own.relativize(group));
        if (!Files.exists(link)) {
          links.add(Files.createSymbolicLink(link, group));
        }
      }
    }
    return links;
  }

  static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
