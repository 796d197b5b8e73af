package org.priorkit.core;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.priorkit.core.data.Twins;

/** A distribution, seen as the posterior of one group with no data. */
record SingleGroup<P>(Distribution<P> distribution) implements GroupPosterior<P> {
  @Override
  public Distribution<P> group(int group) {
    return distribution;
  }

  @Override
  public Twins<?> twins() {
    return Twins.of(List.of(this));
  }

  @Override
  public OptionalDouble logEvidence() {
    return OptionalDouble.of(0);
  }

  @Override
  public Method method() {
    return distribution.method();
  }

  @Override
  public Function<RandomGenerator, Draw<P>> sampler(int... groups) {
    return random -> new Draw<>(List.of(distribution.sample(random)), List.of());
  }
}
