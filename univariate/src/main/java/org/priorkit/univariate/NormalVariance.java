package org.priorkit.univariate;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.priorkit.core.Distribution;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Marginal;
import org.priorkit.core.Prior;
import org.priorkit.core.Quantity;
import org.priorkit.core.Range;
import org.priorkit.core.Sampling;
import org.priorkit.core.ScalarModel;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.special.Saddlepoint;

/**
 * Normal values with a known mean and an unknown variance. The conjugate prior is {@link
 * InverseGamma}.
 */
public final class NormalVariance implements Likelihood<NormalVariance.Squares, Double> {
  private final double mean;

  private NormalVariance(double mean) {
    this.mean = mean;
  }

  /** The likelihood of values with this mean. */
  public static NormalVariance withMean(double mean) {
    return new NormalVariance(Require.real("mean", mean));
  }

  /** A model with this prior for the variance, and no data yet. */
  public Model model(Prior<Double> prior) {
    return new Model(prior, empty());
  }

  /**
   * The statistic of values about a known mean.
   *
   * @param n how many values there are
   * @param sum the sum of their squared distances from that mean
   */
  public record Squares(long n, double sum) implements Statistic<Squares> {
    /** Checks the totals. */
    public Squares {
      Require.count("n", (double) n);
      Require.nonNegative("the sum of squares", sum);
    }

    @Override
    public Squares merge(Squares other) {
      return new Squares(n + other.n, sum + other.sum);
    }

    /** (2π variance)^(−n / 2) exp(−sum / (2 variance)). */
    public Kernel<Double> kernel() {
      double half = (double) n / 2;
      var form = new InverseGammaForm(half - 1, sum / 2);
      double logFactor = -half * LogSpace.LOG_TWO_PI;
      return sum == 0
          ? form.kernel().scaled(logFactor)
          : Kernel.of(
                  Range.POSITIVE, form, variance -> -Saddlepoint.deviance(half, sum / 2 / variance))
              .scaled(logFactor + LogSpace.power(2 * half / sum, half) - half);
    }
  }

  /** A normal likelihood with a known mean, a prior and the data so far. */
  public final class Model extends ScalarModel<Squares, Model> {
    private Model(Prior<Double> prior, Squares data) {
      super(NormalVariance.this, prior, data);
    }

    @Override
    protected Model with(Prior<Double> prior, Squares data) {
      return new Model(prior, data);
    }

    /** This model, having also seen these values. */
    public Model observe(double... values) {
      return observe(
          Arrays.stream(values)
              .mapToObj(NormalVariance.this::square)
              .reduce(empty(), Squares::merge));
    }

    /** The distribution of the next value. */
    public Univariate predict() {
      return prediction(Sizes.DEFAULT);
    }
  }

  private Squares square(double y) {
    double distance = Require.real("y", y) - mean;
    return new Squares(1, distance * distance);
  }

  @Override
  public String expression() {
    return "normal(mean=" + Numbers.exact(mean) + ")";
  }

  @Override
  public Range space() {
    return Range.POSITIVE;
  }

  @Override
  public List<Quantity<Double>> quantities() {
    Quantity<Double> variance = Quantity.scalar("variance");
    return List.of(variance, variance.squareRoot("sd"));
  }

  @Override
  public List<Layout<Squares>> layouts() {
    return List.of(Layout.of(row -> square(row.number(0)), Field.of("y", Field.Kind.REAL)));
  }

  @Override
  public Squares empty() {
    return new Squares(0, 0);
  }

  @Override
  public Kernel<Double> kernel(Squares data) {
    return data.kernel();
  }

  /** 1 / variance². */
  @Override
  public Optional<Kernel<Double>> fisherDeterminant() {
    return Optional.of(new InverseGammaForm(1, 0).kernel());
  }

  @Override
  public boolean isVariance() {
    return true;
  }

  @Override
  public String remedy(Squares data, Integral.Divergent<Double> divergence) {
    return divergence.end() == Integral.End.LOWER
        ? "a value that differs from the mean"
        : "more values (a flat prior needs 3)";
  }

  @Override
  public Optional<Sampling<Squares>> sampling() {
    return Optional.of(
        new Sampling<>(
            "n",
            data -> OptionalDouble.of((double) data.n),
            Squares::sum,
            n -> new SumOfSquares(Require.shape("n", n)),
            Optional.of(variance -> 0.5 / (variance * variance))));
  }

  @Override
  public OptionalDouble momentSize(double mean, double sd) {
    return OptionalDouble.of(2 * (mean / sd * (mean / sd) + 2));
  }

  @Override
  public List<Marginal> predict(Distribution<Double> belief, Sizes sizes) {
    sizes.none();
    return new Scatter(mean).predict("y_new", belief);
  }
}
