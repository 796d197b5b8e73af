package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.priorkit.core.Distribution;
import org.priorkit.core.Joint;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Prior;
import org.priorkit.core.Sizes;
import org.priorkit.core.Update;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.multivariate.mvnormal.InverseWishart;
import org.priorkit.multivariate.mvnormal.MeanCovariance;
import org.priorkit.multivariate.mvnormal.MvNormal;
import org.priorkit.multivariate.mvnormal.MvNormalCovariance;
import org.priorkit.multivariate.mvnormal.MvNormalMean;
import org.priorkit.multivariate.mvnormal.VectorMoments;

class MvNormalLawsTest {
  private static final Catalog CATALOG = Catalog.installed();
  private static final String MATRIX = "[[2, 0.6], [0.6, 1.5]]";
  private static final double[][] ROWS = {
    {1.2, 0.3}, {-0.4, 1.9}, {2.2, 2.5}, {0.1, -1}, {3, 1.1}, {0.7, 0.8}, {-1.5, 0.2}
  };
  private static final VectorMoments ALL = VectorMoments.of(ROWS);
  private static final VectorMoments HEAD = VectorMoments.of(Arrays.copyOf(ROWS, 6));
  private static final VectorMoments LAST = VectorMoments.of(ROWS[6]);
  private static final double[] MEAN = {0.5, 1};
  private static final double[][] COV = {{2, 0.6}, {0.6, 1.5}};

  private record Pair<P>(Likelihood<VectorMoments, P> likelihood, String conjugate, P truth) {
    Prior<P> prior(String text) {
      return likelihood.space().admit((Prior<?>) CATALOG.prior(text, likelihood));
    }

    List<Prior<P>> priors() {
      String wide = "diffuse(" + conjugate + ", 10)";
      return List.of(
              conjugate,
              wide,
              "0.7*" + conjugate + " + 0.3*" + wide,
              "flat",
              "jeffreys",
              "jeffreys(rule=joint)")
          .stream()
          .map(this::prior)
          .toList();
    }

    void bayes() {
      var random = new SplittableRandom(3);
      for (Prior<P> prior : priors()) {
        Update<P> update = likelihood.update(prior, ALL);
        double evidence = update.logEvidence().orElseGet(() -> ratio(prior, update, truth));
        assertThat(update.logEvidence().isPresent()).isEqualTo(prior instanceof Distribution);
        for (int i = 0; i < 5; i++) {
          assertThat(ratio(prior, update, update.posterior().sample(random)))
              .isCloseTo(evidence, within(1e-8));
        }
      }
    }

    private double ratio(Prior<P> prior, Update<P> update, P theta) {
      return prior.kernel().logValue(theta)
          + likelihood.kernel(ALL).logValue(theta)
          - update.posterior().logDensity(theta);
    }

    void sequence() {
      for (Prior<P> prior : priors()) {
        Distribution<P> first = likelihood.update(prior, HEAD).posterior();
        Prior<P> read = prior(first.toString());
        assertThat(read).hasToString(first.toString());
        assertThat(likelihood.update(read, LAST).posterior().logDensity(truth))
            .isCloseTo(
                likelihood.update(prior, HEAD.merge(LAST)).posterior().logDensity(truth),
                within(1e-11))
            .isCloseTo(likelihood.update(prior, ALL).posterior().logDensity(truth), within(1e-11));
      }
    }

    void simulation() {
      var random = new SplittableRandom(5);
      Distribution<P> belief = likelihood.update(priors().get(2), HEAD).posterior();
      Kernel<P> kernel = likelihood.kernel(LAST);
      double average =
          IntStream.range(0, 20_000)
              .mapToDouble(i -> Math.exp(kernel.logValue(belief.sample(random))))
              .average()
              .orElseThrow();
      assertThat(Math.log(average))
          .isCloseTo(likelihood.update(belief, LAST).logEvidence().orElseThrow(), within(0.04));
    }

    /** The predictive of one column is the evidence of a row, with the other integrated out. */
    void prediction() {
      Distribution<P> belief = likelihood.update(priors().get(2), ALL).posterior();
      double sum = 0;
      for (double t = -8; t <= 8; t += 0.0625) {
        var row = VectorMoments.of(new double[] {Math.sinh(t), 2});
        sum +=
            0.0625
                * Math.cosh(t)
                * Math.exp(likelihood.update(belief, row).logEvidence().orElseThrow());
      }
      assertThat(likelihood.predict(belief, Sizes.DEFAULT).get(1).distribution().density(2))
          .isCloseTo(sum, within(1e-10));
    }

    double logLikelihood() {
      return likelihood.kernel(ALL).logValue(truth);
    }
  }

  private static final List<Pair<?>> PAIRS =
      List.of(
          new Pair<>(
              MvNormal.of("a", "b"),
              "niw([0, 1], 1.5, 4.3, " + MATRIX + ")",
              MeanCovariance.of(MEAN, COV)),
          new Pair<>(MvNormalCovariance.withMean(MEAN), "invwishart(4.3, " + MATRIX + ")", COV),
          new Pair<>(MvNormalMean.withCov(COV), "mvnormal([0, 1], [[1, -0.5], [-0.5, 3]])", MEAN));

  @Test
  void theKernelIsTheProductOfBivariateDensities() {
    double determinant = 2 * 1.5 - 0.6 * 0.6;
    double expected = 0;
    for (double[] row : ROWS) {
      double x = row[0] - MEAN[0];
      double y = row[1] - MEAN[1];
      expected -=
          Math.log(2 * Math.PI * Math.sqrt(determinant))
              + (1.5 * x * x - 1.2 * x * y + 2 * y * y) / determinant / 2;
    }
    for (Pair<?> pair : PAIRS) {
      assertThat(pair.logLikelihood()).isCloseTo(expected, within(1e-12));
    }
  }

  @Test
  void bayesRuleHoldsPointwise() {
    PAIRS.forEach(Pair::bayes);
  }

  @Test
  void aPrintedPosteriorServesAsTheNextPrior() {
    PAIRS.forEach(Pair::sequence);
  }

  @Test
  void evidenceMatchesSimulation() {
    PAIRS.forEach(Pair::simulation);
  }

  @Test
  void predictionsAreRatiosOfEvidences() {
    PAIRS.forEach(Pair::prediction);
  }

  @Test
  void aCovarianceIsFoundInEitherOrder() {
    var joint = Joint.of(InverseWishart.of(5, COV));
    assertThat(joint.find("cov[2,1]").distribution().mean()).hasValue(0.3);
  }
}
