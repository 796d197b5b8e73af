package org.priorkit.nonconjugate;

import org.priorkit.core.Distribution;
import org.priorkit.core.ImproperPrior;
import org.priorkit.core.Mixture;
import org.priorkit.core.Prior;
import org.priorkit.core.Range;
import org.priorkit.core.Transform;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Require;
import org.priorkit.univariate.StudentT;

/** Priors with no conjugate likelihood. Their posteriors come by quadrature. */
public final class Nonconjugate {
  private Nonconjugate() {}

  /** Density proportional to (1 + z² / df)^(−(df + 1) / 2), where z = (x − location) / scale. */
  public static Univariate studentT(double df, double location, double scale) {
    return StudentT.of(df, location, Require.scale("scale", scale));
  }

  /** Density 1 / (π scale (1 + z²)), where z = (x − location) / scale. */
  public static Univariate cauchy(double location, double scale) {
    return studentT(1, location, scale);
  }

  /** The distribution of exp(X), where X is normal(mu, sigma). */
  public static Univariate logNormal(double mu, double sigma) {
    if (!(Math.abs(mu) <= 230)) {
      throw Require.failure("mu", mu, "between -230 and 230, as it is a logarithm");
    }
    return new LogNormal(mu, Require.scale("sigma", sigma));
  }

  /** The distribution of |X|, where X is normal(0, scale). */
  public static Univariate halfNormal(double scale) {
    return new HalfNormal(Require.scale("scale", scale));
  }

  /** The distribution of |X|, where X is cauchy(0, scale). */
  public static Univariate halfCauchy(double scale) {
    return new HalfCauchy(Require.scale("scale", scale));
  }

  /** Density rate × exp(−rate x). */
  public static Univariate exponential(double rate) {
    return new ExponentialPrior(Require.scale("rate", rate));
  }

  /** Density 1 / (upper − lower) between the two. */
  public static Univariate uniform(double lower, double upper) {
    return new Uniform(new Range(Require.real("lower", lower), Require.real("upper", upper)));
  }

  /** The same prior, whose expression says that it is for the variance and not for the sd. */
  public static Prior<Double> onVariance(Prior<Double> variance) {
    if (variance instanceof Mixture<Double> mixture) {
      return mixture.mapToUnivariate(part -> (Univariate) onVariance(part));
    }
    // A family with a closed form keeps it.
    return variance instanceof Univariate proper && proper.kernel().form().isEmpty()
        ? new Variance(proper)
        : variance;
  }

  /** The prior for a variance that a prior for the sd implies. A mixture goes part by part. */
  public static Prior<Double> onSd(Prior<Double> sd) {
    Range.POSITIVE.admit(sd);
    if (sd instanceof Mixture<Double> mixture) {
      return mixture.mapToUnivariate(part -> new Square(Univariate.of(part)));
    }
    if (sd instanceof Distribution<Double> proper) {
      return new Square(Univariate.of(proper));
    }
    return new ImproperPrior<>(Transform.power(2).of(sd.kernel()), "on_sd(" + sd + ")");
  }
}
