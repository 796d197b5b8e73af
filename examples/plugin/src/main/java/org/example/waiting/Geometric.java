package org.example.waiting;

import java.util.List;
import java.util.Optional;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Quantity;
import org.priorkit.core.Range;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;
import org.priorkit.univariate.BetaForm;

/** The number of failures before a first success, with probability p (1 − p)^failures. */
public final class Geometric implements Likelihood<Geometric.Runs, Double> {
  /**
   * The geometric's statistic.
   *
   * @param successes how many rows there were, as each ends in one success
   * @param failures the total of their failures
   */
  public record Runs(long successes, long failures) implements Statistic<Runs> {
    /** Checks the totals. */
    public Runs {
      Require.count("the total of failures", (double) failures);
    }

    @Override
    public Runs merge(Runs other) {
      return new Runs(successes + other.successes, failures + other.failures);
    }
  }

  @Override
  public String expression() {
    return "geometric";
  }

  @Override
  public Range space() {
    return Range.UNIT;
  }

  @Override
  public List<Quantity<Double>> quantities() {
    return List.of(Quantity.scalar("p"));
  }

  @Override
  public List<Layout<Runs>> layouts() {
    return List.of(
        Layout.of(
            row -> new Runs(1, Require.count("failures", row.number(0))),
            Field.of("failures", Field.Kind.COUNT)));
  }

  @Override
  public Runs empty() {
    return new Runs(0, 0);
  }

  /** p^successes (1 − p)^failures. As a beta form, it updates any beta prior exactly. */
  @Override
  public Kernel<Double> kernel(Runs data) {
    return new BetaForm(data.successes() + 1.0, data.failures() + 1.0).kernel();
  }

  /** 1 / (p² (1 − p)), so the Jeffreys posterior is beta(successes, failures + ½). */
  @Override
  public Optional<Kernel<Double>> fisherDeterminant() {
    return Optional.of(new BetaForm(-1, 0).kernel());
  }
}
