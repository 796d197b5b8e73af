package org.priorkit.cli;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.data.Tally;

/** The numbers of one column, in order: planned sizes, or draws. They are read as any data are. */
final class Column implements Statistic<Column> {
  private static final long serialVersionUID = 1;

  private final double[] values;

  private Column(double... values) {
    this.values = values;
  }

  /** The layout of a table with this one field. */
  static List<Layout<Column>> layouts(String field) {
    return List.of(
        new Layout<>() {
          @Override
          public List<Field> fields() {
            return List.of(Field.of(field, Field.Kind.REAL));
          }

          @Override
          public Column summarize(Row row) {
            return new Column(row.number(0));
          }

          @Override
          public Tally<Column> tally() {
            DoubleStream.Builder seen = DoubleStream.builder();
            var whole = new Lazy<>(() -> new Column(seen.build().toArray()));
            return new Tally<>() {
              @Override
              public void add(Row row) {
                seen.add(row.number(0));
              }

              @Override
              public Column statistic() {
                return whole.get();
              }
            };
          }
        });
  }

  double[] values() {
    return values.clone();
  }

  @Override
  public Column merge(Column other) {
    double[] both = Arrays.copyOf(values, values.length + other.values.length);
    System.arraycopy(other.values, 0, both, values.length, other.values.length);
    return new Column(both);
  }
}
