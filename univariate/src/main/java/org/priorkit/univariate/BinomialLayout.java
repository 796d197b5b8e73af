package org.priorkit.univariate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Tally;
import org.priorkit.univariate.Binomial.Counts;
import org.priorkit.univariate.special.LogFactorials;

/**
 * Rows of successes and trials. Logs of few trials a row are common and long, so those are only
 * summed.
 */
final class BinomialLayout implements Layout<Counts> {
  @Override
  public List<Field> fields() {
    return List.of(
        Field.of("successes", Field.Kind.COUNT), Field.of("trials", Field.Kind.COUNT).orElse(1));
  }

  @Override
  public Counts summarize(Row row) {
    return Counts.of(
        Require.count("successes", row.number(0)), Require.count("trials", row.number(1)));
  }

  @Override
  public Tally<Counts> tally() {
    return new Tally<>() {
      private long successes;
      private long trials;

      /** Σ ln C(n, y). */
      private double logWays;

      private @Nullable Counts others;

      @Override
      public void add(Row row) {
        int y = (int) row.number(0);
        int n = (int) row.number(1);
        if (y == row.number(0)
            && n == row.number(1)
            && y >= 0
            && y <= n
            && n < LogFactorials.SIZE) {
          successes += y;
          trials += n;
          if (n > 1) {
            logWays += LogFactorials.of(n) - LogFactorials.of(y) - LogFactorials.of(n - y);
          }
        } else {
          others = others == null ? summarize(row) : others.merge(summarize(row));
        }
      }

      /**
       * The split's chance is Π C(n, y) / C(Σn, Σy), and all successes coming first has 1 on top.
       */
      @Override
      public Counts statistic() {
        double first =
            Counts.of(successes, successes).merge(Counts.of(0, trials - successes)).logSplit();
        var summed = new Counts(successes, trials, first + logWays);
        return others == null ? summed : summed.merge(others);
      }
    };
  }
}
