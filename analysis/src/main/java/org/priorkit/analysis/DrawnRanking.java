package org.priorkit.analysis;

import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.priorkit.core.Univariate;

/** Ranks numbers from their joint draws, where no integral serves. */
final class DrawnRanking {
  private DrawnRanking() {}

  /** It takes at most so many draws, and fewer the more numbers there are. */
  static Ranking of(
      List<Univariate> laws,
      Ranking.Goal goal,
      int most,
      Function<RandomGenerator, double[]> sampler) {
    int size = laws.size();
    int draws = Math.min(most, Math.max(2000, 20_000_000 / size / size));
    double[] chances = new double[size];
    double[] losses = new double[size];
    double[] squares = new double[size];
    RandomGenerator random = Sampled.seeded();
    for (int k = 0; k < draws; k++) {
      double[] values = sampler.apply(random);
      int best = 0;
      for (int i = 1; i < size; i++) {
        best = goal.sign() * (values[i] - values[best]) > 0 ? i : best;
      }
      chances[best]++;
      for (int i = 0; i < size; i++) {
        double loss = Math.abs(values[best] - values[i]);
        losses[i] += loss / draws;
        squares[i] += loss * loss / draws;
      }
    }
    boolean exists = laws.stream().allMatch(law -> law.mean().isPresent());
    double[] errors = new double[size];
    for (int i = 0; i < size; i++) {
      chances[i] /= draws;
      errors[i] = Math.sqrt(Math.max(0, squares[i] - losses[i] * losses[i]) / draws);
      losses[i] = exists ? losses[i] : Double.NaN;
    }
    return new Ranking(chances, losses, errors, draws);
  }
}
