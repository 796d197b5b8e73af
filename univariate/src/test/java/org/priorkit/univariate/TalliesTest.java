package org.priorkit.univariate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.data.Tally;

/** A tally takes short cuts for small counts, and must end where merging row by row does. */
class TalliesTest {
  private final SplittableRandom random = new SplittableRandom(5);

  private static <S extends Statistic<S>> void agree(Layout<S> layout, List<Row> rows) {
    Tally<S> tally = layout.tally();
    rows.forEach(tally::add);
    assertThat(tally.statistic())
        .usingRecursiveComparison()
        .withEqualsForType(
            (x, y) -> Math.abs(x - y) <= 1e-11 * Math.max(10, Math.abs(y)), Double.class)
        .isEqualTo(rows.stream().map(layout::summarize).reduce(S::merge).orElseThrow());
  }

  private double count() {
    return Math.floor(Math.exp(random.nextDouble(-1, 8)));
  }

  @Test
  void onRowsOnBothSidesOfTheTablesEnd() {
    for (int size = 1; size < 3000; size += 1 + size / 4) {
      double unit = Math.pow(10, random.nextInt(-40, 40));
      agree(
          new BinomialLayout(),
          Stream.generate(this::count).limit(size).map(y -> Row.of(y, y + count())).toList());
      agree(
          new PoissonLayout(),
          Stream.generate(this::count)
              .limit(size)
              .map(y -> Row.of(y, unit * (y + 1 + count())))
              .toList());
    }
  }

  @ParameterizedTest
  @CsvSource({"-1, 2", "0.5, 2", "1, 0", "NaN, 2", "1, NaN"})
  void impossibleRowsAreRefused(double first, double second) {
    for (Layout<?> layout : List.of(new BinomialLayout(), new PoissonLayout())) {
      assertThatThrownBy(() -> layout.tally().add(Row.of(first, second)))
          .isInstanceOf(RefusalException.class);
    }
  }
}
