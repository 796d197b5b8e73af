package org.priorkit.multivariate.multinomial;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Statistic;

/**
 * The multinomial's statistic.
 *
 * @param counts how often each category was seen, in order of first appearance
 */
public record CategoryCounts(Map<String, Long> counts) implements Statistic<CategoryCounts> {
  /** Checks and copies the counts. */
  public CategoryCounts {
    Simplex.requireFew(counts.size());
    double total = 0;
    for (long count : counts.values()) {
      total += (double) Require.count("count", (double) count);
    }
    Require.count("the total count", total);
    counts = Collections.unmodifiableMap(new LinkedHashMap<>(counts));
  }

  /** One row. */
  public static CategoryCounts of(String category, long count) {
    return new CategoryCounts(Map.of(category, count));
  }

  @Override
  public CategoryCounts merge(CategoryCounts other) {
    var sums = new LinkedHashMap<>(counts);
    other.counts.forEach((category, count) -> sums.merge(category, count, Long::sum));
    return new CategoryCounts(sums);
  }

  @Override
  public List<String> labels() {
    return List.copyOf(counts.keySet());
  }
}
