package org.priorkit.multivariate.normal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.priorkit.core.Form;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Prior;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.Update;
import org.priorkit.core.check.RefusalException;
import org.priorkit.univariate.InverseGammaForm;
import org.priorkit.univariate.NormalForm;

/** A prior for the mean, times one for the variance, times the form that the data give. */
record SemiconjugateForm(Prior<Double> mean, Prior<Double> variance, NigForm data)
    implements Form<MeanVariance> {
  /**
   * A likelihood this much narrower than any feature of the prior sees it as constant, to 1e-12.
   */
  private static final double NARROW = 1e-6;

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
   * The log of ∫ prior × likelihood. Where that cannot be had it is NaN, which the outer quadrature
   * refuses unless it lies beyond the mass.
   */
  private static double logMass(Prior<Double> prior, Kernel<Double> likelihood) {
    try {
      Update<Double> update = prior.update(likelihood);
      return update
          .logEvidence()
          .orElseGet(() -> prior.kernel().times(likelihood).logMass(update.posterior()));
    } catch (RefusalException undetermined) {
      return Double.NaN;
    }
  }

  /** The form with the variance integrated out. */
  Kernel<Double> ofMean() {
    var marks = new ArrayList<>(mean.kernel().landmarks());
    for (Landmark v : varianceMarks()) {
      marks.add(new Landmark(data.mean(), Math.sqrt(v.center() / data.n())));
    }
    return Kernel.of(
        Range.of(mean.space()),
        m -> logPrior(mean, m) + logMass(variance, data.ofVariance(m)),
        marks);
  }

  /** The form with the mean integrated out. */
  Kernel<Double> ofVariance() {
    double finest = mean.kernel().landmarks().stream().mapToDouble(Landmark::width).min().orElse(0);
    double atData = logPrior(mean, data.mean());
    Range range = Range.of(mean.space());
    double room = Math.min(data.mean() - range.lower(), range.upper() - data.mean());
    return Kernel.of(
        Range.of(variance.space()),
        v -> {
          Kernel<Double> likelihood = data.ofMean(v);
          double se = Math.sqrt(v / data.n());
          return logPrior(variance, v)
              + (se < NARROW * Math.min(finest, room) && !isOf(NormalForm.class, mean)
                  ? likelihood.logFactor() + atData + Math.log(se * Math.sqrt(2 * Math.PI))
                  : logMass(mean, likelihood));
        },
        varianceMarks());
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
    boolean byMean =
        !isOf(NormalForm.class, mean) && isOf(InverseGammaForm.class, variance) && data.scale() > 0;
    if (byMean && Double.isNaN(logMass(variance, data.ofVariance(data.mean())))) {
      return NigForm.divergent(Integral.End.UPPER);
    }
    Kernel<Double> kernel = byMean ? ofMean() : ofVariance();
    Integral<Double> integral = kernel.integrate();
    if (integral instanceof Integral.Divergent<Double> divergence) {
      return NigForm.divergent(byMean ? Integral.End.UPPER : divergence.end());
    }
    Univariate outer = Univariate.of(integral.distribution());
    return new Integral.Finite<>(
        new SemiconjugatePosterior(this, byMean, outer, kernel.logMass(outer)));
  }
}
