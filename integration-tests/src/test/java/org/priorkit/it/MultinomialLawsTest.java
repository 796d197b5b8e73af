package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.priorkit.it.Checks.assertClose;
import static org.priorkit.it.Checks.assertShare;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.priorkit.core.Mixture;
import org.priorkit.core.Parameter;
import org.priorkit.core.Prior;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Row;
import org.priorkit.core.expression.Term;
import org.priorkit.multivariate.multinomial.CategoryCounts;
import org.priorkit.multivariate.multinomial.Dirichlet;
import org.priorkit.multivariate.multinomial.Multinomial;

/** The multinomial and the Dirichlet. */
class MultinomialLawsTest {
  private static final List<String> NAMES = List.of("a", "b", "c, d");
  private static final Multinomial MULTINOMIAL = Multinomial.of(NAMES);

  private static Univariate difference(double... alphas) {
    return Dirichlet.of(NAMES.subList(0, alphas.length), alphas)
        .contrast(Parameter.of("p", "a"), Term.Operator.DIFFERENCE, Parameter.of("p", "b"))
        .orElseThrow();
  }

  @Nested
  class EveryPrior extends PriorLaws {
    EveryPrior() {
      super(
          MULTINOMIAL,
          List.of(
              "dirichlet(0)",
              "dirichlet(b=2, \"c, d\"=0.3, a=7)",
              "diffuse(dirichlet(4))",
              "robust(dirichlet(a=40, b=2, \"c, d\"=9))"),
          List.of(
              IntStream.range(0, 8)
                  .mapToObj(i -> Row.labelled(NAMES.get(i % 3), 0, i + 1))
                  .toList()));
    }
  }

  @Test
  void theDifferenceOfUniformSharesIsTriangular() {
    Univariate law = difference(1, 1, 1);
    for (double d : new double[] {-0.9, -1e-9, 0, 0.3, 0.999999}) {
      double tail = (1 - Math.abs(d)) * (1 - Math.abs(d)) / 2;
      assertClose(law.probabilityAbove(d), d < 0 ? 1 - tail : tail, 1e-9);
      assertClose(law.density(d), 1 - Math.abs(d), 1e-9);
    }
    assertClose(law.sd().orElseThrow(), Math.sqrt(1 / 6.0), 1e-14);
    assertClose(difference(1, 1).quantile(0.2), -0.6, 1e-12);
  }

  @ParameterizedTest
  @CsvSource({
    "333,136,36",
    "0.5,0.5,0.5",
    "0.1,3,0.05",
    "2,1,1e9",
    "1e9,2e9,0.5",
    "1e10,1e10,3e10"
  })
  void theDifferenceAgreesWithItsDraws(double a, double b, double rest) {
    Univariate law = difference(a, b, rest);
    Dirichlet joint = Dirichlet.of(NAMES, a, b, rest);
    var random = new SplittableRandom(1);
    for (double level : new double[] {0.025, 0.5, 0.975}) {
      double point = law.quantile(level);
      assertClose(law.probabilityAbove(point), 1 - level, 1e-8);
      List<double[]> draws = Stream.generate(() -> joint.sample(random)).limit(40_000).toList();
      assertShare(draws, p -> p[0] - p[1] <= point, level);
    }
  }

  @Test
  void drawsAtTinyAlphasStayOnTheSimplex() {
    Dirichlet tiny = Dirichlet.of(NAMES, 1e-4, 1e-4, 2e-4);
    var random = new SplittableRandom(2);
    double last = 0;
    for (int i = 0; i < 10_000; i++) {
      double[] p = tiny.sample(random);
      assertClose(p[0] + p[1] + p[2], 1, 1e-15);
      last += p[2];
    }
    assertClose(last, 5000, 0.04);
  }

  @Test
  void mixtureWeightsKeepTheirDigitsAtHugeCounts() {
    // The weights tend to the ratio of the prior densities at (1/4, 1/4, 1/2), which are 2 and 3.
    Prior<double[]> prior =
        Mixture.of(
            new double[] {0.5, 0.5}, List.of(Dirichlet.of(NAMES, 1), Dirichlet.of(NAMES, 1, 1, 2)));
    long many = 1_000_000_000_000L;
    var model =
        Multinomial.model(prior).observe("a", many).observe("b", many).observe("c, d", 2 * many);
    assertClose(((Mixture<double[]>) model.posterior()).weights()[0], 0.4, 1e-11);
  }

  @Test
  void thePredictiveIsBetaBinomial() {
    var model = Multinomial.model(Dirichlet.of(NAMES, 1)).observe("b", 2);
    assertClose(model.predict("b", 2).density(2), 3.0 / 5 * 4 / 6, 1e-12);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "dirichlet(a=1, b=2);'c, d' has no value",
        "dirichlet(1, 2, 3);Name each category",
        "dirichlet(1, 1);each of the 3 categories",
        "dirichlet(-1);0 or more",
        "dirichlet(0);share of 'b'"
      })
  void badPriorsAreRefusedByName(String prior, String message) {
    assertThatThrownBy(
            () -> MULTINOMIAL.update(Models.prior(prior, MULTINOMIAL), CategoryCounts.of("a", 3)))
        .isInstanceOf(RefusalException.class)
        .hasMessageContaining(message);
  }
}
