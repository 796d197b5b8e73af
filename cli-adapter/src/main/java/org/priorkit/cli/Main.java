package org.priorkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.priorkit.cli.output.Output;
import org.priorkit.core.check.RefusalException;

/** The process: it runs one command, and turns each way of ending into an exit status. */
public final class Main {
  private static final int FAILED = 1;
  private static final int REFUSED = 2;

  /** What a shell reports of a program that SIGPIPE ended. */
  private static final int PIPE_CLOSED = 141;

  /** It is made beforehand, since other threads may still hold all the memory. */
  private static final byte[] OUT_OF_MEMORY =
      "priorkit: Out of memory. Allow more, as in PRIORKIT_JAVA_OPTS=-Xmx8g.\n".getBytes(UTF_8);

  private Main() {}

  /** Runs the command line. The launcher says whether standard error is a terminal. */
  public static void main(String[] arguments) {
    // Every option is read as text, so picocli need not look for its optional converters.
    System.setProperty("picocli.converters.excludes", "java.*");
    System.setProperty("picocli.disable.closures", "true");
    var out = new Output(new FileOutputStream(FileDescriptor.out));
    var err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    boolean terminal = Boolean.getBoolean("priorkit.terminal");
    Thread.setDefaultUncaughtExceptionHandler(new LastResort(err));
    System.exit(run(List.of(arguments), new Console(System.in, out, err, terminal)));
  }

  static int run(List<String> arguments, Console console) {
    try {
      Commands.run(arguments, console);
      console.out().flush();
      return 0;
    } catch (RefusalException refusal) {
      console.note("priorkit: " + refusal.getMessage());
      return REFUSED;
    } catch (UncheckedIOException failure) {
      String reason = String.valueOf(Objects.requireNonNull(failure.getCause()).getMessage());
      if (reason.contains("Broken pipe")) {
        return PIPE_CLOSED;
      }
      console.note("priorkit: Cannot write the output, which is incomplete: " + reason + ".");
      return FAILED;
    } catch (RuntimeException | Error fault) {
      if (!isOutOfMemory(fault)) {
        throw fault;
      }
      console.err().write(OUT_OF_MEMORY, 0, OUT_OF_MEMORY.length);
      return FAILED;
    }
  }

  /** The runtime wraps the error if it comes while code is being linked. */
  private static boolean isOutOfMemory(@Nullable Throwable fault) {
    return fault != null && (fault instanceof OutOfMemoryError || isOutOfMemory(fault.getCause()));
  }

  /** Ends the process when a thread dies outside its job, since another may be waiting for it. */
  private record LastResort(PrintStream err) implements Thread.UncaughtExceptionHandler {
    @Override
    public synchronized void uncaughtException(Thread thread, Throwable fault) {
      try {
        if (isOutOfMemory(fault)) {
          err.write(OUT_OF_MEMORY, 0, OUT_OF_MEMORY.length);
        } else {
          err.println("priorkit: This is a fault in Priorkit. Please report it, with the command.");
          fault.printStackTrace(err);
        }
      } finally {
        System.exit(FAILED);
      }
    }
  }
}
