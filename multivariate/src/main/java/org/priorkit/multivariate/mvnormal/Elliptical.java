package org.priorkit.multivariate.mvnormal;

import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.random.RandomGenerator;
import org.priorkit.core.Parameter;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Require;
import org.priorkit.core.expression.Term;
import org.priorkit.univariate.special.Ziggurat;

/** What the normal and the t of a mean vector share: linear combinations stay in the family. */
abstract class Elliptical<P> extends Member<P> {
  final Columns columns;
  final double[] mean;

  /** The matrix that gives the contours their shape. */
  final double[][] cov;

  Elliptical(Columns columns, double[] mean, double[][] cov) {
    this.columns = columns;
    this.mean = mean;
    this.cov = cov;
  }

  /** The law of a combination aᵀx, from aᵀ mean and aᵀ cov a. */
  abstract Univariate combination(double location, double spread);

  /** The same, given a mean that lies so far from its centre, in units of √cov. */
  abstract Univariate given(double location, double spread, double distance);

  Univariate marginal(int i) {
    return combination(mean[i], cov[i][i]);
  }

  /** The exact law of the difference of two means. */
  @Override
  public Optional<Univariate> contrast(Parameter first, Term.Operator operator, Parameter second) {
    int i = columns.ofMean(first);
    int j = columns.ofMean(second);
    return operator != Term.Operator.DIFFERENCE || i < 0 || j < 0 || i == j
        ? Optional.empty()
        : Optional.of(
            combination(mean[i] - mean[j], (cov[i][i] - cov[i][j]) + (cov[j][j] - cov[i][j])));
  }

  /** The exact law of one mean given another. */
  @Override
  public Optional<DoubleFunction<Univariate>> conditional(Parameter of, Parameter given) {
    int i = columns.ofMean(of);
    int j = columns.ofMean(given);
    if (i < 0 || j < 0 || i == j) {
      return Optional.empty();
    }
    double slope = cov[i][j] / cov[j][j];
    double rest = cov[i][i] - slope * cov[i][j];
    // A location cannot pass 1e100. Values that would take it there must have no mass to speak of.
    double reach = Require.MAX_MAGNITUDE / 2 / Math.max(1, Math.abs(slope));
    if (marginal(j).probabilityAbove(mean[j] + reach) > 1e-20) {
      return Optional.empty();
    }
    return Optional.of(
        x -> {
          double gap = Math.max(-reach, Math.min(reach, x - mean[j]));
          return given(mean[i] + slope * gap, rest, gap / Math.sqrt(cov[j][j]));
        });
  }

  /** mean + factor × L z, for standard normal z and the columns of a lower triangle L. */
  double[] scatter(double factor, double[][] root, RandomGenerator random) {
    double[] x = new double[mean.length];
    for (int j = 0; j < x.length; j++) {
      double z = factor * Ziggurat.normal(random);
      for (int i = j; i < x.length; i++) {
        x[i] += z * root[j][i];
      }
      x[j] += mean[j];
    }
    return x;
  }
}
