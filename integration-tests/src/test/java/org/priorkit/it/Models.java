package org.priorkit.it;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.priorkit.core.Fit;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Outcome;
import org.priorkit.core.Prior;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.Update;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;

/** Builds models from text, for tests that run over every pair of prior and likelihood. */
final class Models {
  static final Catalog CATALOG = Catalog.installed();

  private Models() {}

  @SuppressWarnings("unchecked")
  static <S extends Statistic<S>, P> Likelihood<S, P> likelihood(String expression) {
    return (Likelihood<S, P>) CATALOG.likelihood(expression);
  }

  static <P> Prior<P> prior(String expression, Likelihood<?, P> likelihood) {
    return likelihood.space().admit((Prior<?>) CATALOG.prior(expression, likelihood));
  }

  static Univariate univariate(String expression) {
    return (Univariate) CATALOG.prior(expression);
  }

  /** The statistic of rows such as "3 10, 4 12". */
  static <S extends Statistic<S>> S rows(Likelihood<S, ?> likelihood, String text) {
    return Arrays.stream(text.split(","))
        .map(
            row -> Arrays.stream(row.strip().split(" ")).mapToDouble(Double::parseDouble).toArray())
        .map(Row::of)
        .map(likelihood.layouts().get(0)::summarize)
        .reduce(likelihood.empty(), S::merge);
  }

  static <S extends Statistic<S>> Update<Double> update(
      String likelihood, String rows, String prior) {
    Likelihood<S, Double> model = likelihood(likelihood);
    return model.update(prior(prior, model), rows(model, rows));
  }

  static Univariate posterior(String likelihood, String rows, String prior) {
    return Univariate.of(update(likelihood, rows, prior).posterior());
  }

  /** A fit in which each row is a group. */
  static <S extends Statistic<S>> Fit<S, Double> fit(String model, String rows, String prior) {
    Likelihood<S, Double> likelihood = likelihood(model);
    List<S> groups = Arrays.stream(rows.split(",")).map(row -> rows(likelihood, row)).toList();
    return CATALOG.fit(likelihood, Groups.numbered(groups), prior, Map.of());
  }

  /** The sampling distribution of a sample of this size. */
  static Outcome outcome(String model, double size) {
    return likelihood(model).sampling().orElseThrow().ofSize().apply(size);
  }

  /** The distribution of the next observation. */
  static Univariate predictive(String model, Univariate belief, Sizes sizes) {
    Likelihood<?, Double> likelihood = likelihood(model);
    return likelihood.predict(belief, sizes).get(0).distribution();
  }
}
