package org.priorkit.multivariate.multinomial;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Tally;

/** Rows of a category and a count. A row costs the same however many categories there are. */
final class CategoryLayout implements Layout<CategoryCounts> {
  @Override
  public List<Field> fields() {
    return List.of(
        Field.of("category", Field.Kind.LABEL), Field.of("count", Field.Kind.COUNT).orElse(1));
  }

  @Override
  public CategoryCounts summarize(Row row) {
    return CategoryCounts.of(row.label(), Require.count("count", row.number(1)));
  }

  @Override
  public Tally<CategoryCounts> tally() {
    return new Tally<>() {
      private final Map<String, long[]> cells = new LinkedHashMap<>();
      private long total;

      @Override
      public void add(Row row) {
        long count = Require.count("count", row.number(1));
        total = Require.count("the total count", (double) (total + count));
        cells.computeIfAbsent(row.label(), category -> new long[1])[0] += count;
        Simplex.requireFew(cells.size());
      }

      @Override
      public CategoryCounts statistic() {
        var counts = new LinkedHashMap<String, Long>();
        cells.forEach((category, cell) -> counts.put(category, cell[0]));
        return new CategoryCounts(counts);
      }
    };
  }
}
