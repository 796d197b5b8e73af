package org.priorkit.multivariate.normal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.priorkit.core.Form;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Prior;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.InverseGammaForm;
import org.priorkit.univariate.NormalForm;

/** A prior for the mean, times one for the variance, times the form that the data give. */
record SemiconjugateForm(Prior<Double> mean, Prior<Double> variance, NigForm data)
    implements Form<MeanVariance> {
  /** The most that a sum of squares may be, and the inverse of the least. */
  static final double LARGEST = 1e250;

  /** Whether a prior, or each of its parts, has a form of this family. */
  static boolean isOf(Class<?> family, Prior<Double> prior) {
    return prior instanceof Mixture<Double> mixture
        ? mixture.parts().stream().allMatch(part -> isOf(family, part))
        : prior.kernel().form().filter(family::isInstance).isPresent();
  }

  private static double logPrior(Prior<Double> prior, double x) {
    return Range.of(prior.space()).includes(x)
        ? prior.kernel().logValue(x)
        : Double.NEGATIVE_INFINITY;
  }

  double logValue(MeanVariance theta) {
    double log = logPrior(mean, theta.mean()) + logPrior(variance, theta.variance());
    return theta.variance() > 0 ? log + data.kernel().logValue(theta) : Double.NEGATIVE_INFINITY;
  }

  /** This form with the mean measured from an origin. The mean's prior must be of normal form. */
  SemiconjugateForm from(double origin) {
    return new SemiconjugateForm(
        moved(mean, origin),
        variance,
        new NigForm(data.mean() - origin, data.n(), data.shape(), data.scale()));
  }

  private static Prior<Double> moved(Prior<Double> prior, double origin) {
    if (prior instanceof Mixture<Double> mixture) {
      return mixture.mapToUnivariate(part -> (Univariate) moved(part, origin));
    }
    var form = (NormalForm) prior.kernel().form().orElseThrow();
    return Prior.of(new NormalForm(form.mean() - origin, form.sd()).kernel(), "flat");
  }

  Univariate meanGiven(double v) {
    return Univariate.of(mean.update(data.ofMean(v)).posterior());
  }

  Univariate varianceGiven(double m) {
    return Univariate.of(variance.update(data.ofVariance(m)).posterior());
  }

  /**
   * The log of ∫ prior × likelihood, part by part: in closed form where a part is of the
   * likelihood's family, and otherwise by quadrature.
   */
  private static double logMass(
      Prior<Double> prior,
      Kernel<Double> likelihood,
      Function<Prior<Double>, Integrand> integrand) {
    if (prior instanceof Mixture<Double> mixture) {
      double[] logs = mixture.weights();
      Arrays.setAll(
          logs, i -> Math.log(logs[i]) + logMass(mixture.parts().get(i), likelihood, integrand));
      return LogSpace.sum(logs);
    }
    Kernel<Double> product = prior.kernel().times(likelihood);
    if (product.form().isEmpty()) {
      return integrand.apply(prior).logMass();
    }
    Integral<Double> integral = product.integrate();
    return integral instanceof Integral.Divergent
        ? Double.POSITIVE_INFINITY
        : product.logMass(integral.distribution());
  }

  /** The log of ∫ prior(m) exp(−(m − ȳ)² / (2 se²)) dm. */
  private double overMean(double se) {
    return logMass(
        mean,
        new NormalForm(data.mean(), se).kernel(),
        part -> {
          Range range = Range.of(part.space());
          double focus = Math.max(range.lower(), Math.min(range.upper(), data.mean()));
          double gap = data.mean() - focus;
          Kernel<Double> prior = part.kernel();
          return new Integrand(
              range,
              (m, offset) -> prior.logValue(m) - Math.pow((offset - gap) / se, 2) / 2,
              prior.landmarks(),
              focus,
              List.of(new Landmark(0, se * Math.min(1, se / Math.abs(gap)))),
              false);
        });
  }

  /**
   * The log of ∫ prior(v) likelihood(v) dv, for a likelihood without its constant. It is NaN where
   * the mass nears the limits of doubles, so that the outer quadrature starts its tail further in.
   */
  double overVariance(Kernel<Double> likelihood) {
    double scale = ((InverseGammaForm) likelihood.form().orElseThrow()).scale();
    if (scale > LARGEST || (scale > 0 && scale < 1 / LARGEST)) {
      return Double.NaN;
    }
    return logMass(
        variance,
        likelihood,
        part -> {
          Kernel<Double> product = part.kernel().times(likelihood);
          return new Integrand(
              Range.of(part.space()),
              (v, offset) -> product.logValue(v),
              product.landmarks(),
              0,
              List.of(),
              false);
        });
  }

  /** Landmarks about the sample mean, as wide as each likely sd over the root of a count. */
  List<Landmark> spreads(double count) {
    return varianceMarks().stream()
        .map(v -> new Landmark(0, Math.sqrt(v.center() / count)))
        .toList();
  }

  /** The mean's marginal. Only an inner quadrature drops anything. */
  Integrand.Normalized meanMarginal() {
    boolean nested = !isOf(InverseGammaForm.class, variance);
    Integrand.Normalized marginal = ofMean().normalize(nested);
    if (nested) {
      Integrand.requireAboveFloor(marginal.logMass());
    }
    return marginal;
  }

  /** The variance's marginal, from the integral of {@link #ofVariance}. */
  Univariate varianceMarginal(Integral<Double> integral) {
    Univariate law = Univariate.of(integral.distribution());
    return isOf(NormalForm.class, mean) ? law : new Nested(law);
  }

  /** The form with the variance integrated out. Data with no spread may give it a pole. */
  private Integrand ofMean() {
    return new Integrand(
        Range.of(mean.space()),
        (m, offset) -> {
          Kernel<Double> likelihood = data.withExcess(data.n() * offset * offset / 2);
          return logPrior(mean, m) + likelihood.logFactor() + overVariance(likelihood.unscaled());
        },
        mean.kernel().landmarks(),
        data.mean(),
        spreads(data.n()),
        hasPole());
  }

  /** Whether the mean's density may be infinite at the sample mean. */
  boolean hasPole() {
    return data.scale() == 0
        && !(variance instanceof Univariate && isOf(InverseGammaForm.class, variance));
  }

  /** The form with the mean integrated out. */
  Kernel<Double> ofVariance() {
    Range range = Range.of(variance.space());
    return variance
        .kernel()
        .times(data.withExcess(0))
        .times(
            Kernel.of(
                range,
                v -> overMean(Math.sqrt(Math.max(v, 1e-305)) / Math.sqrt(data.n())),
                varianceMarks()));
  }

  /** Where inner quadratures drop what is below a floor, the outer one may not go near it. */
  Integral<Double> integrate(Kernel<Double> ofVariance) {
    if (isOf(NormalForm.class, mean)) {
      return ofVariance.integrate();
    }
    Range range = Range.of(ofVariance.space());
    if (mean instanceof Univariate) {
      // The inner integral is at most 1, so a hopeless case shows without it.
      Kernel<Double> rest = variance.kernel().times(data.withExcess(0));
      Integrand.requireAboveFloor(Quadrature.logCeiling(range, rest::logValue, rest.landmarks()));
    }
    Integral<Double> integral =
        Quadrature.integrate(range, ofVariance::logValue, ofVariance.landmarks());
    if (integral instanceof Integral.Finite<Double> finite) {
      Integrand.requireAboveFloor(ofVariance.logMass(finite.distribution()));
    }
    return integral;
  }

  /** Where the variance lies by its prior, by the data, and if the mean's prior overrules them. */
  private List<Landmark> varianceMarks() {
    var marks = new ArrayList<>(variance.kernel().landmarks());
    marks.addAll(data.ofVariance(data.mean()).landmarks());
    for (Landmark m : mean.kernel().landmarks()) {
      marks.addAll(data.ofVariance(m.center()).landmarks());
    }
    return marks;
  }

  @Override
  public Optional<Form<MeanVariance>> times(Form<MeanVariance> other) {
    return other instanceof NigForm more
        ? Optional.of(new SemiconjugateForm(mean, variance, data.merge(more)))
        : Optional.empty();
  }

  @Override
  public SemiconjugateForm pow(double exponent) {
    return new SemiconjugateForm(
        Prior.of(mean.kernel().pow(exponent), "a power of the mean's prior"),
        Prior.of(variance.kernel().pow(exponent), "a power of the variance's prior"),
        data.pow(exponent));
  }

  @Override
  public Integral<MeanVariance> normalize() {
    if (data.isConstant()) {
      return mean instanceof Univariate m && variance instanceof Univariate v
          ? new Integral.Finite<>(Semiconjugate.of(m, v))
          : new Integral.Divergent<>(Integral.End.UPPER, "one of its two priors is improper");
    }
    if (mean.kernel().form().orElse(null) instanceof NormalForm m
        && Double.isInfinite(m.sd())
        && variance.kernel().form().orElse(null) instanceof InverseGammaForm v) {
      return data.merge(new NigForm(0, 0, v.shape() - 0.5, v.scale())).normalize();
    }
    // The side with a closed form is integrated out. Data with no spread could put a pole in the
    // mean's density, so they are judged in the variance's.
    if (!isOf(NormalForm.class, mean)
        && isOf(InverseGammaForm.class, variance)
        && data.scale() > 0) {
      if (overVariance(data.withExcess(0).unscaled()) == Double.POSITIVE_INFINITY) {
        return NigForm.divergent(Integral.End.UPPER);
      }
      Integrand.Normalized outer = meanMarginal();
      return new Integral.Finite<>(
          new SemiconjugatePosterior(this, true, outer.law(), outer.logMass()));
    }
    Kernel<Double> kernel = ofVariance();
    Integral<Double> integral = integrate(kernel);
    if (integral instanceof Integral.Divergent<Double> divergence) {
      return NigForm.divergent(divergence.end());
    }
    return new Integral.Finite<>(
        new SemiconjugatePosterior(
            this, false, varianceMarginal(integral), kernel.logMass(integral.distribution())));
  }
}
