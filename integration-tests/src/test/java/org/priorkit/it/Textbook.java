package org.priorkit.it;

import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.priorkit.core.data.Row;

/** Densities and draws in their plainest form, which share no code with the modules. */
final class Textbook {
  private Textbook() {}

  private static double logFactorial(double n) {
    return IntStream.rangeClosed(1, (int) n).mapToDouble(Math::log).sum();
  }

  static double logBinomial(double k, double n, double p) {
    return logFactorial(n)
        - logFactorial(k)
        - logFactorial(n - k)
        + k * Math.log(p)
        + (n - k) * Math.log(1 - p);
  }

  static double logPoisson(double count, double mean) {
    return count * Math.log(mean) - mean - logFactorial(count);
  }

  /** The number of arrivals, at unit rate, before this time. */
  static int poisson(double mean, RandomGenerator random) {
    int count = 0;
    for (double t = random.nextExponential(); t < mean; t += random.nextExponential()) {
      count++;
    }
    return count;
  }

  static double logNormal(double deviation, double variance) {
    return -(Math.log(2 * Math.PI * variance) + deviation * deviation / variance) / 2;
  }

  /** The first column, and then the second given the first. */
  static Row bivariate(double[] mean, double[][] cov, RandomGenerator random) {
    double slope = cov[0][1] / cov[0][0];
    double x = random.nextGaussian(0, Math.sqrt(cov[0][0]));
    double y = random.nextGaussian(slope * x, Math.sqrt(cov[1][1] - slope * cov[0][1]));
    return Row.of(mean[0] + x, mean[1] + y);
  }

  static double logBivariate(Row row, double[] mean, double[][] cov) {
    double slope = cov[0][1] / cov[0][0];
    double x = row.number(0) - mean[0];
    return logNormal(x, cov[0][0])
        + logNormal(row.number(1) - mean[1] - slope * x, cov[1][1] - slope * cov[0][1]);
  }
}
