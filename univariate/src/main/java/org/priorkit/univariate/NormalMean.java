package org.priorkit.univariate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.priorkit.core.Distribution;
import org.priorkit.core.Kernel;
import org.priorkit.core.Marginal;
import org.priorkit.core.Outcome;
import org.priorkit.core.Prior;
import org.priorkit.core.Sampling;
import org.priorkit.core.ScalarModel;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;

/** Normal values with a known sd and an unknown mean. The conjugate prior is {@link Normal}. */
public final class NormalMean extends MeanLikelihood {
  private final double sd;

  private NormalMean(double sd) {
    this.sd = sd;
  }

  /** The likelihood of values with this standard deviation. */
  public static NormalMean withSd(double sd) {
    return new NormalMean(Require.scale("sd", sd));
  }

  /** The known standard deviation. */
  public double sd() {
    return sd;
  }

  /** A model with this prior for the mean, and no data yet. */
  public Model model(Prior<Double> prior) {
    return new Model(prior, empty());
  }

  /** A normal likelihood with a known sd, a prior and the data so far. */
  public final class Model extends ScalarModel<Moments, Model> {
    private Model(Prior<Double> prior, Moments data) {
      super(NormalMean.this, prior, data);
    }

    @Override
    protected Model with(Prior<Double> prior, Moments data) {
      return new Model(prior, data);
    }

    /** This model, having also seen these values. */
    public Model observe(double... values) {
      return observe(
          Arrays.stream(values).mapToObj(Moments::of).reduce(Moments.EMPTY, Moments::merge));
    }

    /** This model, having also seen that n values had this mean. */
    public Model observeMean(long n, double mean) {
      return observe(meanOf((double) n, mean));
    }

    /** The distribution of the next value. */
    public Univariate predict() {
      return prediction(Sizes.DEFAULT);
    }
  }

  private static Moments meanOf(double n, double mean) {
    return Moments.weighted(Require.real("mean", mean), (double) Require.count("n", n));
  }

  @Override
  public String expression() {
    return "normal(sd=" + Numbers.exact(sd) + ")";
  }

  @Override
  public List<Layout<Moments>> layouts() {
    return List.of(
        Layout.of(row -> Moments.of(row.number(0)), Field.of("y", Field.Kind.REAL)),
        Layout.of(
            row -> meanOf(row.number(0), row.number(1)),
            Field.of("n", Field.Kind.COUNT),
            Field.of("mean", Field.Kind.REAL)));
  }

  @Override
  public Kernel<Double> kernel(Moments data) {
    return data.kernelOfMean(sd);
  }

  @Override
  public Optional<Distribution<Double>> vaguePrior(Distribution<Double> informative) {
    OptionalDouble mean = Univariate.of(informative).mean();
    return mean.isPresent() ? Optional.of(Normal.of(mean.getAsDouble(), sd)) : Optional.empty();
  }

  @Override
  public Optional<Sampling<Moments>> sampling() {
    return Optional.of(
        new Sampling<>(
            "n",
            data -> OptionalDouble.of(data.weight()),
            Moments::mean,
            this::average,
            Optional.of(mean -> 1 / (sd * sd))));
  }

  @Override
  public OptionalDouble momentSize(double mean, double sd) {
    return OptionalDouble.of(this.sd / sd * (this.sd / sd));
  }

  private Outcome average(double n) {
    return new Measurement(sd / Math.sqrt((double) Require.count("n", Require.positive("n", n))));
  }

  /** With a size n, the prediction is of the mean of n values. */
  @Override
  public List<Marginal> predict(Distribution<Double> belief, Sizes sizes) {
    return average(sizes.only("n").orElse(1)).predict("y_new", belief);
  }
}
