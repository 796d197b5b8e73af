package org.priorkit.multivariate.mvnormal;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.priorkit.core.Form;
import org.priorkit.core.Parameter;
import org.priorkit.core.Space;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.StudentT;

/**
 * The law of a covariance that is {@link InverseWishart}(df, scale), and of a mean that given it is
 * normal with the covariance cov / n. Each mean is a t with df − p + 1 degrees of freedom.
 */
public final class NormalInverseWishart extends Elliptical<MeanCovariance> {
  private final double n;
  private final InverseWishart wishart;

  NormalInverseWishart(double[] mean, double n, InverseWishart wishart) {
    super(wishart.columns, mean, wishart.scale);
    this.n = n;
    this.wishart = wishart;
  }

  /** The distribution whose mean is worth n rows. For p columns, df is above p − 1. */
  public static NormalInverseWishart of(double[] mean, double n, double df, double[][] scale) {
    Columns.numbered(mean.length).require("scale", scale.length);
    return new NormalInverseWishart(
        Matrices.vector("mean", mean), Require.shape("n", n), InverseWishart.of(df, scale));
  }

  static String text(double[] mean, double n, double df, double[][] scale) {
    return "niw(mean="
        + Matrices.text(mean)
        + ", n="
        + Numbers.exact(n)
        + ", "
        + InverseWishart.arguments(df, scale);
  }

  @Override
  public Space<MeanCovariance> space() {
    return ColumnSpace.both(columns);
  }

  @Override
  public double logDensity(MeanCovariance theta) {
    columns.require("mean", theta.mean.length);
    double constant = mean.length * (LogSpace.LOG_TWO_PI - Math.log(n));
    double[] gap = Matrices.minus(theta.mean, mean);
    return Cholesky.ofAny(theta.cov)
        .map(
            at ->
                wishart.logDensity(at)
                    - (constant + at.logDeterminant() + n * at.distance(gap)) / 2)
        .orElse(Double.NEGATIVE_INFINITY);
  }

  @Override
  public MeanCovariance center() {
    return new MeanCovariance(mean, wishart.center());
  }

  @Override
  public MeanCovariance sample(RandomGenerator random) {
    double[][] root = Bartlett.root(wishart.root, wishart.df, random);
    double[] drawnMean = scatter(1 / Math.sqrt(n), root, random); // before the root is overwritten
    return new MeanCovariance(drawnMean, Bartlett.square(root));
  }

  @Override
  public Univariate marginal(Parameter parameter) {
    int i = columns.ofMean(parameter);
    return i >= 0
        ? marginal(i)
        : wishart.entry(parameter).orElseThrow(() -> ColumnSpace.both(columns).unknown(parameter));
  }

  /** The law of one column of the next row. */
  Univariate next(int i) {
    return wishart.t(mean[i], cov[i][i] * (1 + 1 / n));
  }

  @Override
  Univariate combination(double location, double spread) {
    return wishart.t(location, spread / n);
  }

  @Override
  Univariate given(double location, double spread, double distance) {
    double df = wishart.freedom() + 1;
    return StudentT.of(
        df, location, Math.sqrt(spread / df) * Elementary.hypot(1 / Math.sqrt(n), distance));
  }

  private JointForm joint() {
    return new JointForm(
        columns,
        new Exponent(wishart.df, mean.length + 2, true),
        new VectorMoments(n, mean, new double[mean.length], cov));
  }

  @Override
  public Optional<Form<MeanCovariance>> form() {
    return Optional.of(joint());
  }

  /** n is divided by the factor, and the covariance widens as an {@link InverseWishart} does. */
  @Override
  public NormalInverseWishart widened(double factor) {
    return new NormalInverseWishart(mean, Require.shape("n", n / factor), wishart.widened(factor));
  }

  @Override
  public String toString() {
    return text(mean, n, wishart.df, cov);
  }
}
