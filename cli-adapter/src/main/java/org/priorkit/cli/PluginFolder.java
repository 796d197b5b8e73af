package org.priorkit.cli;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;

/**
 * {@code --plugins}: the jars of one folder. They share a class loader, so a plugin's libraries can
 * lie beside it, and a plain jar may have any name and any packages, as it may not in a layer.
 */
final class PluginFolder {
  private static final String LOADER = "plugins";

  private PluginFolder() {}

  /** Runs a command with the folder's plugins added to the installed ones. */
  static void run(String folder, Catalog installed, Command command, Console console) {
    // The empty path would be the working folder.
    if (folder.isEmpty() || !Files.isDirectory(Path.of(folder))) {
      throw new RefusalException(
          "--plugins is " + Spelling.quoted(folder) + ", but must be a folder of jars.");
    }
    try (Stream<Path> listing = Files.list(Path.of(folder))) {
      List<Path> files = listing.filter(PluginFolder::isJar).sorted().toList();
      List<PluginJar> jars = files.stream().map(PluginJar::new).toList();
      if (jars.stream().noneMatch(PluginJar::provides)) {
        console.note("No jar in " + folder + " provides a plugin.");
      }
      var urls = new URL[files.size()];
      for (int i = 0; i < urls.length; i++) {
        urls[i] = files.get(i).toUri().toURL();
      }
      try (var loader = new URLClassLoader(LOADER, urls, PluginFolder.class.getClassLoader())) {
        run(jars, loader, installed, command, console);
      }
    } catch (IOException fault) {
      throw new RefusalException("Cannot read the plugins in " + folder + ": " + fault + ".");
    }
  }

  private static boolean isJar(Path file) {
    String name = file.getFileName().toString();
    return name.endsWith(".jar") && !name.startsWith(".");
  }

  private static void run(
      List<PluginJar> jars,
      ClassLoader loader,
      Catalog installed,
      Command command,
      Console console) {
    Catalog catalog = installed;
    for (PluginJar jar : jars) {
      catalog = jar.addTo(catalog, loader);
    }
    try {
      command.run(catalog, console);
    } catch (RefusalException | OutOfMemoryError explained) {
      throw explained;
    } catch (Exception | Error fault) {
      // A fault on another thread arrives as the cause of one on this.
      for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
        Optional<PluginJar> source = source(cause, jars);
        if (source.isPresent()) {
          throw source.get().failure(cause);
        }
      }
      throw fault;
    }
  }

  /** The jar whose code was running last when a fault was thrown. */
  private static Optional<PluginJar> source(Throwable fault, List<PluginJar> jars) {
    return Stream.of(fault.getStackTrace())
        .filter(frame -> LOADER.equals(frame.getClassLoaderName()))
        .flatMap(frame -> jars.stream().filter(jar -> jar.holds(frame.getClassName())))
        .findFirst();
  }
}
