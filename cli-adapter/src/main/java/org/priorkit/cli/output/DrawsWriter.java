package org.priorkit.cli.output;

import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.priorkit.cli.result.Subject;
import org.priorkit.core.GroupPosterior;
import org.priorkit.core.Marginal;
import org.priorkit.core.Quantity;

/** Prints joint draws as CSV: a column for each parameter, and a row for each draw. */
public final class DrawsWriter {
  private DrawsWriter() {}

  /** Prints so many draws from this generator. */
  public static <P> void write(Subject<P> subject, long count, RandomGenerator random, Output out) {
    Function<RandomGenerator, GroupPosterior.Draw<P>> sampler =
        subject.joint().sampler(IntStream.range(0, subject.size()).toArray());
    List<Marginal> shared = subject.joint().shared();
    String separator = "";
    for (int group = 0; group < subject.size(); group++) {
      for (Quantity<P> quantity : subject.quantities()) {
        CsvWriter.text(subject.name(quantity.parameter(), group), out.buffer().add(separator));
        separator = ",";
      }
    }
    for (Marginal marginal : shared) {
      CsvWriter.text(marginal.parameter().toString(), out.buffer().add(','));
    }
    for (long i = 0; i < count; i++) {
      GroupPosterior.Draw<P> draw = sampler.apply(random);
      char before = '\n';
      for (P theta : draw.groups()) {
        for (Quantity<P> quantity : subject.quantities()) {
          out.buffer().add(before).exact(quantity.value().applyAsDouble(theta));
          before = ',';
        }
      }
      for (double value : draw.shared()) {
        out.buffer().add(',').exact(value);
      }
    }
    out.print("\n");
  }
}
