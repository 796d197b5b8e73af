package org.priorkit.cli.output;

import java.util.List;
import org.priorkit.cli.result.Estimates;
import org.priorkit.core.Parameter;

/** A row's full name, such as {@code p[A]}, without making a string of it. */
final class RowName implements RowText {
  private final Estimates estimates;

  /** What each kind of row has before its group's name, and after it. */
  private final Buffer[] before;

  private final Buffer[] after;

  RowName(Estimates estimates) {
    this.estimates = estimates;
    List<Parameter> parameters = estimates.parameters();
    before = new Buffer[estimates.hasGroup(0) ? estimates.rows().perGroup() : 0];
    after = new Buffer[before.length];
    for (int kind = 0; kind < before.length; kind++) {
      String name = parameters.get(kind).in("").toString();
      int gap = parameters.get(kind).name().length() + 1;
      before[kind] = new Buffer().add(name.substring(0, gap)).trimmed();
      after[kind] = new Buffer().add(name.substring(gap)).trimmed();
    }
  }

  @Override
  public void add(int row, Buffer into) {
    if (estimates.hasGroup(row)) {
      int kind = estimates.rows().kind(row);
      into.add(before[kind]).add(estimates.groups(), estimates.rows().group(row)).add(after[kind]);
    } else {
      into.add(estimates.name(row));
    }
  }
}
