package org.priorkit.it;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.priorkit.core.Likelihood;
import org.priorkit.core.data.Row;
import org.priorkit.testkit.PriorContract;

/** The prior contract for one likelihood, under flat, Jeffreys and some other priors. */
abstract class PriorLaws extends PriorContract {
  private final Likelihood<?, ?> likelihood;
  private final List<String> others;
  private final List<List<Row>> datasets;

  PriorLaws(Likelihood<?, ?> likelihood, List<String> others, List<List<Row>> datasets) {
    this.likelihood = likelihood;
    this.others = others;
    this.datasets = datasets;
  }

  /** Three datasets of twelve rows. */
  static List<List<Row>> randomDatasets(Function<RandomGenerator, Row> row) {
    var random = new SplittableRandom(1);
    return Stream.generate(() -> Stream.generate(() -> row.apply(random)).limit(12).toList())
        .limit(3)
        .toList();
  }

  @Override
  protected Likelihood<?, ?> likelihood() {
    return likelihood;
  }

  @Override
  protected List<String> priors() {
    return Stream.concat(Stream.of("flat", "jeffreys"), others.stream()).toList();
  }

  @Override
  protected List<List<Row>> datasets() {
    return datasets;
  }
}
