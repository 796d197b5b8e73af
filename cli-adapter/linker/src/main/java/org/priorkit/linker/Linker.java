package org.priorkit.linker;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.module.ResolvedModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Copies modules with their lambdas made into plain classes. Java 17 links each lambda on first
 * use, in about 0.2 ms even from a class archive, and a command uses up to 250.
 */
public final class Linker {
  private Linker() {}

  /** Copies each of Priorkit's modules that was added to this program into the given folder. */
  public static void main(String[] arguments) throws IOException {
    for (ResolvedModule module : ModuleLayer.boot().configuration().modules()) {
      if (module.name().startsWith("org.priorkit.")) {
        copy(module.reference(), Path.of(arguments[0], module.name()));
      }
    }
  }

  private static void copy(ModuleReference module, Path folder) throws IOException {
    try (ModuleReader reader = module.open();
        Stream<String> names = reader.list()) {
      for (String name : names.filter(entry -> !entry.endsWith("/")).toList()) {
        try (InputStream in = reader.open(name).orElseThrow()) {
          write(folder, name, in.readAllBytes());
        }
      }
    }
  }

  /** Writes a file, and if it is a class, also those of its lambdas. */
  static void write(Path folder, String name, byte[] bytes) throws IOException {
    Files.createDirectories(folder.resolve(name).resolveSibling(""));
    var host = new ClassNode();
    var classes = new ArrayList<ClassNode>();
    if (name.endsWith(".class")) {
      new ClassReader(bytes).accept(host, 0);
    }
    for (MethodNode method : List.copyOf(host.methods)) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof InvokeDynamicInsnNode site && Lambda.isPlain(site)) {
          var lambda = new Lambda(host, site, classes.size());
          classes.add(lambda.define());
          method.instructions.set(site, lambda.creation());
        }
      }
    }
    Files.write(folder.resolve(name), classes.isEmpty() ? bytes : bytes(host));
    for (ClassNode lambda : classes) {
      Files.write(folder.resolve(lambda.name + ".class"), bytes(lambda));
    }
  }

  /** No new code branches, so the stack frames stand as they are. */
  private static byte[] bytes(ClassNode type) {
    var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    return writer.toByteArray();
  }
}
