package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.priorkit.cli.result.Subject;
import org.priorkit.core.Distribution;
import org.priorkit.core.GroupPosterior;
import org.priorkit.core.Marginal;
import org.priorkit.core.Method;
import org.priorkit.core.Quantity;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Spelling;

/**
 * A prior, seen as the posterior of one group with no data, so that it takes the same questions.
 *
 * @param <P> the type of the parameter
 * @param prior the prior
 * @param quantities the numbers to report of it
 */
record Belief<P>(Distribution<P> prior, List<Quantity<P>> quantities) implements GroupPosterior<P> {
  Subject<P> subject(Function<Distribution<P>, List<Marginal>> predictions) {
    return new Subject<>(List.of(), quantities, this, predictions, this::marginal);
  }

  private Univariate marginal(String name) {
    var names = new ArrayList<String>();
    for (Quantity<P> quantity : quantities) {
      if (quantity.parameter().toString().equals(name)) {
        return quantity.law().apply(prior);
      }
      names.add(quantity.parameter().toString());
    }
    throw Spelling.unknown("parameter", name, names);
  }

  @Override
  public Distribution<P> group(int group) {
    return prior;
  }

  @Override
  public int twin(int group) {
    return group;
  }

  @Override
  public OptionalDouble logEvidence() {
    return OptionalDouble.of(0);
  }

  @Override
  public Method method() {
    return prior.method();
  }

  @Override
  public Function<RandomGenerator, Draw<P>> sampler() {
    return random -> new Draw<>(List.of(prior.sample(random)), List.of());
  }
}
