package org.priorkit.analysis.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.priorkit.core.Distribution;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Prior;
import org.priorkit.core.Quantity;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.numeric.GaussLegendre;
import org.priorkit.core.numeric.LogSpace;

/**
 * How much the posterior moves when the prior, or the likelihood, is raised to a power near 1
 * (Kallioinen, Paananen, Bürkner and Vehtari 2024). Each figure is the cumulative Jensen–Shannon
 * distance per doubling of the power, from the powers 1 / 1.01 and 1.01. From 0.05 up, the
 * posterior counts as sensitive. With several parameters it is the greatest over those that have
 * exact marginals.
 *
 * @param prior the sensitivity to the prior
 * @param likelihood the sensitivity to the likelihood
 */
public record PowerScaling(double prior, double likelihood) {
  /** From here up, the posterior counts as sensitive. */
  public static final double THRESHOLD = 0.05;

  private static final double POWER = 1.01;
  private static final GaussLegendre RULE = new GaussLegendre(6);

  /** The distance depends on where the tails are cut. The first is about where 4,000 draws end. */
  private static final double[] TAILS = {1.0 / 4000, 0.002, 0.01, 0.04, 0.12, 0.28, 0.5};

  /**
   * The sensitivities; empty if a scaled posterior is improper, or has no closed form and several
   * parameters.
   */
  public static <S extends Statistic<S>, P> Optional<PowerScaling> of(
      Likelihood<S, P> likelihood, Prior<P> prior, S data) {
    Kernel<P> evidence = likelihood.kernel(data).unscaled();
    var posteriors = new ArrayList<Distribution<P>>();
    try {
      posteriors.add(prior.update(evidence).posterior());
      for (double power : new double[] {1 / POWER, POWER}) {
        posteriors.add(prior.kernel().pow(power).times(evidence).integrate().distribution());
        posteriors.add(prior.update(evidence.pow(power)).posterior());
      }
    } catch (RefusalException undefined) {
      return Optional.empty();
    }
    var greatest = new PowerScaling(0, 0);
    for (Quantity<P> quantity : likelihood.quantities()) {
      if (quantity.law().apply(posteriors.get(0)).draws().isEmpty()) {
        double[] distances = distances(posteriors.stream().map(quantity.law()).toList());
        double doublings = 2 * Math.log(POWER) / Math.log(2);
        greatest =
            greatest.max(
                new PowerScaling(
                    (distances[1] + distances[3]) / doublings,
                    (distances[2] + distances[4]) / doublings));
      }
    }
    return Double.isFinite(greatest.prior + greatest.likelihood)
        ? Optional.of(greatest)
        : Optional.empty();
  }

  PowerScaling max(PowerScaling other) {
    return new PowerScaling(Math.max(prior, other.prior), Math.max(likelihood, other.likelihood));
  }

  /**
   * Each distribution's distance from the first: √(∫ P log₂(2P / (P + Q)) + Q log₂(2Q / (P + Q))
   * over ∫ P + Q), for the distribution functions or the upper tails, whichever gives more.
   */
  private static double[] distances(List<Univariate> laws) {
    double[][] divergences = new double[2][laws.size()];
    double[][] bounds = new double[2][laws.size()];
    double[] ends = panels(laws.get(0));
    for (int i = 1; i < ends.length; i++) {
      RULE.visit(
          ends[i - 1],
          ends[i],
          (x, weight) -> {
            double base = laws.get(0).cdf(x);
            for (int k = 1; k < laws.size(); k++) {
              double scaled = laws.get(k).cdf(x);
              for (int side = 0; side < 2; side++) {
                double sum = side == 0 ? base + scaled : 2 - base - scaled;
                double d = (base - scaled) / sum;
                // ((1 + d) log(1 + d) + (1 − d) log(1 − d)) / 2, whose series does not cancel.
                double entropy =
                    Math.abs(d) < 0.03
                        ? d * d * (0.5 + d * d / 12)
                        : (LogSpace.power(1 + d, 1 + d) + LogSpace.power(1 - d, 1 - d)) / 2;
                divergences[side][k] += sum > 0 ? weight * sum * entropy / Math.log(2) : 0;
                bounds[side][k] += weight * sum;
              }
            }
          });
    }
    double[] distances = new double[laws.size()];
    Arrays.setAll(
        distances,
        k ->
            Math.sqrt(
                Math.max(divergences[0][k] / bounds[0][k], divergences[1][k] / bounds[1][k])));
    return distances;
  }

  /** Quantiles, and the flanks of each mode. */
  private static double[] panels(Univariate law) {
    DoubleStream.Builder ends = DoubleStream.builder();
    double lower = law.quantile(TAILS[0]);
    double upper = law.upperQuantile(TAILS[0]);
    for (double tail : TAILS) {
      ends.add(law.quantile(tail)).add(tail < 0.5 ? law.upperQuantile(tail) : upper);
    }
    List<Landmark> modes = law.landmarks();
    for (Landmark mode : modes.size() > 1 ? modes : List.<Landmark>of()) {
      ends.add(mode.center() - 4 * mode.width()).add(mode.center() + 4 * mode.width());
    }
    return ends.build().filter(x -> x >= lower && x <= upper).sorted().distinct().toArray();
  }
}
