package org.priorkit.cli;

import java.util.Optional;
import java.util.SplittableRandom;
import org.priorkit.cli.output.DrawsWriter;
import org.priorkit.cli.output.Format;
import org.priorkit.cli.output.Output;
import org.priorkit.cli.result.Subject;
import org.priorkit.core.check.RefusalException;

/** The options that ask for draws in place of a summary. */
final class DrawOptions {
  /** The most numbers that are printed: draws times parameters. They fill about 20 GB. */
  private static final long MOST_NUMBERS = 1_000_000_000;

  private final Option draws;
  private final Option seed;

  DrawOptions(Syntax syntax) {
    draws =
        syntax.single(
            "--draws",
            "N",
            "Print N joint draws as CSV, in place of the summary. At most 1e9 numbers in all.");
    seed = syntax.single("--seed", "S", "The seed of the draws. Default: 1.");
  }

  /** Whether draws are wanted. Options that draws would ignore are refused. */
  boolean isWanted(QuestionOptions questions, FormatOption format) {
    if (!draws.isGiven()) {
      if (seed.isGiven()) {
        throw new RefusalException(
            "--seed has no effect without --draws. Add that, or leave it out.");
      }
      return false;
    }
    if (format.isGiven() && format.format() != Format.CSV) {
      throw new RefusalException("--draws prints CSV. Leave out --format.");
    }
    Optional<String> other = questions.firstGiven();
    if (other.isPresent()) {
      throw new RefusalException(
          "--draws takes the place of the summary, so "
              + other.get()
              + " has no effect. Leave one out.");
    }
    count(1);
    seed();
    return true;
  }

  void write(Subject<?> subject, Output out) {
    long columns =
        (long) subject.size() * subject.quantities().size() + subject.joint().shared().size();
    DrawsWriter.write(subject, count(columns), new SplittableRandom(seed()), out);
  }

  private long count(long columns) {
    String text = draws.value().orElseThrow();
    double count = draws.number(text);
    long most = MOST_NUMBERS / columns;
    if (!(count >= 1 && count <= (double) most && count == Math.rint(count))) {
      throw draws.invalid(text, "a whole number from 1 to " + most);
    }
    return (long) count;
  }

  private long seed() {
    String text = seed.value().orElse("1");
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException e) {
      throw seed.invalid(text, "a whole number that fits in 64 bits");
    }
  }
}
