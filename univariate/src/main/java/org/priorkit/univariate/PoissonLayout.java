package org.priorkit.univariate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Tally;
import org.priorkit.univariate.Poisson.Counts;
import org.priorkit.univariate.special.LogFactorials;
import org.priorkit.univariate.special.Stirling;

/**
 * Rows of counts and exposures. Logs of small counts are common and long, so those are only summed.
 */
final class PoissonLayout implements Layout<Counts> {
  /** Exposures within this factor of 1 need no further check. */
  private static final double PLAIN = 1e30;

  @Override
  public List<Field> fields() {
    return List.of(
        Field.of("count", Field.Kind.COUNT), Field.of("exposure", Field.Kind.REAL).orElse(1));
  }

  @Override
  public Counts summarize(Row row) {
    return Counts.of(Require.count("count", row.number(0)), row.number(1));
  }

  @Override
  public Tally<Counts> tally() {
    return new Tally<>() {
      private long count;
      private double exposure;

      /** Σ ln(exposure^count / count!). */
      private double logWeights;

      private @Nullable Counts others;

      @Override
      public void add(Row row) {
        int y = (int) row.number(0);
        double own = row.number(1);
        if (y == row.number(0)
            && y >= 0
            && y < LogFactorials.SIZE
            && own > 1 / PLAIN
            && own < PLAIN) {
          count += y;
          exposure += own;
          logWeights += (own == 1 ? 0 : y * Math.log(own)) - LogFactorials.of(y);
        } else {
          others = others == null ? summarize(row) : others.merge(summarize(row));
        }
      }

      /** Given their total, the counts are multinomial in the shares of exposure. */
      @Override
      public Counts statistic() {
        double total = (double) count;
        double split =
            count == 0 ? 0 : logWeights + Stirling.logRising(1, total) - total * Math.log(exposure);
        var summed = new Counts(count, exposure, split);
        return others == null ? summed : summed.merge(others);
      }
    };
  }
}
