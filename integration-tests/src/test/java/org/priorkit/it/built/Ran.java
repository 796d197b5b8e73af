package org.priorkit.it.built;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process that has ended. */
record Ran(int status, String out, String err) {
  /** Runs a command in a folder. Its words are strings or paths. */
  static Ran in(Path folder, Object... command) throws IOException, InterruptedException {
    return with(Map.of(), folder, command);
  }

  /** The same, with some variables of the environment replaced. */
  static Ran with(Map<String, String> environment, Path folder, Object... command)
      throws IOException, InterruptedException {
    Path out = Files.createTempFile("priorkit", ".out");
    Path err = Files.createTempFile("priorkit", ".err");
    var builder = new ProcessBuilder(Stream.of(command).map(Object::toString).toList());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().putAll(environment);
    builder.directory(folder.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
    Process process = builder.start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ends", builder.command()).isTrue();
      return new Ran(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** The standard output of a run that must have succeeded. */
  String output() {
    assertThat(status).as("%s%s", out, err).isZero();
    return out;
  }

  void isRefusedWith(String... words) {
    assertThat(status).as("%s%s", out, err).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).contains(words).hasLineCount(1);
  }
}
