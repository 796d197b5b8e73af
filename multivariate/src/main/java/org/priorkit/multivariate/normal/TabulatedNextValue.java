package org.priorkit.multivariate.normal;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import org.priorkit.core.Distribution;
import org.priorkit.core.Kernel;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.Transform;
import org.priorkit.core.Transformed;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Interpolant;

/**
 * The next value y of a normal when neither prior is conjugate. Its density is proportional to ∫
 * prior(m) H(n (m − ȳ)² / 2 + (y − m)² / 2) dm, where H is the integral over the variance with one
 * more row. H has one argument, so it is interpolated, and each density takes one quadrature.
 */
final class TabulatedNextValue extends Transformed {
  /** H is interpolated while the log of its scale is within this of 0. */
  private static final double REACH = Math.log(SemiconjugateForm.LARGEST) - 1;

  private final Distribution<MeanVariance> belief;

  TabulatedNextValue(Distribution<MeanVariance> belief, SemiconjugateForm form) {
    super(tabulate(form), Transform.identity());
    this.belief = belief;
  }

  private static Univariate tabulate(SemiconjugateForm form) {
    NigForm data = form.data();
    Kernel<Double> prior = form.mean().kernel();
    DoubleUnaryOperator logH = overVariance(form);
    double n = data.n();
    List<Landmark> spreads = form.spreads(1);
    double least = spreads.stream().mapToDouble(Landmark::width).min().orElse(1);
    return new Integrand(
            Range.REAL,
            (y, gap) ->
                new Integrand(
                        Range.of(prior.space()),
                        (m, offset) ->
                            prior.logValue(m)
                                + logH.applyAsDouble(
                                    (n * offset * offset + (gap - offset) * (gap - offset)) / 2),
                        prior.landmarks(),
                        data.mean(),
                        List.of(
                            new Landmark(
                                gap / (n + 1),
                                Math.hypot(form.hasPole() ? 0 : least, gap / Math.sqrt(n + 1)) / Math.sqrt(n + 1))),
                        false)
                    .logMass(),
            prior.landmarks(),
            data.mean(),
            spreads,
            form.hasPole())
        .normalize()
        .law();
  }

  /** The log of H. Only what is left of it without the likelihood's constant is interpolated. */
  private static DoubleUnaryOperator overVariance(SemiconjugateForm form) {
    NigForm more = form.data().merge(NigForm.ofPower(0.5));
    var rest =
        new Interpolant(
            log ->
                Math.max(
                    Integrand.FLOOR,
                    form.overVariance(more.withExcess(Math.exp(log) - more.scale()).unscaled())),
            Math.max(-REACH, Math.log(more.scale())),
            REACH,
            1e-10,
            1e-14);
    return excess -> {
      double log = rest.at(Math.log(more.scale() + excess));
      return log < Integrand.FLOOR + 1
          ? Double.NEGATIVE_INFINITY
          : log + more.withExcess(excess).logFactor();
    };
  }

  @Override
  public OptionalDouble mean() {
    return NextValue.mean(belief);
  }

  @Override
  public OptionalDouble sd() {
    return NextValue.sd(belief);
  }
}
