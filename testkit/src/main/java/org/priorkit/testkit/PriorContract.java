package org.priorkit.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.priorkit.core.Likelihood;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.data.Row;

/**
 * The laws of inference under a prior, proper or not, for one parameter or several. Extend it and
 * supply a likelihood, the priors and some data. Every law runs for each prior on each dataset.
 */
public abstract class PriorContract {
  /** For subclasses. */
  protected PriorContract() {}

  /** A likelihood that the priors suit. */
  protected abstract Likelihood<?, ?> likelihood();

  /** The priors, as expressions. */
  protected abstract List<String> priors();

  /**
   * Datasets in the likelihood's first layout. Each has from three to a few dozen rows, and its
   * first half must give a proper posterior.
   */
  protected abstract List<List<Row>> datasets();

  /** The catalog that reads the expressions; by default, the installed one. */
  protected Catalog catalog() {
    return Catalog.installed();
  }

  private Stream<DynamicTest> each(Consumer<Inference<?, ?>> law) {
    Catalog catalog = catalog();
    var inferences = new ArrayList<Inference<?, ?>>();
    for (List<Row> rows : datasets()) {
      for (String prior : priors()) {
        inferences.add(new Inference<>(catalog, likelihood(), prior, rows));
      }
    }
    return Laws.each(inferences, law);
  }

  /** A proper prior for one parameter has mass 1, and so has every posterior of one. */
  @TestFactory
  public final Stream<DynamicTest> densitiesIntegrateToOne() {
    return each(Inference::densitiesIntegrateToOne);
  }

  /** Prior × likelihood / posterior is one constant, which for a proper prior is the evidence. */
  @TestFactory
  public final Stream<DynamicTest> bayesRuleHoldsPointwise() {
    return each(Inference::bayesRuleHoldsPointwise);
  }

  /** Updating in two steps, or in another order, gives the same posterior and evidence. */
  @TestFactory
  public final Stream<DynamicTest> theOrderOfUpdatesDoesNotMatter() {
    return each(Inference::orderDoesNotMatter);
  }

  /** Each reported quantity's quantiles invert its tails, and match draws from the posterior. */
  @TestFactory
  public final Stream<DynamicTest> marginalsMatchTheDraws() {
    return each(Inference::marginalsMatchTheDraws);
  }

  /** The evidence of one more row is its likelihood, averaged over draws from the posterior. */
  @TestFactory
  public final Stream<DynamicTest> theEvidenceMatchesSimulation() {
    return each(Inference::evidenceMatchesSimulation);
  }

  /** The prior reads back from its expression, and a printed posterior serves as the next prior. */
  @TestFactory
  public final Stream<DynamicTest> expressionsReadBack() {
    return each(Inference::expressionsReadBack);
  }

  /** For one parameter: the posterior and evidence are those that quadrature gives. */
  @TestFactory
  public final Stream<DynamicTest> theUpdateMatchesQuadrature() {
    return each(Inference::matchesQuadrature);
  }

  /** For one parameter: the posterior's quantiles and highest-density sets hold their levels. */
  @TestFactory
  public final Stream<DynamicTest> intervalsHoldTheirLevels() {
    return each(Inference::intervalsHoldTheirLevels);
  }
}
