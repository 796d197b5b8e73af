package org.priorkit.cli.table;

import java.util.List;
import org.priorkit.core.Likelihood;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Statistic;

/**
 * A table, summed up.
 *
 * @param <S> the statistic
 * @param groups the statistics, in order of first appearance
 * @param used the number of rows in them
 * @param skipped the number of rows left out: those with a missing value, and totals
 * @param vectorColumns the names of a vector field's columns; empty if there is no such field
 * @param notes what the user should know of the reading, for standard error
 */
public record Summary<S extends Statistic<S>>(
    Groups<S> groups, long used, long skipped, List<String> vectorColumns, List<String> notes) {
  /** The model, with the names of these data's vector columns. */
  public <P> Likelihood<S, P> label(Likelihood<S, P> model) {
    return vectorColumns.isEmpty() ? model : model.labelled(vectorColumns);
  }
}
