package org.priorkit.univariate;

import org.priorkit.core.Distribution;
import org.priorkit.core.data.Field;
import org.priorkit.core.Kernel;
import org.priorkit.core.data.Layout;
import java.util.List;
import org.priorkit.core.Marginal;
import java.util.Optional;
import java.util.OptionalDouble;
import org.priorkit.core.Outcome;
import org.priorkit.core.Prior;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.Sampling;
import org.priorkit.core.ScalarModel;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;

/**
 * Normal estimates of one mean, each with a known standard error. The conjugate prior is {@link
 * Normal}.
 */
public final class Estimate extends MeanLikelihood {
  private static final Estimate INSTANCE = new Estimate();

  private Estimate() {}

  /** The likelihood. */
  public static Estimate likelihood() {
    return INSTANCE;
  }

  /** A model with this prior for the mean, and no data yet. */
  public static Model model(Prior<Double> prior) {
    return new Model(prior, Moments.EMPTY);
  }

  /** The statistic of one estimate. */
  public static Moments of(double value, double se) {
    return Moments.weighted(value, 1 / (Require.scale("se", se) * se));
  }

  /** Estimates with known standard errors, a prior and the data so far. */
  public static final class Model extends ScalarModel<Moments, Model> {
    private Model(Prior<Double> prior, Moments data) {
      super(INSTANCE, prior, data);
    }

    @Override
    protected Model with(Prior<Double> prior, Moments data) {
      return new Model(prior, data);
    }

    /** This model, having also seen this estimate. */
    public Model observe(double value, double se) {
      return observe(of(value, se));
    }

    /** The distribution of a future estimate with this standard error. */
    public Univariate predict(double se) {
      return prediction(Sizes.of("se", se));
    }
  }

  @Override
  public String expression() {
    return "estimate";
  }

  @Override
  public List<Layout<Moments>> layouts() {
    return List.of(
        Layout.of(row -> of(row.number(0), row.number(1)), Field.of("value", Field.Kind.REAL), Field.of("se", Field.Kind.REAL)));
  }

  @Override
  public Kernel<Double> kernel(Moments data) {
    return data.kernelOfMean(1);
  }

  @Override
  public Optional<Sampling<Moments>> sampling() {
    return Optional.of(
        new Sampling<>(
            "se",
            data -> data.weight() > 0 ? OptionalDouble.of(1 / Math.sqrt(data.weight())) : OptionalDouble.empty(),
            Moments::mean,
            Estimate::measurement,
            Optional.empty()));
  }

  private static Outcome measurement(double se) {
    return new Measurement(Require.scale("se", se));
  }

  @Override
  public List<Marginal> predict(Distribution<Double> belief, Sizes sizes) {
    double se =
        sizes.only("se")
            .orElseThrow(() -> new RefusalException("A future estimate needs its standard error, as in --predict se=0.5."));
    return measurement(se).predict("value_new", belief);
  }
}
