package org.priorkit.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.data.Twins;

/** The posterior of groups that have a prior each and share nothing. */
final class IndependentGroups<S extends Statistic<S>, P> implements GroupPosterior<P> {
  /** Up to this many groups keep their posteriors. More would fill memory. */
  private static final int MOST_KEPT = 30_000;

  private final Likelihood<S, P> likelihood;
  private final Groups<S> data;
  private final Prior<P> common;
  private final Map<Integer, Prior<P>> own;
  private final Twins<?> twins;
  private final Map<Integer, Update<P>> kept = new ConcurrentHashMap<>();

  IndependentGroups(
      Likelihood<S, P> likelihood, Groups<S> data, Prior<P> common, Map<Integer, Prior<P>> own) {
    this.likelihood = likelihood;
    this.data = data;
    this.common = common;
    this.own = own;
    this.twins = own.isEmpty() ? Twins.of(data.statistics()) : Twins.of(keys());
  }

  /** What tells the groups apart. One with a prior of its own is like no other. */
  private List<Object> keys() {
    var keys = new ArrayList<Object>(data.statistics());
    own.keySet().forEach(group -> keys.set(group, group));
    return keys;
  }

  private Prior<P> prior(int group) {
    return own.isEmpty() ? common : own.getOrDefault(group, common);
  }

  private Update<P> update(int group) {
    return data.size() > MOST_KEPT
        ? compute(group)
        : kept.computeIfAbsent(twins.twin(group), this::compute);
  }

  private Update<P> compute(int group) {
    try {
      return likelihood.update(prior(group), data.statistics().get(group));
    } catch (RefusalException refusal) {
      throw data.isGrouped()
          ? refusal.at("Group " + Spelling.quoted(data.names().get(group)))
          : refusal;
    }
  }

  @Override
  public Distribution<P> group(int group) {
    return update(group).posterior();
  }

  @Override
  public Twins<?> twins() {
    return twins;
  }

  @Override
  public OptionalDouble logEvidence() {
    double[] logs = new double[twins.kinds().size()];
    for (int place = 0; place < logs.length; place++) {
      if (prior(twins.first(place)) instanceof ImproperPrior) {
        return OptionalDouble.empty();
      }
    }
    Parallel.forEach(
        logs.length,
        place ->
            logs[place] =
                twins.copies(place) * update(twins.first(place)).logEvidence().orElseThrow());
    return OptionalDouble.of(Arrays.stream(logs).sum());
  }

  @Override
  public Method method() {
    Method method = Method.CLOSED_FORM;
    for (int group : own.keySet()) {
      method = method.and(group(group).method());
    }
    int plain = 0;
    while (own.containsKey(plain)) {
      plain++;
    }
    return plain < twins.size() ? method.and(group(plain).method()) : method;
  }

  @Override
  public Function<RandomGenerator, Draw<P>> sampler(int... groups) {
    var distinct = new HashMap<Integer, Distribution<P>>();
    List<Distribution<P>> posteriors =
        Arrays.stream(groups)
            .mapToObj(group -> distinct.computeIfAbsent(twins.twin(group), this::group))
            .toList();
    return random -> {
      var values = new ArrayList<P>(groups.length);
      for (Distribution<P> posterior : posteriors) {
        values.add(posterior.sample(random));
      }
      return new Draw<>(values, List.of());
    };
  }
}
