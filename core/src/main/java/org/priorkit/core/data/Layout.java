package org.priorkit.core.data;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.check.RefusalException;

/**
 * One way to lay out a likelihood's data in a table: the fields, and how a row of them becomes a
 * statistic.
 *
 * @param <S> the statistic
 */
public interface Layout<S extends Statistic<S>> {
  /** The fields, in the order of their positions in a {@link Row}. */
  List<Field> fields();

  /**
   * The statistic of one row.
   *
   * @throws RefusalException if no such row is possible
   */
  S summarize(Row row);

  /** A new, empty tally. Override this where merging row by row would be slow. */
  default Tally<S> tally() {
    return new Tally<>() {
      private @Nullable S sum;

      @Override
      public void add(Row row) {
        sum = sum == null ? summarize(row) : sum.merge(summarize(row));
      }

      @Override
      public S statistic() {
        return Objects.requireNonNull(sum);
      }
    };
  }

  /** The layout with these fields, whose rows {@code summary} turns into statistics. */
  static <S extends Statistic<S>> Layout<S> of(Function<Row, S> summary, Field... fields) {
    List<Field> all = List.of(fields);
    return new Layout<>() {
      @Override
      public List<Field> fields() {
        return all;
      }

      @Override
      public S summarize(Row row) {
        return summary.apply(row);
      }
    };
  }
}
