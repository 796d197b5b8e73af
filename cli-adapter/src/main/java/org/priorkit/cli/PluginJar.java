package org.priorkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.module.InvalidModuleDescriptorException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.check.RefusalException;

/**
 * A jar, modular or plain, in a folder of plugins. It is read here, and not by a service loader,
 * which cannot say which jar is at fault.
 */
final class PluginJar {
  private static final String SERVICE = Plugin.class.getName();

  private final Path file;
  private final Set<String> entries;
  private final Set<String> providers = new LinkedHashSet<>();

  PluginJar(Path file) {
    this.file = file;
    try (var jar = new JarFile(file.toFile(), true, JarFile.OPEN_READ, Runtime.version())) {
      entries = jar.versionedStream().map(JarEntry::getName).collect(Collectors.toSet());
      JarEntry descriptor = jar.getJarEntry("module-info.class");
      if (descriptor != null) {
        readModule(ModuleDescriptor.read(jar.getInputStream(descriptor)));
      }
      JarEntry services = jar.getJarEntry("META-INF/services/" + SERVICE);
      if (services != null) {
        new String(jar.getInputStream(services).readAllBytes(), UTF_8)
            .lines()
            .map(line -> line.replaceFirst("#.*", "").strip())
            .filter(line -> !line.isEmpty())
            .forEach(providers::add);
      }
    } catch (IOException | InvalidModuleDescriptorException | SecurityException fault) {
      throw refusal("cannot be read as a jar: " + fault.getMessage() + ". Replace or remove it.");
    }
  }

  private void readModule(ModuleDescriptor module) {
    for (Requires required : module.requires()) {
      String name = required.name();
      if ((name.startsWith("java.") || name.startsWith("jdk."))
          && !required.modifiers().contains(Requires.Modifier.STATIC)
          && ModuleLayer.boot().findModule(name).isEmpty()) {
        throw refusal("needs the module " + name + ", which this image lacks. Link one with it.");
      }
    }
    module.provides().stream()
        .filter(provides -> provides.service().equals(SERVICE))
        .forEach(provides -> providers.addAll(provides.providers()));
  }

  /** Whether it has a provider. A jar with none is a library for the others. */
  boolean provides() {
    return !providers.isEmpty();
  }

  boolean holds(String className) {
    return entries.contains(className.replace('.', '/') + ".class");
  }

  /** The catalog with this jar's priors and likelihoods added. */
  Catalog addTo(Catalog catalog, ClassLoader loader) {
    for (String provider : providers) {
      catalog = add(provider, catalog, loader);
    }
    return catalog;
  }

  private Catalog add(String provider, Catalog catalog, ClassLoader loader) {
    try {
      Class<? extends Plugin> type = loader.loadClass(provider).asSubclass(Plugin.class);
      if (!type.getModule().isNamed()) {
        return catalog.with(type.getConstructor().newInstance(), file.getFileName().toString());
      }
    } catch (RefusalException clash) {
      throw refusal("is refused: " + clash.getMessage());
    } catch (Exception | Error fault) {
      throw failure(fault);
    }
    throw refusal("provides " + provider + ", which is in this image already. Remove the jar.");
  }

  /** The refusal that names this jar as the source of a fault. */
  RefusalException failure(Throwable fault) {
    if (fault.getCause() != null
        && (fault instanceof InvocationTargetException
            || fault instanceof ExceptionInInitializerError
            || fault instanceof NoClassDefFoundError)) {
      return failure(fault.getCause());
    }
    if (fault instanceof ClassNotFoundException) {
      return refusal(
          "needs the class "
              + fault.getMessage()
              + ". Put its jar in the same folder, or link an image with its module.");
    }
    return refusal("failed, and must be mended or removed: " + fault);
  }

  private RefusalException refusal(String what) {
    return new RefusalException("The plugin " + file + " " + what);
  }
}
