package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.priorkit.it.Checks.assertClose;
import static org.priorkit.it.Checks.assertShare;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Ranking;
import org.priorkit.core.Distribution;
import org.priorkit.core.Joint;
import org.priorkit.core.Method;
import org.priorkit.core.Quantity;
import org.priorkit.core.Univariate;
import org.priorkit.core.expression.Term;

/** Contrasts and rankings within one joint distribution, against its own seeded draws. */
class JointContrastsTest {
  private static final int DRAWS = 100_000;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dirichlet(3, 5, 0.7, 4)",
        "0.4*dirichlet(3, 5, 2) + 0.6*dirichlet(9, 1, 2)",
        "mvnormal([1, 1.5, 0], [[1, 0.8, 0], [0.8, 2, 0.1], [0, 0.1, 3]])",
        "niw([1, 1.5], 2, 7.5, [[4, 3], [3, 5]])"
      })
  <P> void followTheJointLaw(String expression) {
    @SuppressWarnings("unchecked")
    var prior = (Distribution<P>) Models.CATALOG.prior(expression);
    Joint<P> joint = Joint.of(prior);
    String name = joint.quantities().get(0).parameter().name();
    List<Quantity<P>> parts =
        joint.quantities().stream().filter(part -> part.parameter().name().equals(name)).toList();
    var random = new SplittableRandom(5);
    List<double[]> draws =
        Stream.generate(() -> prior.sample(random))
            .limit(DRAWS)
            .map(
                theta ->
                    parts.stream().mapToDouble(part -> part.value().applyAsDouble(theta)).toArray())
            .toList();
    String first = parts.get(0).parameter().toString();
    String second = parts.get(1).parameter().toString();
    Univariate difference = Contrasts.of(joint, Term.parse(first + " - " + second));
    Univariate ratio = Contrasts.of(joint, Term.parse(first + " / " + second));
    assertThat(List.of(difference.method(), ratio.method())).doesNotContain(Method.MONTE_CARLO);
    double gap = difference.quantile(0.3);
    double factor = ratio.quantile(0.8);
    assertShare(draws, x -> x[0] - x[1] < gap, 0.3);
    assertShare(draws, x -> x[0] / x[1] < factor, 0.8);

    Ranking ranking = Ranking.ofComponents(prior, parts, Ranking.Goal.MAX);
    ToDoubleFunction<double[]> loss = x -> Arrays.stream(x).max().orElseThrow() - x[0];
    assertShare(draws, x -> loss.applyAsDouble(x) == 0, ranking.probabilityBest(0).value());
    assertClose(
        draws.stream().mapToDouble(loss).average().orElseThrow(),
        ranking.expectedLoss(0).orElseThrow(),
        0.02);
  }
}
