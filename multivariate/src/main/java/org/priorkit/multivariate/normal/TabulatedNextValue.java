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
 * The next value y of a normal whose mean has no normal prior. Its density is proportional to ∫
 * prior(m) H(n (m − ȳ)² / 2 + (y − m)² / 2) dm, where H is the integral over the variance with one
 * more row. H has one argument, so it is interpolated, and each density takes one quadrature.
 */
final class TabulatedNextValue extends Transformed {
  /** H is interpolated while the log of its scale is within this of 0. */
  private static final double REACH = Math.log(SemiconjugateForm.LARGEST) - 1;

  /** Beyond this spread, or its inverse, the inner tails would leave that reach. */
  private static final double WIDEST = 1e114;

  private final Distribution<MeanVariance> belief;

  TabulatedNextValue(Distribution<MeanVariance> belief, SemiconjugateForm form) {
    super(tabulate(form), Transform.identity());
    this.belief = belief;
  }

  private static Univariate tabulate(SemiconjugateForm form) {
    DoubleUnaryOperator logH = overVariance(form);
    List<Landmark> spreads = form.spreads(1);
    NigForm data = form.data();
    Integrand.Normalized next =
        new Integrand(
                Range.REAL,
                (y, gap) -> {
                  double spread = Math.sqrt(data.scale() + gap * gap / 4);
                  if (spread > WIDEST || (spread < 1 / WIDEST && data.n() > 0 && form.hasPole())) {
                    return Double.NaN;
                  }
                  // With no data, the mean's peak lies at y itself.
                  double n = data.n();
                  var peak = new Landmark(gap / (n + 1), spread / (n + 1));
                  return n == 0
                      ? overMean(form, logH, y, 0, spreads)
                      : overMean(
                          form, logH, data.mean(), gap, spread > 0 ? List.of(peak) : spreads);
                },
                form.mean().kernel().landmarks(),
                data.mean(),
                spreads,
                data.n() > 0 && form.hasPole())
            .normalize(true);
    Integrand.requireAboveFloor(next.logMass());
    return next.law();
  }

  /** The log density, up to a constant, at y = focus + gap. */
  private static double overMean(
      SemiconjugateForm form,
      DoubleUnaryOperator logH,
      double focus,
      double gap,
      List<Landmark> near) {
    double n = form.data().n();
    Kernel<Double> prior = form.mean().kernel();
    return new Integrand(
            Range.of(prior.space()),
            (m, offset) ->
                prior.logValue(m)
                    + logH.applyAsDouble(
                        (n * offset * offset + (gap - offset) * (gap - offset)) / 2),
            prior.landmarks(),
            focus,
            near,
            n == 0 && form.hasPole())
        .logMass();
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
      return log < Integrand.FLOOR + 1 ? Double.NEGATIVE_INFINITY : log + more.logFactor(excess);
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
