package org.example.waiting;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.priorkit.core.data.Row;
import org.priorkit.jeffreys.Jeffreys;
import org.priorkit.testkit.ScalarLikelihoodContract;
import org.priorkit.univariate.Beta;

class GeometricTest extends ScalarLikelihoodContract<Geometric.Runs> {
  @Override
  protected Geometric likelihood() {
    return new Geometric();
  }

  @Override
  protected List<Double> values() {
    return List.of(0.1, 0.5, 0.8);
  }

  @Override
  protected Row simulate(Double p, RandomGenerator random) {
    int failures = 0;
    while (random.nextDouble() >= p) {
      failures++;
    }
    return Row.of(failures);
  }

  @Override
  protected double logProbability(Row row, Double p) {
    return Math.log(p * Math.pow(1 - p, row.number(0)));
  }

  @Test
  void theJeffreysPosteriorIsExact() {
    var update = likelihood().update(Jeffreys.of(likelihood()), new Geometric.Runs(3, 11));
    assertEquals(Beta.of(3, 11.5), update.posterior());
  }
}
