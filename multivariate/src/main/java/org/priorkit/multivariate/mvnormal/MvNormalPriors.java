package org.priorkit.multivariate.mvnormal;

import java.util.Arrays;
import java.util.Optional;
import org.priorkit.core.Prior;
import org.priorkit.core.Space;
import org.priorkit.core.check.Require;

/**
 * The conjugate priors with their improper limits: n of 0, df from 0 to p − 1, or a scale of zeros.
 * Each takes the names of its columns from the space that it is for, if there is one.
 */
public final class MvNormalPriors {
  private MvNormalPriors() {}

  /** The prior whose proper members are {@link NormalInverseWishart}. */
  public static Prior<MeanCovariance> niw(
      double[] mean, double n, double df, double[][] scale, Optional<Space<?>> space) {
    Columns columns = columns(space, "mean", mean.length);
    columns.require("scale", scale.length);
    var moments =
        new VectorMoments(
            n == 0 ? 0 : Require.shape("n", n),
            Matrices.vector("mean", mean),
            new double[mean.length],
            checked(scale));
    var form = new JointForm(columns, exponent(df, 2, scale), moments);
    return Prior.of(form.kernel(), NormalInverseWishart.text(mean, n, df, scale));
  }

  /** The prior whose proper members are {@link InverseWishart}. */
  public static Prior<double[][]> inverseWishart(
      double df, double[][] scale, Optional<Space<?>> space) {
    var form =
        new CovarianceForm(
            columns(space, "scale", scale.length), exponent(df, 1, scale), checked(scale));
    return Prior.of(form.kernel(), "invwishart(" + InverseWishart.arguments(df, scale));
  }

  /** A {@link MultivariateNormal}. */
  public static MultivariateNormal normal(double[] mean, double[][] cov, Optional<Space<?>> space) {
    Columns columns = columns(space, "mean", mean.length);
    var checked = MeanCovariance.of(mean, cov);
    return new MultivariateNormal(columns, checked.mean, checked.cov);
  }

  private static Columns columns(Optional<Space<?>> space, String name, int size) {
    if (space.isPresent()
        && space.get() instanceof ColumnSpace<?> own
        && own.columns().size() > 0) {
      own.columns().require(name, size);
      return own.columns();
    }
    return Columns.numbered(size);
  }

  private static Exponent exponent(double df, int extra, double[][] scale) {
    return new Exponent(
        df == 0 ? 0 : Require.shape("df", df), scale.length + extra, !isZero(scale));
  }

  private static double[][] checked(double[][] scale) {
    return isZero(scale) ? Matrices.times(1, scale) : Matrices.definite("scale", scale);
  }

  private static boolean isZero(double[][] scale) {
    return Arrays.deepEquals(scale, new double[scale.length][scale.length]);
  }
}
