package org.priorkit.multivariate.normal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.priorkit.core.Distribution;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Marginal;
import org.priorkit.core.Parameter;
import org.priorkit.core.Prior;
import org.priorkit.core.Quantity;
import org.priorkit.core.Sizes;
import org.priorkit.core.Space;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.univariate.Moments;
import org.priorkit.univariate.NormalVariance;

/**
 * Normal values whose mean and variance are both unknown. The conjugate prior is {@link
 * NormalInverseGamma}, and {@link Semiconjugate} makes the two independent.
 */
public final class NormalMeanVariance implements Likelihood<Moments, MeanVariance> {
  private static final NormalMeanVariance INSTANCE = new NormalMeanVariance();

  private NormalMeanVariance() {}

  /** The likelihood. */
  public static NormalMeanVariance likelihood() {
    return INSTANCE;
  }

  /** A model with this prior, and no data yet. */
  public static Model model(Prior<MeanVariance> prior) {
    return new Model(prior, Moments.EMPTY);
  }

  /** A normal likelihood, a prior and the data so far. */
  public static final class Model extends org.priorkit.core.Model<Moments, MeanVariance, Model> {
    private Model(Prior<MeanVariance> prior, Moments data) {
      super(INSTANCE, prior, data);
    }

    @Override
    protected Model with(Prior<MeanVariance> prior, Moments data) {
      return new Model(prior, data);
    }

    /** This model, having also seen these values. */
    public Model observe(double... values) {
      return observe(
          Arrays.stream(values).mapToObj(Moments::of).reduce(Moments.EMPTY, Moments::merge));
    }

    /** This model, having also seen n values with this mean and sd (divisor n − 1). */
    public Model observeSummary(long n, double mean, double sd) {
      return observe(Moments.ofSummary(n, mean, sd));
    }

    /** The posterior of the mean, with the variance integrated out. */
    public Univariate mean() {
      return posterior().marginal(MeanVariance.MEAN);
    }

    /** The posterior of the variance, with the mean integrated out. */
    public Univariate variance() {
      return posterior().marginal(MeanVariance.VARIANCE);
    }

    /** The distribution of the next value. */
    public Univariate predict() {
      return NextValue.under(posterior());
    }
  }

  @Override
  public String expression() {
    return "normal";
  }

  @Override
  public Space<MeanVariance> space() {
    return HalfPlane.INSTANCE;
  }

  @Override
  public List<Quantity<MeanVariance>> quantities() {
    return space().quantities();
  }

  @Override
  public List<Layout<Moments>> layouts() {
    return List.of(
        Layout.of(row -> Moments.of(row.number(0)), Field.of("y", Field.Kind.REAL)),
        Layout.of(
            row ->
                Moments.ofSummary(Require.count("n", row.number(0)), row.number(1), row.number(2)),
            Field.of("n", Field.Kind.COUNT),
            Field.of("mean", Field.Kind.REAL),
            Field.of("sd", Field.Kind.REAL)));
  }

  @Override
  public Moments empty() {
    return Moments.EMPTY;
  }

  /** (2π v)^(−n / 2) exp(−(squares + n (m − ȳ)²) / (2v)). */
  @Override
  public Kernel<MeanVariance> kernel(Moments data) {
    var form =
        new NigForm(data.mean(), data.weight(), (double) (data.rows() - 3) / 2, data.squares() / 2);
    // At the sample mean, this is the likelihood of a variance alone, and has its constant.
    double logFactor = new NormalVariance.Squares(data.rows(), data.squares()).kernel().logFactor();
    return form.kernel().scaled(logFactor + data.logWeights() / 2);
  }

  /** 1 / variance³. */
  @Override
  public Optional<Kernel<MeanVariance>> fisherDeterminant() {
    return Optional.of(NigForm.ofPower(3).kernel());
  }

  /** A constant for the mean, and 1 / variance² for the variance. */
  @Override
  public List<Kernel<MeanVariance>> fisherBlocks() {
    return List.of(NigForm.ofPower(0).kernel(), NigForm.ofPower(2).kernel());
  }

  @Override
  public String remedy(Moments data, Integral.Divergent<MeanVariance> divergence) {
    return divergence.end() == Integral.End.LOWER
        ? "two values that differ, as these have no spread"
        : "more values than " + data.rows() + " (jeffreys takes 2 that differ, and flat takes 4)";
  }

  @Override
  public List<Marginal> predict(Distribution<MeanVariance> belief, Sizes sizes) {
    sizes.none();
    return List.of(new Marginal(Parameter.of("y_new"), NextValue.under(belief)));
  }
}
