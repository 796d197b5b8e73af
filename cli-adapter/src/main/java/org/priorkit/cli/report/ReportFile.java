package org.priorkit.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;

/** Where a report goes. It is written whole or not at all. */
public final class ReportFile {
  private final String name;
  private final Path target;

  /**
   * A new name beside the target. Whatever has it is deleted when the process ends, as on Ctrl-C.
   */
  private final Path temporary;

  private ReportFile(String name, Path target) {
    this.name = name;
    this.target = target;
    temporary =
        target.resolveSibling(
            ".priorkit-" + Long.toHexString(new SplittableRandom().nextLong()) + ".tmp");
    temporary.toFile().deleteOnExit();
  }

  /**
   * Checks a path, and changes nothing there.
   *
   * @param inputs the files that the command reads
   * @throws RefusalException if it is one of those, or cannot be written
   */
  public static ReportFile at(String name, List<String> inputs) {
    try {
      Path path = Path.of(name).toAbsolutePath();
      if (Files.exists(path)) {
        // A link stays a link, and the file that it names is replaced.
        path = path.toRealPath();
        checkOld(name, path, inputs);
      }
      String lower = name.toLowerCase(Locale.ROOT);
      if (!lower.endsWith(".html") && !lower.endsWith(".htm")) {
        throw refusal(name, "its name must end in .html");
      }
      if (!Files.isDirectory(path.resolveSibling("."))) {
        throw refusal(name, "its folder does not exist");
      }
      var file = new ReportFile(name, path);
      Files.delete(Files.createFile(file.temporary));
      return file;
    } catch (IOException | InvalidPathException failure) {
      throw refusal(name, reason(failure));
    }
  }

  private static void checkOld(String name, Path old, List<String> inputs) throws IOException {
    for (String input : inputs) {
      if (Files.exists(Path.of(input)) && Files.isSameFile(old, Path.of(input))) {
        throw refusal(name, "it is the input file");
      }
    }
    if (!Files.isRegularFile(old)) {
      throw refusal(name, "it is a folder or a device");
    }
    if (!Files.isWritable(old)) {
      throw refusal(name, "it is read-only");
    }
  }

  /** Writes beside the target, and then moves into place. An old report keeps its permissions. */
  public void write(String html) {

    try {
      try {
        if (Files.exists(target)) {
          Files.copy(target, temporary, StandardCopyOption.COPY_ATTRIBUTES);
        }
        Files.write(
            temporary,
            html.getBytes(UTF_8),
            StandardOpenOption.CREATE,
            StandardOpenOption.TRUNCATE_EXISTING,
            StandardOpenOption.SYNC);
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(temporary);
      }
    } catch (IOException failure) {
      throw refusal(name, reason(failure));
    }
  }

  private static String reason(Exception failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    }
    return failure instanceof FileSystemException system && system.getReason() != null
        ? system.getReason()
        : String.valueOf(failure.getMessage());
  }

  private static RefusalException refusal(String name, String reason) {
    return new RefusalException(
        "Cannot write the report to "
            + Spelling.quoted(name)
            + ": "
            + reason
            + ". Give --report another path.");
  }
}
