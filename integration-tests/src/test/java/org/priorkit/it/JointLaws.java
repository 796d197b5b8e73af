package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Models.assertClose;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.priorkit.core.Distribution;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Prior;
import org.priorkit.core.Quantity;
import org.priorkit.core.Univariate;
import org.priorkit.core.Update;
import org.priorkit.core.data.Statistic;

/** The laws of inference for a likelihood of several parameters. */
final class JointLaws {
  private static final int DRAWS = 1000;

  private JointLaws() {}

  /** The first half of the rows must give a proper posterior. */
  static <S extends Statistic<S>, P> void hold(
      Likelihood<S, P> likelihood, String expression, List<S> rows) {
    Prior<P> prior = Models.prior(expression, likelihood);
    S first = rows.stream().limit(rows.size() / 2).reduce(S::merge).orElseThrow();
    S second = rows.stream().skip(rows.size() / 2).reduce(S::merge).orElseThrow();
    Update<P> whole = likelihood.update(prior, second.merge(first));
    Distribution<P> posterior = whole.posterior();
    assertThat(whole.logEvidence().isPresent()).isEqualTo(prior instanceof Distribution);

    var random = new SplittableRandom(expression.hashCode());
    List<P> draws = Stream.generate(() -> posterior.sample(random)).limit(DRAWS).toList();
    ToDoubleFunction<P> logEvidence =
        theta ->
            prior.kernel().logValue(theta)
                + rows.stream().mapToDouble(row -> likelihood.kernel(row).logValue(theta)).sum()
                - posterior.logDensity(theta);
    double constant = whole.logEvidence().orElse(logEvidence.applyAsDouble(posterior.center()));
    for (P theta : draws.subList(0, 5)) {
      assertThat(logEvidence.applyAsDouble(theta)).isCloseTo(constant, within(1e-9));
    }

    Update<P> early = likelihood.update(prior, first);
    Update<P> late = likelihood.update(early.posterior(), second);
    if (prior instanceof Distribution) {
      assertClose(
          early.logEvidence().orElseThrow() + late.logEvidence().orElseThrow(), constant, 1e-9);
    }
    for (Quantity<P> quantity : likelihood.quantities()) {
      Univariate law = quantity.law().apply(posterior);
      double point = law.quantile(0.3);
      assertClose(quantity.law().apply(late.posterior()).cdf(point), 0.3, 1e-8);
      assertClose(law.probabilityAbove(law.upperQuantile(1e-6)), 1e-6, 1e-7);
      double below =
          (double) draws.stream().mapToDouble(quantity.value()).filter(x -> x <= point).count();
      assertThat(below / DRAWS).isCloseTo(0.3, within(0.06));
    }
    posterior
        .expression()
        .ifPresent(text -> assertThat(Models.prior(text, likelihood).expression()).contains(text));
  }
}
