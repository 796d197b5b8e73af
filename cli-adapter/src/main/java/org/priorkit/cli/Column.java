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

  /** The numbers in pieces, so that a merge need not copy them. */
  private final double[][] pieces;

  private Column(double[]... pieces) {
    this.pieces = pieces;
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
            return new Column(new double[] {row.number(0)});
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
    return Arrays.stream(pieces).flatMapToDouble(Arrays::stream).toArray();
  }

  @Override
  public Column merge(Column other) {
    double[][] both = Arrays.copyOf(pieces, pieces.length + other.pieces.length);
    System.arraycopy(other.pieces, 0, both, pieces.length, other.pieces.length);
    return new Column(both);
  }
}
