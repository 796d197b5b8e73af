package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.priorkit.it.Checks.assertClose;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.priorkit.core.Distribution;
import org.priorkit.core.Joint;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Sizes;
import org.priorkit.core.data.Row;
import org.priorkit.multivariate.mvnormal.InverseWishart;
import org.priorkit.multivariate.mvnormal.MeanCovariance;
import org.priorkit.multivariate.mvnormal.MvNormal;
import org.priorkit.multivariate.mvnormal.MvNormalCovariance;
import org.priorkit.multivariate.mvnormal.MvNormalMean;
import org.priorkit.multivariate.mvnormal.NormalInverseWishart;
import org.priorkit.multivariate.mvnormal.VectorMoments;

class MvNormalLawsTest {
  private static final String MATRIX = "[[2, 0.6], [0.6, 1.5]]";
  private static final double[][] ROWS = {
    {1.2, 0.3}, {-0.4, 1.9}, {2.2, 2.5}, {0.1, -1}, {3, 1.1}, {0.7, 0.8}, {-1.5, 0.2}
  };
  private static final VectorMoments ALL = VectorMoments.of(ROWS);
  private static final VectorMoments HEAD = VectorMoments.of(Arrays.copyOf(ROWS, 6));
  private static final VectorMoments LAST = VectorMoments.of(ROWS[6]);
  private static final List<List<Row>> DATASETS =
      List.of(
          Stream.concat(
                  Stream.of(ROWS).map(Row::of),
                  Stream.of(Row.of(0.9, -0.2), Row.of(-1, 2.4), Row.of(1.6, 1.3)))
              .toList());
  private static final double[] MEAN = {0.5, 1};
  private static final double[][] COV = {{2, 0.6}, {0.6, 1.5}};

  private record Pair<P>(Likelihood<VectorMoments, P> likelihood, String conjugate, P truth) {
    private String wide() {
      return "diffuse(" + conjugate + ", 10)";
    }

    private String mixture() {
      return "0.7*" + conjugate + " + 0.3*" + wide();
    }

    List<String> priors() {
      return List.of(conjugate, wide(), mixture(), "jeffreys(rule=joint)");
    }

    void assertEvidence() {
      var random = new SplittableRandom(5);
      Distribution<P> belief =
          likelihood.update(Models.prior(mixture(), likelihood), HEAD).posterior();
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
    void assertPrediction() {
      Distribution<P> belief =
          likelihood.update(Models.prior(mixture(), likelihood), ALL).posterior();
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
    double expected =
        Stream.of(ROWS).mapToDouble(row -> Textbook.logBivariate(Row.of(row), MEAN, COV)).sum();
    for (Pair<?> pair : PAIRS) {
      assertThat(pair.logLikelihood()).isCloseTo(expected, within(1e-12));
    }
  }

  @Nested
  class BothUnknown extends PriorLaws {
    BothUnknown() {
      super(PAIRS.get(0).likelihood(), PAIRS.get(0).priors(), DATASETS);
    }
  }

  @Nested
  class KnownMean extends PriorLaws {
    KnownMean() {
      super(PAIRS.get(1).likelihood(), PAIRS.get(1).priors(), DATASETS);
    }
  }

  @Nested
  class KnownCovariance extends PriorLaws {
    KnownCovariance() {
      super(PAIRS.get(2).likelihood(), PAIRS.get(2).priors(), DATASETS);
    }
  }

  @Test
  void evidenceMatchesSimulation() {
    PAIRS.forEach(Pair::assertEvidence);
  }

  @Test
  void predictionsAreRatiosOfEvidences() {
    PAIRS.forEach(Pair::assertPrediction);
  }

  @Test
  void aCovarianceIsFoundInEitherOrder() {
    var joint = Joint.of(InverseWishart.of(5, COV));
    assertThat(joint.find("cov[2,1]").distribution().mean()).hasValue(0.3);
  }

  /** So strong a prior fixes the mean at 0 and the correlation at ½, so (1, 2) lies 2 sds out. */
  @Test
  void aVastPriorGivesTheEvidenceOfAKnownNormal() {
    double[][] scale = {{1e14, 5e13}, {5e13, 1e14}};
    var model = MvNormal.of().model(NormalInverseWishart.of(new double[2], 1e14, 1e14, scale));
    assertClose(
        model.observe(new double[] {1, 2}).logEvidence().orElseThrow(),
        -Math.log(2 * Math.PI * Math.sqrt(0.75)) - 2,
        1e-9);
  }
}
