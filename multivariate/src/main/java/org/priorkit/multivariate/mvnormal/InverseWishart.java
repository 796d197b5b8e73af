package org.priorkit.multivariate.mvnormal;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.priorkit.core.Form;
import org.priorkit.core.Parameter;
import org.priorkit.core.Space;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.Require;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.InverseGamma;
import org.priorkit.univariate.StudentT;
import org.priorkit.univariate.special.Saddlepoint;

/**
 * The law of a p × p covariance with the density det(scale / 2)^(df / 2) det(cov)^(−(df + p + 1) /
 * 2) exp(−tr(scale cov⁻¹) / 2) / Γₚ(df / 2). Its mean is scale / (df − p − 1). Variances are
 * inverse gamma. The quantiles of covariances, and all figures of correlations, come from seeded
 * draws.
 */
public final class InverseWishart extends Member<double[][]> {
  final Columns columns;
  final double df;
  final double[][] scale;

  /** The columns of the scale's Cholesky factor. */
  final double[][] root;

  private final Pairs pairs;

  InverseWishart(Columns columns, double df, double[][] scale) {
    this.columns = columns;
    this.df = df;
    this.scale = scale;
    root = Cholesky.ofAny(scale).orElseThrow().columns();
    pairs = new Pairs(freedom(), scale);
  }

  /** The distribution with df above p − 1, and a symmetric positive definite scale. */
  public static InverseWishart of(double df, double[][] scale) {
    double[][] checked = Matrices.definite("scale", scale);
    if (!(df > scale.length - 1)) {
      throw Require.failure(
          "df", df, "above " + (scale.length - 1) + ", one less than the number of columns");
    }
    return new InverseWishart(Columns.numbered(scale.length), Require.shape("df", df), checked);
  }

  static String arguments(double df, double[][] scale) {
    return "df=" + Numbers.exact(df) + ", scale=" + Matrices.text(scale) + ")";
  }

  /** The degrees of freedom of one variance: df − p + 1. */
  double freedom() {
    return df - (scale.length - 1);
  }

  /** The law of a normal whose variance is inverse gamma with this entry of a scale matrix. */
  Univariate t(double location, double spread) {
    return StudentT.of(freedom(), location, Math.sqrt(spread / freedom()));
  }

  /**
   * With B = L⁻¹ root, for the covariance's factor L, the entries of B are independent: normal
   * below the diagonal, and roots of χ² on it. In the saddle-point form, a huge df loses no digits.
   */
  double logDensity(Cholesky cov) {
    int p = scale.length;
    double log = -(p + 1) * cov.logDeterminant() / 2 - p * (p - 1) / 4.0 * Math.log(Math.PI);
    for (int j = 0; j < p; j++) {
      double[] column = cov.whiten(root[j]);
      double shape = (df - j) / 2;
      double x = column[j] * column[j] / 2;
      log += Saddlepoint.logPoisson(shape, x) + Math.log(shape) + LogSpace.power(x, j / 2.0);
      for (int i = j + 1; i < p; i++) {
        log -= column[i] * column[i] / 2;
      }
    }
    return log;
  }

  @Override
  public Space<double[][]> space() {
    return ColumnSpace.covariances(columns);
  }

  @Override
  public double logDensity(double[][] cov) {
    columns.require("cov", cov.length);
    return Cholesky.ofAny(cov).map(this::logDensity).orElse(Double.NEGATIVE_INFINITY);
  }

  /** The mode. */
  @Override
  public double[][] center() {
    return Matrices.times(1 / (df + scale.length + 1), scale);
  }

  @Override
  public double[][] sample(RandomGenerator random) {
    return Bartlett.square(Bartlett.root(root, df, random));
  }

  /** The law of cov[a,b] or cor[a,b], with the columns in either order. */
  @Override
  public Univariate marginal(Parameter parameter) {
    return entry(parameter).orElseThrow(() -> ColumnSpace.covariances(columns).unknown(parameter));
  }

  Optional<Univariate> entry(Parameter parameter) {
    int[] at = parameter.index().stream().mapToInt(columns.names::indexOf).sorted().toArray();
    if (at.length != 2 || at[0] < 0) {
      return Optional.empty();
    }
    int i = at[0];
    int j = at[1];
    if (parameter.name().equals("cov")) {
      return Optional.of(
          i == j
              ? InverseGamma.ofShapeScale(freedom() / 2, scale[i][i] / 2)
              : pairs.covariance(i, j));
    }
    return parameter.name().equals("cor") && i != j
        ? Optional.of(pairs.correlation(i, j))
        : Optional.empty();
  }

  @Override
  public Optional<Form<double[][]>> form() {
    return Optional.of(
        new CovarianceForm(columns, new Exponent(df, scale.length + 1, true), scale));
  }

  /**
   * Each variance widens as an inverse gamma: df − p + 1 and the scale are divided by the factor.
   */
  @Override
  public InverseWishart widened(double factor) {
    var wide = of(scale.length - 1 + freedom() / factor, Matrices.times(1 / factor, scale));
    return new InverseWishart(columns, wide.df, wide.scale);
  }

  @Override
  public String toString() {
    return "invwishart(" + arguments(df, scale);
  }
}
