package org.priorkit.it;

import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Nested;
import org.priorkit.core.Likelihood;
import org.priorkit.core.data.Row;
import org.priorkit.multivariate.multinomial.CategoryCounts;
import org.priorkit.multivariate.multinomial.Multinomial;
import org.priorkit.multivariate.mvnormal.MeanCovariance;
import org.priorkit.multivariate.mvnormal.MvNormal;
import org.priorkit.multivariate.mvnormal.MvNormalCovariance;
import org.priorkit.multivariate.mvnormal.MvNormalMean;
import org.priorkit.multivariate.mvnormal.VectorMoments;
import org.priorkit.multivariate.normal.MeanVariance;
import org.priorkit.multivariate.normal.NormalMeanVariance;
import org.priorkit.testkit.LikelihoodContract;
import org.priorkit.univariate.Moments;

/** Every likelihood of several parameters, against its textbook formula. */
class JointLikelihoodsTest {
  private static final List<String> NAMES = List.of("a", "b", "c");
  private static final double[] MEAN = {0.5, 1};
  private static final double[][] COV = {{2, 0.6}, {0.6, 1.5}};

  @Nested
  class Normal extends LikelihoodContract<Moments, MeanVariance> {
    @Override
    protected Likelihood<Moments, MeanVariance> likelihood() {
      return NormalMeanVariance.likelihood();
    }

    @Override
    protected List<double[]> points() {
      return List.of(new double[] {1, 2}, new double[] {-5, 0.1}, new double[] {0, 30});
    }

    @Override
    protected MeanVariance parameter(double[] x) {
      return new MeanVariance(x[0], x[1]);
    }

    @Override
    protected List<int[]> blocks() {
      return List.of(new int[] {0}, new int[] {1});
    }

    @Override
    protected Row simulate(MeanVariance theta, RandomGenerator random) {
      return Row.of(random.nextGaussian(theta.mean(), Math.sqrt(theta.variance())));
    }

    @Override
    protected double logProbability(Row row, MeanVariance theta) {
      return Textbook.logNormal(row.number(0) - theta.mean(), theta.variance());
    }
  }

  @Nested
  class Shares extends LikelihoodContract<CategoryCounts, double[]> {
    @Override
    protected Likelihood<CategoryCounts, double[]> likelihood() {
      return Multinomial.of(NAMES);
    }

    @Override
    protected List<double[]> points() {
      return List.of(new double[] {0.3, 0.3}, new double[] {0.1, 0.8}, new double[] {0.7, 0.05});
    }

    @Override
    protected double[] parameter(double[] x) {
      return new double[] {x[0], x[1], 1 - x[0] - x[1]};
    }

    @Override
    protected Row simulate(double[] theta, RandomGenerator random) {
      double u = random.nextDouble();
      int category = u < theta[0] ? 0 : u < theta[0] + theta[1] ? 1 : 2;
      return Row.labelled(NAMES.get(category), 0, 1 + random.nextInt(2));
    }

    @Override
    protected double logProbability(Row row, double[] theta) {
      return row.number(1) * Math.log(theta[NAMES.indexOf(row.label())]);
    }
  }

  @Nested
  class Vector extends LikelihoodContract<VectorMoments, MeanCovariance> {
    @Override
    protected Likelihood<VectorMoments, MeanCovariance> likelihood() {
      return MvNormal.of("a", "b");
    }

    @Override
    protected List<double[]> points() {
      return List.of(new double[] {0.5, 1, 2, 0.6, 1.5}, new double[] {-4, 9, 0.3, -0.2, 0.5});
    }

    @Override
    protected MeanCovariance parameter(double[] x) {
      return MeanCovariance.of(
          new double[] {x[0], x[1]}, new double[][] {{x[2], x[3]}, {x[3], x[4]}});
    }

    @Override
    protected List<int[]> blocks() {
      return List.of(new int[] {0, 1}, new int[] {2, 3, 4});
    }

    @Override
    protected Row simulate(MeanCovariance theta, RandomGenerator random) {
      return Textbook.bivariate(theta.mean(), theta.cov(), random);
    }

    @Override
    protected double logProbability(Row row, MeanCovariance theta) {
      return Textbook.logBivariate(row, theta.mean(), theta.cov());
    }
  }

  @Nested
  class VectorMean extends LikelihoodContract<VectorMoments, double[]> {
    @Override
    protected Likelihood<VectorMoments, double[]> likelihood() {
      return MvNormalMean.withCov(COV);
    }

    @Override
    protected List<double[]> points() {
      return List.of(new double[] {0.5, 1}, new double[] {-4, 9});
    }

    @Override
    protected double[] parameter(double[] x) {
      return x;
    }

    @Override
    protected Row simulate(double[] theta, RandomGenerator random) {
      return Textbook.bivariate(theta, COV, random);
    }

    @Override
    protected double logProbability(Row row, double[] theta) {
      return Textbook.logBivariate(row, theta, COV);
    }
  }

  @Nested
  class VectorCovariance extends LikelihoodContract<VectorMoments, double[][]> {
    @Override
    protected Likelihood<VectorMoments, double[][]> likelihood() {
      return MvNormalCovariance.withMean(MEAN);
    }

    @Override
    protected List<double[]> points() {
      return List.of(new double[] {2, 0.6, 1.5}, new double[] {0.3, -0.2, 0.5});
    }

    @Override
    protected double[][] parameter(double[] x) {
      return new double[][] {{x[0], x[1]}, {x[1], x[2]}};
    }

    @Override
    protected Row simulate(double[][] theta, RandomGenerator random) {
      return Textbook.bivariate(MEAN, theta, random);
    }

    @Override
    protected double logProbability(Row row, double[][] theta) {
      return Textbook.logBivariate(row, MEAN, theta);
    }
  }
}
