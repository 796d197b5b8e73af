package org.priorkit.multivariate.mvnormal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.priorkit.core.Parameter;
import org.priorkit.core.Quantity;
import org.priorkit.core.Space;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;

/** The mean vectors of some columns, their covariance matrices, or both. */
record ColumnSpace<P>(
    Class<P> type,
    Columns columns,
    Optional<Function<P, double[]>> mean,
    Optional<Function<P, double[][]>> cov)
    implements Space<P> {
  static ColumnSpace<double[]> means(Columns columns) {
    return new ColumnSpace<>(double[].class, columns, Optional.of(x -> x), Optional.empty());
  }

  static ColumnSpace<double[][]> covariances(Columns columns) {
    return new ColumnSpace<>(double[][].class, columns, Optional.empty(), Optional.of(x -> x));
  }

  static ColumnSpace<MeanCovariance> both(Columns columns) {
    return new ColumnSpace<>(
        MeanCovariance.class, columns, Optional.of(x -> x.mean), Optional.of(x -> x.cov));
  }

  @Override
  public boolean contains(Space<?> other) {
    return other instanceof ColumnSpace<?> same
        && type == same.type
        && (columns.size() == 0 || columns.matches(same.columns));
  }

  @Override
  public List<Quantity<P>> quantities() {
    var all = new ArrayList<Quantity<P>>();
    int p = columns.size();
    for (int i = 0; mean.isPresent() && i < p; i++) {
      int column = i;
      all.add(Quantity.of(columns.parameter("mean", i), x -> mean.get().apply(x)[column]));
    }
    for (String name : cov.isPresent() ? List.of("cov", "cor") : List.<String>of()) {
      for (int i = 0; i < p; i++) {
        for (int j = name.equals("cov") ? i : i + 1; j < p; j++) {
          all.add(entry(name, i, j).inEitherOrder());
        }
      }
    }
    return all;
  }

  private Quantity<P> entry(String name, int i, int j) {
    Function<P, double[][]> matrix = cov.orElseThrow();
    return Quantity.of(
        columns.parameter(name, i, j),
        name.equals("cov")
            ? x -> matrix.apply(x)[i][j]
            : x -> Matrices.correlation(matrix.apply(x), i, j));
  }

  /** The refusal of a parameter that is not here. It lists those that are. */
  RefusalException unknown(Parameter parameter) {
    return Spelling.unknown(
        "parameter",
        parameter.toString(),
        quantities().stream().map(quantity -> quantity.parameter().toString()).toList());
  }

  @Override
  public String toString() {
    return (mean.isEmpty()
            ? "the covariances"
            : cov.isEmpty() ? "the means" : "the means and covariances")
        + " of "
        + (columns.size() == 0 ? "several columns" : columns);
  }
}
