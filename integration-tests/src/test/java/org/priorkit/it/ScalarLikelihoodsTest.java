package org.priorkit.it;

import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Nested;
import org.priorkit.core.Likelihood;
import org.priorkit.core.data.Row;
import org.priorkit.testkit.ScalarLikelihoodContract;
import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.Estimate;
import org.priorkit.univariate.Exponential;
import org.priorkit.univariate.Moments;
import org.priorkit.univariate.NormalMean;
import org.priorkit.univariate.NormalVariance;
import org.priorkit.univariate.Poisson;

/** Every likelihood of one parameter, against its textbook formula. */
class ScalarLikelihoodsTest {
  @Nested
  class Successes extends ScalarLikelihoodContract<Binomial.Counts> {
    @Override
    protected Likelihood<Binomial.Counts, Double> likelihood() {
      return Binomial.likelihood();
    }

    @Override
    protected List<Double> values() {
      return List.of(0.05, 0.4, 0.9);
    }

    @Override
    protected Row simulate(Double theta, RandomGenerator random) {
      int trials = 1 + random.nextInt(9);
      return Row.of((double) random.doubles(trials).filter(u -> u < theta).count(), trials);
    }

    @Override
    protected double logProbability(Row row, Double theta) {
      return Textbook.logBinomial(row.number(0), row.number(1), theta);
    }
  }

  @Nested
  class Events extends ScalarLikelihoodContract<Poisson.Counts> {
    @Override
    protected Likelihood<Poisson.Counts, Double> likelihood() {
      return Poisson.likelihood();
    }

    @Override
    protected List<Double> values() {
      return List.of(0.3, 2.0, 9.0);
    }

    @Override
    protected Row simulate(Double theta, RandomGenerator random) {
      double exposure = random.nextDouble(0.2, 3);
      return Row.of(Textbook.poisson(theta * exposure, random), exposure);
    }

    @Override
    protected double logProbability(Row row, Double theta) {
      return Textbook.logPoisson(row.number(0), theta * row.number(1));
    }
  }

  /** Each time is censored when 1.5 times the mean has passed. */
  @Nested
  class Times extends ScalarLikelihoodContract<Exponential.Times> {
    @Override
    protected Likelihood<Exponential.Times, Double> likelihood() {
      return Exponential.likelihood();
    }

    @Override
    protected List<Double> values() {
      return List.of(0.1, 1.0, 30.0);
    }

    @Override
    protected Row simulate(Double theta, RandomGenerator random) {
      double time = random.nextExponential();
      return Row.of(Math.min(time, 1.5) / theta, time < 1.5 ? 1 : 0);
    }

    @Override
    protected double logProbability(Row row, Double theta) {
      return row.number(1) * Math.log(theta) - theta * row.number(0);
    }
  }

  @Nested
  class Mean extends ScalarLikelihoodContract<Moments> {
    @Override
    protected Likelihood<Moments, Double> likelihood() {
      return NormalMean.withSd(2);
    }

    @Override
    protected List<Double> values() {
      return List.of(-3.0, 0.0, 40.0);
    }

    @Override
    protected Row simulate(Double theta, RandomGenerator random) {
      return Row.of(random.nextGaussian(theta, 2));
    }

    @Override
    protected double logProbability(Row row, Double theta) {
      return Textbook.logNormal(row.number(0) - theta, 4);
    }
  }

  @Nested
  class Estimates extends ScalarLikelihoodContract<Moments> {
    @Override
    protected Likelihood<Moments, Double> likelihood() {
      return Estimate.likelihood();
    }

    @Override
    protected List<Double> values() {
      return List.of(-3.0, 0.0, 40.0);
    }

    @Override
    protected Row simulate(Double theta, RandomGenerator random) {
      double se = random.nextDouble(0.5, 4);
      return Row.of(random.nextGaussian(theta, se), se);
    }

    @Override
    protected double logProbability(Row row, Double theta) {
      return Textbook.logNormal(row.number(0) - theta, row.number(1) * row.number(1));
    }
  }

  @Nested
  class Variance extends ScalarLikelihoodContract<NormalVariance.Squares> {
    @Override
    protected Likelihood<NormalVariance.Squares, Double> likelihood() {
      return NormalVariance.withMean(1);
    }

    @Override
    protected List<Double> values() {
      return List.of(0.1, 2.0, 50.0);
    }

    @Override
    protected Row simulate(Double theta, RandomGenerator random) {
      return Row.of(random.nextGaussian(1, Math.sqrt(theta)));
    }

    @Override
    protected double logProbability(Row row, Double theta) {
      return Textbook.logNormal(row.number(0) - 1, theta);
    }
  }
}
