package org.priorkit.multivariate.mvnormal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.priorkit.core.Empirical;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.univariate.special.GammaSampler;
import org.priorkit.univariate.special.Ziggurat;

/**
 * The covariances and correlations of an inverse-Wishart, each from its own 2 × 2 marginal. On the
 * scale's correlation scale, with ν = df − p + 1, the first variance is 1 / χ²(ν), the second's
 * residual variance is v = (1 − r²) / χ²(ν + 1), and its slope is normal(r, √v). All pairs share
 * these three variates, and only the latest few keep their draws.
 */
final class Pairs {
  private static final long SEED = 1928;
  private static final int KEPT = 16;

  private final double freedom;
  private final double[][] scale;
  private final int count;
  private final Lazy<double[][]> variates = new Lazy<>(this::variates);
  private final Map<Integer, Empirical> latest = new LinkedHashMap<>(4, 0.75f, true);

  Pairs(double freedom, double[][] scale) {
    this.freedom = freedom;
    this.scale = scale;
    count = Math.max(2_000, Math.min(20_000, 8_000_000 / (scale.length * scale.length)));
  }

  /** Draws of χ²(ν), of 1 / √χ²(ν + 1) and of a standard normal. */
  private double[][] variates() {
    var random = new SplittableRandom(SEED);
    double[][] all = new double[3][count];
    for (int k = 0; k < count; k++) {
      all[0][k] = 2 * new GammaSampler(freedom / 2).draw(random);
      all[1][k] = 1 / Math.sqrt(2 * new GammaSampler((freedom + 1) / 2).draw(random));
      all[2][k] = Ziggurat.normal(random);
    }
    return all;
  }

  private double[] draws(int i, int j, boolean correlation) {
    double[][] all = variates.get();
    double r = Matrices.correlation(scale, i, j);
    double rest = Math.sqrt((1 - r) * (1 + r));
    double unit = unit(i, j);
    double[] draws = new double[count];
    for (int k = 0; k < count; k++) {
      double sd = rest * all[1][k];
      double slope = r + sd * all[2][k];
      draws[k] =
          correlation
              ? slope / Math.sqrt(slope * slope + sd * sd * all[0][k])
              : unit * slope / all[0][k];
    }
    return draws;
  }

  private double unit(int i, int j) {
    return Math.sqrt(scale[i][i]) * Math.sqrt(scale[j][j]);
  }

  /**
   * With k = df − p, the mean is sᵢⱼ / (k − 1) and the variance is ((k + 1) sᵢⱼ² + (k − 1) sᵢᵢ sⱼⱼ)
   * / (k (k − 1)² (k − 3)).
   */
  Univariate covariance(int i, int j) {
    double k = freedom - 1;
    double r = Matrices.correlation(scale, i, j);
    OptionalDouble mean = k > 1 ? OptionalDouble.of(scale[i][j] / (k - 1)) : OptionalDouble.empty();
    OptionalDouble sd =
        k > 3
            ? OptionalDouble.of(
                unit(i, j) / (k - 1) * Math.sqrt(((k + 1) * r * r + k - 1) / (k * (k - 3))))
            : OptionalDouble.empty();
    return new Drawn(
        Range.REAL,
        count,
        () ->
            kept(
                i * scale.length + j,
                () -> Empirical.of(Range.REAL, draws(i, j, false), mean, sd)));
  }

  Univariate correlation(int i, int j) {
    var range = new Range(-1, 1);
    return new Drawn(
        range,
        count,
        () -> kept(j * scale.length + i, () -> Empirical.withMoments(range, draws(i, j, true), 2)));
  }

  private synchronized Empirical kept(int key, Supplier<Empirical> source) {
    Empirical law = latest.computeIfAbsent(key, absent -> source.get());
    if (latest.size() > KEPT) {
      latest.remove(latest.keySet().iterator().next());
    }
    return law;
  }
}
