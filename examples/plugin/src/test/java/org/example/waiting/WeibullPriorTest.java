package org.example.waiting;

import java.util.List;
import org.priorkit.core.Likelihood;
import org.priorkit.core.data.Row;
import org.priorkit.testkit.PriorContract;
import org.priorkit.univariate.Poisson;

class WeibullPriorTest extends PriorContract {
  @Override
  protected Likelihood<?, ?> likelihood() {
    return Poisson.likelihood();
  }

  @Override
  protected List<String> priors() {
    return List.of("weibull(0.5, 3)", "weibull(2, 1)");
  }

  @Override
  protected List<List<Row>> datasets() {
    return List.of(List.of(Row.of(3, 1), Row.of(0, 0.5), Row.of(7, 2), Row.of(2, 1)));
  }
}
