package org.priorkit.cli.report;

import java.util.ArrayList;
import java.util.List;
import org.priorkit.analysis.compare.Conflict;
import org.priorkit.cli.result.Estimates;
import org.priorkit.cli.result.Section;
import org.priorkit.core.Distribution;
import org.priorkit.core.Fit;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Marginal;
import org.priorkit.core.Prior;
import org.priorkit.core.Quantity;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Statistic;

/** The plots of one fit. */
public final class FitReport {
  /** With more groups than this, the forest plot stands for their posteriors. */
  private static final int FEW_GROUPS = 4;

  private FitReport() {}

  /** The tables and the plots. The result holds the fit's estimates. */
  public static <S extends Statistic<S>, P> HtmlPage of(Fit<S, P> fit, List<Section> result) {
    var page = new HtmlPage("Posterior: " + fit.likelihood().expression());
    page.tables("Results", result);
    updates(fit, page);
    forests(fit, result, page);
    if (fit.data().size() == 1) {
      page.plots(
          "Prior predictive check",
          () ->
              Conflict.of(fit.likelihood(), fit.prior(0), fit.data().statistics().get(0)).stream()
                  .map(conflict -> Predictive.of(conflict, fit.likelihood(), "the prior"))
                  .toList());
    }
    return page;
  }

  /** Adds prior, likelihood and posterior, unless the groups are many, and then what they share. */
  static <S extends Statistic<S>, P> void updates(Fit<S, P> fit, HtmlPage page) {
    List<Quantity<P>> quantities = fit.likelihood().quantities();
    int groups = fit.data().size();
    if (groups <= FEW_GROUPS) {
      page.some(
          "From prior to posterior",
          groups * quantities.size(),
          i -> update(fit, i / quantities.size(), i % quantities.size()));
    }
    List<Marginal> shared = fit.posterior().shared();
    page.some(
        "What the groups share",
        shared.size(),
        i -> {
          String name = shared.get(i).parameter().toString();
          Curve posterior = Curve.of("posterior", shared.get(i).distribution());
          return Densities.of(name, List.of(posterior), "The posterior of " + name + ".");
        });
  }

  static void forests(Fit<?, ?> fit, List<Section> result, HtmlPage page) {
    Estimates estimates = Section.all(Estimates.class, result).get(0);
    if (fit.data().size() > 1) {
      page.some(
          "Groups",
          fit.likelihood().quantities().size(),
          i -> List.of(Forest.of(fit, estimates, i)));
    }
  }

  private static <S extends Statistic<S>, P> List<Plot> update(
      Fit<S, P> fit, int group, int index) {
    Likelihood<S, P> likelihood = fit.likelihood();
    Quantity<P> quantity = likelihood.quantities().get(index);
    String name = fit.joint().name(quantity.parameter(), group);
    Distribution<P> posterior = fit.posterior().group(group);
    Univariate marginal = quantity.law().apply(posterior);
    // A kernel is a function of the model's own parameter, and says nothing of one component.
    boolean whole =
        posterior instanceof Univariate
            && posterior.center() instanceof Double center
            && quantity.value().applyAsDouble(posterior.center()) == center
            && index == 0;
    var curves = new ArrayList<>(List.of(Curve.of("posterior", marginal)));
    String caption = "What is known of " + name + ".";
    if (fit.prior(group) instanceof Prior<?> given) {
      Prior<P> prior = likelihood.space().admit(given);
      if (prior instanceof Distribution<P> proper) {
        curves.add(Curve.of("prior", quantity.law().apply(proper)));
      } else if (whole) {
        curves.add(shape("prior (improper: shape only)", prior.kernel()));
      } else {
        caption += " The prior is improper, and has no density to draw.";
      }
    }
    if (whole) {
      Kernel<P> kernel = likelihood.kernel(fit.data().statistics().get(group));
      if (kernel.integrate() instanceof Integral.Finite<P> finite) {
        curves.add(
            Curve.of("likelihood (scaled to area 1)", quantity.law().apply(finite.distribution())));
      } else {
        curves.add(shape("likelihood (shape only)", kernel));
      }
    }
    return Densities.of(name, curves, caption);
  }

  @SuppressWarnings("unchecked") // It is called only where the posterior is univariate.
  private static Curve shape(String name, Kernel<?> kernel) {
    return Curve.shape(name, (Kernel<Double>) kernel);
  }
}
