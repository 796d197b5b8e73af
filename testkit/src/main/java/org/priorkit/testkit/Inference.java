package org.priorkit.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.priorkit.core.Distribution;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Method;
import org.priorkit.core.Prior;
import org.priorkit.core.Quantity;
import org.priorkit.core.Univariate;
import org.priorkit.core.Update;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;

/** One prior, one likelihood and one dataset, with the laws that {@link PriorContract} lists. */
final class Inference<S extends Statistic<S>, P> {
  private static final int DRAWS = 1000;

  private final Catalog catalog;
  private final Likelihood<S, P> likelihood;
  private final String expression;
  private final Prior<P> prior;
  private final List<S> rows;
  private final S first;
  private final S second;
  private final Update<P> whole;
  private final Distribution<P> posterior;
  private final SplittableRandom random;

  Inference(Catalog catalog, Likelihood<S, P> likelihood, String expression, List<Row> data) {
    this.catalog = catalog;
    this.likelihood = likelihood;
    this.expression = expression;
    prior = read(expression);
    rows = data.stream().map(likelihood.layouts().get(0)::summarize).toList();
    first = merged(rows.subList(0, rows.size() / 2 + 1));
    second = merged(rows.subList(rows.size() / 2 + 1, rows.size()));
    whole = likelihood.update(prior, first.merge(second));
    posterior = whole.posterior();
    random = new SplittableRandom(expression.hashCode());
  }

  private Prior<P> read(String text) {
    return likelihood.space().admit((Prior<?>) catalog.prior(text, likelihood));
  }

  private S merged(List<S> some) {
    return some.stream().reduce(S::merge).orElseThrow();
  }

  private List<P> draws(int count) {
    return Stream.generate(() -> posterior.sample(random)).limit(count).toList();
  }

  void densitiesIntegrateToOne() {
    for (Prior<P> belief : List.of(prior, posterior)) {
      if (belief instanceof Univariate law) {
        Laws.near(1, new Masses(law).total(), 1e-8, "the mass of " + law);
      }
    }
  }

  void bayesRuleHoldsPointwise() {
    assertEquals(
        prior instanceof Distribution, whole.logEvidence().isPresent(), "whether it has evidence");
    ToDoubleFunction<P> ratio =
        theta ->
            prior.kernel().logValue(theta)
                + rows.stream().mapToDouble(row -> likelihood.kernel(row).logValue(theta)).sum()
                - posterior.logDensity(theta);
    double constant = whole.logEvidence().orElse(ratio.applyAsDouble(posterior.center()));
    for (P theta : draws(5)) {
      Laws.near(constant, ratio.applyAsDouble(theta), 1e-9, "log(prior × likelihood / posterior)");
    }
  }

  void orderDoesNotMatter() {
    Update<P> early = likelihood.update(prior, first);
    Update<P> late = likelihood.update(early.posterior(), second);
    if (prior instanceof Distribution) {
      Laws.close(
          whole.logEvidence().orElseThrow(),
          early.logEvidence().orElseThrow() + late.logEvidence().orElseThrow(),
          1e-9,
          "the log evidence in two steps");
    }
    var shuffled = new ArrayList<>(rows);
    Collections.shuffle(shuffled, new Random(random.nextLong()));
    sameDensity(likelihood.update(prior, merged(shuffled)).posterior());
    sameDensity(late.posterior());
    for (Quantity<P> quantity : likelihood.quantities()) {
      Univariate law = quantity.law().apply(posterior);
      if (law.method() != Method.MONTE_CARLO) {
        double p = quantity.law().apply(late.posterior()).cdf(law.quantile(0.3));
        Laws.close(0.3, p, 1e-8, "the tail of " + quantity.parameter() + " in two steps");
      }
    }
  }

  private void sameDensity(Distribution<P> other) {
    double tolerance = posterior.method() == Method.CLOSED_FORM ? 1e-11 : 1e-8;
    for (P theta : draws(3)) {
      Laws.near(posterior.logDensity(theta), other.logDensity(theta), tolerance, "the log density");
    }
    if (posterior instanceof Univariate law) {
      Laws.same(law, (Univariate) other);
    }
  }

  void marginalsMatchTheDraws() {
    List<P> draws = draws(DRAWS);
    for (Quantity<P> quantity : likelihood.quantities()) {
      Univariate law = quantity.law().apply(posterior);
      double point = law.quantile(0.3);
      long below = draws.stream().mapToDouble(quantity.value()).filter(x -> x <= point).count();
      Laws.near(0.3, (double) below / DRAWS, 0.06, "the share of low " + quantity.parameter());
      if (law.method() != Method.MONTE_CARLO) {
        double tail = law.probabilityAbove(law.upperQuantile(1e-6));
        Laws.close(1e-6, tail, 1e-7, "the upper tail of " + quantity.parameter());
      }
    }
  }

  void evidenceMatchesSimulation() {
    Kernel<P> row = likelihood.kernel(rows.get(0));
    double logEvidence = posterior.update(row).logEvidence().orElseThrow();
    double[] ratios =
        draws(DRAWS).stream().mapToDouble(p -> Math.exp(row.logValue(p) - logEvidence)).toArray();
    double mean = DoubleStream.of(ratios).sum() / DRAWS;
    double error = Math.sqrt(DoubleStream.of(ratios).map(r -> (r - mean) * (r - mean)).sum());
    Laws.near(1, mean, 6 * error / DRAWS + 1e-9, "the average likelihood / evidence");
  }

  void expressionsReadBack() {
    if (prior.expression().isPresent()) {
      String text = prior.expression().get();
      // A distribution of one number prints as itself, whichever parameter it was meant for.
      Prior<P> read =
          prior instanceof Univariate
              ? likelihood.space().admit((Prior<?>) catalog.prior(text))
              : read(text);
      assertEquals(prior.expression(), read.expression());
      sameDensity(likelihood.update(read, first.merge(second)).posterior());
    }
    likelihood
        .update(prior, first)
        .posterior()
        .expression()
        .ifPresent(text -> servesAsPrior(text, second));
    posterior.expression().ifPresent(text -> servesAsPrior(text, likelihood.empty()));
  }

  private void servesAsPrior(String text, S rest) {
    Prior<P> read = read(text);
    assertEquals(text, read.expression().orElse(""));
    sameDensity(likelihood.update(read, rest).posterior());
  }

  void matchesQuadrature() {
    if (posterior instanceof Univariate law) {
      Kernel<P> product = prior.kernel().times(likelihood.kernel(first.merge(second)));
      Distribution<P> numerical = product.space().integrate(product).distribution();
      Laws.same(law, (Univariate) numerical);
      whole
          .logEvidence()
          .ifPresent(log -> Laws.close(log, product.logMass(numerical), 1e-9, "the log evidence"));
    }
  }

  void intervalsHoldTheirLevels() {
    if (posterior instanceof Univariate law) {
      Laws.quantilesInvertTails(law);
      Laws.highestDensityHoldsItsLevel(law, random.nextDouble(0.3, 0.99));
    }
  }

  @Override
  public String toString() {
    return likelihood.expression() + " under " + expression;
  }
}
