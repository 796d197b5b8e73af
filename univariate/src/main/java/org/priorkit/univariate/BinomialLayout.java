package org.priorkit.univariate;

import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Tally;

import org.priorkit.univariate.Binomial.Counts;

/** Rows of successes and trials. Logs of single trials are common and long, so those are only counted. */
final class BinomialLayout implements Layout<Counts> {
  @Override
  public List<Field> fields() {
    return List.of(Field.of("successes", Field.Kind.COUNT), Field.of("trials", Field.Kind.COUNT).orElse(1));
  }

  @Override
  public Counts summarize(Row row) {
    return Counts.of(Require.count("successes", row.number(0)), Require.count("trials", row.number(1)));
  }

  @Override
  public Tally<Counts> tally() {
    return new Tally<>() {
      private long successes;
      private long singles;
      private @Nullable Counts others;

      @Override
      public void add(Row row) {
        double y = row.number(0);
        if (row.number(1) == 1 && y * (1 - y) == 0) {
          successes += (long) y;
          singles++;
        } else {
          others = others == null ? summarize(row) : others.merge(summarize(row));
        }
      }

      @Override
      public Counts statistic() {
        if (singles == 0) {
          return Objects.requireNonNull(others);
        }
        Counts counted = Counts.of(successes, successes).merge(Counts.of(0, singles - successes));
        return others == null ? counted : counted.merge(others);
      }
    };
  }
}
