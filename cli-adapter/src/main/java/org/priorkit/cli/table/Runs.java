package org.priorkit.cli.table;

import java.util.ArrayList;
import java.util.List;
import org.priorkit.core.data.Statistic;

/**
 * Merges statistics in order, in pairs of like size, as a binary counter carries. A merge copies a
 * statistic that grows, such as the counts of categories, so merging one by one would be quadratic.
 */
final class Runs<S extends Statistic<S>> {
  private final List<S> runs = new ArrayList<>();
  private long added;

  void add(S statistic) {
    S run = statistic;
    for (long carry = added++; (carry & 1) == 1; carry >>= 1) {
      run = runs.remove(runs.size() - 1).merge(run);
    }
    runs.add(run);
  }

  /** The merge of all that were added and then of these; an empty list if there are none. */
  List<S> merged(List<S> more) {
    var all = new ArrayList<>(runs);
    all.addAll(more);
    for (int last = all.size() - 1; last > 0; last--) {
      all.set(last - 1, all.get(last - 1).merge(all.remove(last)));
    }
    return all;
  }
}
