package org.priorkit.multivariate.mvnormal;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Tally;

/** One vector a row, in the field {@code y}. */
final class VectorLayout implements Layout<VectorMoments> {
  @Override
  public List<Field> fields() {
    return List.of(Field.of("y", Field.Kind.VECTOR));
  }

  @Override
  public VectorMoments summarize(Row row) {
    Tally<VectorMoments> tally = tally();
    tally.add(row);
    return tally.statistic();
  }

  @Override
  public Tally<VectorMoments> tally() {
    return new Tally<>() {
      private @Nullable RunningMoments sums;

      @Override
      public void add(Row row) {
        if (sums == null) {
          sums = new RunningMoments(row.size());
        }
        sums.add(row);
      }

      @Override
      public VectorMoments statistic() {
        return Objects.requireNonNull(sums).statistic();
      }
    };
  }
}
