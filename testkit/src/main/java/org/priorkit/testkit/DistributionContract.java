package org.priorkit.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.priorkit.core.Method;
import org.priorkit.core.Univariate;
import org.priorkit.core.catalog.Catalog;

/**
 * The laws of a distribution of one number, continuous or discrete. Extend it and supply {@link
 * #distributions}. The density is the reference: the contract integrates it by a rule of its own.
 */
public abstract class DistributionContract {
  private static final int DRAWS = 10_000;

  /** For subclasses. */
  protected DistributionContract() {}

  /** The members to test. Include some with extreme arguments. */
  protected abstract List<Univariate> distributions();

  /** The catalog that reads expressions back; by default, the installed one. */
  protected Catalog catalog() {
    return Catalog.installed();
  }

  /** ∫ density = 1, to 1e-8. */
  @TestFactory
  public final Stream<DynamicTest> theDensityIntegratesToOne() {
    return Laws.each(
        distributions(), law -> Laws.near(1, new Masses(law).total(), 1e-8, "the mass"));
  }

  /** Each tail is the density's integral, to a relative 1e-7 down to 1e-13. */
  @TestFactory
  public final Stream<DynamicTest> theTailsAreIntegralsOfTheDensity() {
    return Laws.each(
        distributions(),
        law -> {
          var masses = new Masses(law);
          for (double x : masses.cuts()) {
            double below = masses.upTo(x);
            double above = masses.above(x);
            if (Math.min(below, above) > 1e-13) {
              Laws.near(below, law.cdf(x), 1e-7 * below + 1e-18, "P(X ≤ " + x + ")");
              Laws.near(above, law.probabilityAbove(x), 1e-7 * above + 1e-18, "P(X > " + x + ")");
            }
          }
        });
  }

  /** The tail at the quantile of p is p, to a relative 1e-9 down to p = 1e-12. */
  @TestFactory
  public final Stream<DynamicTest> quantilesInvertTheTails() {
    return Laws.each(distributions(), Laws::quantilesInvertTails);
  }

  /** The mean and sd are the density's, to 1e-6 sd, and are absent only if they diverge. */
  @TestFactory
  public final Stream<DynamicTest> theMomentsMatchTheDensity() {
    return Laws.each(
        distributions(),
        law -> {
          var masses = new Masses(law);
          double median = law.median();
          double mean = median + masses.expectation(x -> x - median);
          double sd = Math.sqrt(masses.expectation(x -> (x - mean) * (x - mean)));
          double spread = masses.expectation(x -> Math.abs(x - mean));
          law.mean().ifPresent(stated -> Laws.near(mean, stated, 1e-6 * spread, "the mean"));
          law.sd().ifPresent(stated -> Laws.close(sd, stated, 1e-6, "the sd"));
          if (!law.isDiscrete()) {
            assertFalse(law.mean().isEmpty() && masses.converges(1), "a finite mean is absent");
            assertFalse(law.sd().isEmpty() && masses.converges(2), "a finite sd is absent");
          }
        });
  }

  /** Draws repeat with their seed, and fall below each quantile within five standard errors. */
  @TestFactory
  public final Stream<DynamicTest> drawsMatchTheTails() {
    return Laws.each(
        distributions(),
        law -> {
          var random = new SplittableRandom(1);
          double[] draws = DoubleStream.generate(() -> law.draw(random)).limit(DRAWS).toArray();
          assertEquals(draws[0], law.draw(new SplittableRandom(1)), "a draw from the same seed");
          assertTrue(DoubleStream.of(draws).allMatch(law.space()::includes), "draws are in range");
          for (double level : new double[] {0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99}) {
            double x = law.quantile(level);
            double p = law.cdf(x);
            double share = (double) DoubleStream.of(draws).filter(y -> y <= x).count() / DRAWS;
            Laws.near(p, share, 5 * Method.standardError(p, DRAWS), "the share of draws ≤ " + x);
          }
        });
  }

  /** A conjugate form, if there is one, normalises to the same density. */
  @TestFactory
  public final Stream<DynamicTest> theDensityIsProportionalToItsForm() {
    return Laws.each(
        distributions(), law -> Laws.proportionalToItsForm(law.kernel(), quartiles(law)));
  }

  /** An expression, if there is one, reads back to the same text and the same density. */
  @TestFactory
  public final Stream<DynamicTest> theExpressionReadsBack() {
    return Laws.each(
        distributions(),
        law -> {
          if (law.expression().isPresent()) {
            var read = assertInstanceOf(Univariate.class, catalog().prior(law.expression().get()));
            assertEquals(law.expression(), read.expression());
            for (double x : quartiles(law)) {
              Laws.near(law.logDensity(x), read.logDensity(x), 1e-11, "the log density read back");
            }
          }
        });
  }

  private static List<Double> quartiles(Univariate law) {
    return List.of(law.quantile(0.25), law.median(), law.quantile(0.75));
  }
}
