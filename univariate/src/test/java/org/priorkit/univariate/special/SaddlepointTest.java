package org.priorkit.univariate.special;

import static org.assertj.core.api.Assertions.assertThat;
import static org.priorkit.univariate.special.Checks.assertLog;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class SaddlepointTest {
  @Test
  void binomialAndPoissonAgreeWithMpmath() throws IOException {
    for (double[] row : Checks.rows("counts.csv")) {
      assertLog(Saddlepoint.logBinomial(row[0], row[1], row[2], 1 - row[2]), row[3], row);
      assertLog(Saddlepoint.logPoisson(row[0], row[1] * row[2]), row[4], row);
    }
  }

  @Test
  void hypergeometricAgreesWithMpmath() throws IOException {
    for (double[] row : Checks.rows("hypergeometric.csv")) {
      assertLog(Saddlepoint.logHypergeometric(row[0], row[1], row[2], row[3]), row[4], row);
    }
  }

  @Test
  void certainOutcomesHaveProbabilityOne() {
    assertLog(Saddlepoint.logBinomial(0, 0, 1, 0), 0);
    assertLog(Saddlepoint.logBinomial(0, 5, 0, 1), 0);
    assertLog(Saddlepoint.logBinomial(5, 5, 1, 0), 0);
    assertLog(Saddlepoint.logPoisson(0, 0), 0);
    assertLog(Saddlepoint.logHypergeometric(0, 0, 2, 5), 0);
  }

  @Test
  void impossibleOutcomesHaveProbabilityZero() {
    double[] logs = {
      Saddlepoint.logBinomial(0, 5, 1, 0),
      Saddlepoint.logBinomial(2, 5, 1, 0),
      Saddlepoint.logBinomial(2, 5, 0, 1),
      Saddlepoint.logBinomial(5, 5, 0, 1),
      Saddlepoint.logPoisson(2, 0)
    };
    assertThat(logs).containsOnly(Double.NEGATIVE_INFINITY);
  }
}
