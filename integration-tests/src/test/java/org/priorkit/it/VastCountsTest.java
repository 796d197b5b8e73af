package org.priorkit.it;

import static org.priorkit.it.Checks.assertClose;
import static org.priorkit.it.Models.fit;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.gamma.LogBeta;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.priorkit.core.Fit;
import org.priorkit.univariate.Beta;

/** Counts whose total is too large for the usual histogram sums, in a wide population. */
class VastCountsTest {
  /** A plain grid over log alpha and log beta, with the textbook's marginal likelihoods. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theHyperparametersMatchABruteForceGrid(boolean binomial) {
    var random = new SplittableRandom(6);
    double[] sizes = random.doubles(60, 14, 19).map(log -> Math.rint(Math.exp(log))).toArray();
    double[] counts =
        Arrays.stream(sizes).map(n -> Math.rint(n * Beta.of(4, 6).draw(random))).toArray();
    double[] sums = new double[3];
    double level = Double.NaN;
    for (double a = 1; a < 25; a *= 1.04) {
      for (double b = 1.5; b < 60; b *= 1.04) {

        double log = Math.log(a * b) - 0.1 * (a + b);
        for (int i = 0; i < sizes.length; i++) {
          double y = counts[i];
          log +=
              binomial
                  ? LogBeta.value(a + y, b + sizes[i] - y)
                      - LogBeta.value(a, b)
                      - LogBeta.value(1 + y, 1 + sizes[i] - y)
                  : -LogBeta.value(a, y)
                      - a * Math.log1p(sizes[i] / b)
                      - y * Math.log1p(b / sizes[i]);
        }
        level = Double.isNaN(level) ? log : level;
        sums[0] += Math.exp(log - level);
        sums[1] += Math.exp(log - level) * a;
        sums[2] += Math.exp(log - level) * b;
      }
    }
    String rows =
        IntStream.range(0, sizes.length)
            .mapToObj(i -> counts[i] + " " + sizes[i])
            .collect(Collectors.joining(","));
    Fit<?, Double> fit =
        fit(
            binomial ? "binomial" : "poisson",
            rows,
            "hierarchical(alpha=gamma(1, 0.1), beta=gamma(1, 0.1))");
    assertClose(fit.marginal("alpha").mean().orElseThrow(), sums[1] / sums[0], 1e-6);
    assertClose(fit.marginal("beta").mean().orElseThrow(), sums[2] / sums[0], 1e-6);
  }
}
