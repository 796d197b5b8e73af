package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import org.priorkit.core.GroupPosterior;
import org.priorkit.core.ImproperException;
import org.priorkit.core.Marginal;
import org.priorkit.core.Method;
import org.priorkit.core.Parameter;
import org.priorkit.core.Univariate;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.data.Twins;

/**
 * The posterior under a hierarchical prior, with the hyperparameters integrated out and not
 * estimated. Each figure is worked out when first asked for.
 */
public final class Pooled implements GroupPosterior<Double> {
  /**
   * Up to this many distinct groups, a likelihood with no quick form is summed afresh at each
   * point.
   */
  private static final int MOST_SUMMED = 30;

  /** Up to this many groups keep their posteriors. */
  private static final int MOST_KEPT = 2000;

  private final Population population;
  private final IntFunction<Datum> data;
  private final Twins<?> twins;
  private final Grid grid;
  private final SharedLaws sharedLaws;
  private final Quotients quotients;
  private final Lazy<GroupLaws> groupLaws;
  private final List<Marginal> shared = new ArrayList<>();
  private final Lazy<OptionalDouble> logEvidence;
  private final Map<Integer, Univariate> kept = new ConcurrentHashMap<>();

  /**
   * Integrates over the hyperparameters.
   *
   * @param name the name of a group's parameter
   * @param logPeaks the sum of the groups' greatest log likelihoods; empty if a hyperprior is
   *     improper
   */
  Pooled(
      Population population,
      Hyperprior prior,
      Sample sample,
      IntFunction<Datum> data,
      Twins<?> twins,
      String name,
      Optional<DoubleSupplier> logPeaks) {
    this.population = population;
    this.data = data;
    this.twins = twins;
    Optional<Population.Evidence> quick = population.quickEvidence(sample);
    Population.Evidence summed = summed(sample);
    boolean many = quick.isEmpty() && sample.data().size() > MOST_SUMMED;
    Optional<Plane> wide = many ? overdispersed(prior, sample) : Optional.empty();
    Plane plane = wide.orElseGet(() -> plane(prior, quick.orElse(summed), sample));
    Plane tails = plane;
    if (many) {
      // The tails' powers level off with the number of groups, so a few show which moments exist.
      Sample few = sample.thinned(MOST_SUMMED);
      tails = plane(prior, summed(few), few);
    }
    if ((many && wide.isEmpty())
        || (population instanceof LinkedPopulation && !sample.data().isEmpty())) {
      var surface = new Surface(plane, summed.log(), sample, !many);
      var evidence = new Population.Evidence(surface::at, 4 * summed.noise());
      plane = new Plane(population, prior, evidence, plane.location, plane.start);
    }
    if (logPeaks.isEmpty() && !prior.isDefault() && !tails.converges(Plane.NO_TILT)) {
      throw new ImproperException(
          "The posterior is improper: these data do not make up for the improper hyperprior. It needs more groups, or proper hyperpriors.");
    }
    Grid whole = new Grid(plane);
    this.grid = whole;
    var expectations = new Expectations(whole, tails);
    this.sharedLaws = new SharedLaws(whole, expectations, sample);
    this.quotients = new Quotients(plane, expectations);
    var precise = new Lazy<>(() -> new PreciseGroups(whole));
    this.groupLaws = new Lazy<>(() -> new GroupLaws(whole, precise.get(), quotients, sample));
    this.logEvidence =
        new Lazy<>(
            () ->
                logPeaks.isEmpty()
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(logPeaks.get().getAsDouble() + logMass(whole, summed)));
    for (int axis = 0; axis < 2; axis++) {
      shared.add(
          new Marginal(
              Parameter.of(population.axes().get(axis).name()), sharedLaws.hyperparameter(axis)));
    }
    if (!(population instanceof NormalPopulation)) {
      shared.add(new Marginal(Parameter.of(name + "_population"), sharedLaws.populationMean()));
    }
    var unseen = new Lazy<>(() -> precise.get().of(Datum.NONE));
    shared.add(
        new Marginal(
            Parameter.of(name + "_new"),
            Law.lazy(
                unseen,
                () ->
                    sharedLaws.newGroupMoments(
                        () -> precise.get().withMoments(Datum.NONE, unseen)))));
  }

  private Population.Evidence summed(Sample sample) {
    return new Population.Evidence(
        (u, v) -> sample.sum(datum -> population.logEvidence(datum, u, v)),
        2e-9 * Math.sqrt(1 + sample.groups()));
  }

  /** The plane of the overdispersed form, if the posterior keeps to where that is accurate. */
  private Optional<Plane> overdispersed(Hyperprior prior, Sample sample) {
    Optional<DoubleBinaryOperator> log = population.overdispersedEvidence(sample);
    if (log.isEmpty()) {
      return Optional.empty();
    }
    Plane rough = plane(prior, new Population.Evidence(log.get(), 0), sample);
    OptionalDouble noise = Rising.noise(sample.groups() * Math.exp(-rough.start), sample);
    return noise.isPresent() && rough.depth(rough.start - 2) > 100
        ? Optional.of(
            new Plane(
                population,
                prior,
                new Population.Evidence(log.get(), 4 * noise.getAsDouble()),
                rough.location,
                rough.start))
        : Optional.empty();
  }

  private Plane plane(Hyperprior prior, Population.Evidence evidence, Sample sample) {
    return new Plane(
        population, prior, evidence, population.location(sample), population.dispersion(sample));
  }

  /** The quick likelihood lacks a constant, which one direct sum supplies. */
  private static double logMass(Grid grid, Population.Evidence summed) {
    double u = grid.plane.location.center();
    double v = grid.plane.start;
    return grid.logMass
        - grid.plane.logDensity(u, v)
        + grid.plane.prior.logDensity().applyAsDouble(u, v)
        + summed.log().applyAsDouble(u, v);
  }

  /** The posterior of alpha, or of mu. */
  public Univariate firstHyperparameter() {
    return shared.get(0).distribution();
  }

  /** The posterior of beta, or of tau. */
  public Univariate secondHyperparameter() {
    return shared.get(1).distribution();
  }

  /** The posterior of the mean of the population that the groups' parameters come from. */
  public Univariate populationMean() {
    return shared.get(shared.size() == 4 ? 2 : 0).distribution();
  }

  /** The distribution of the parameter of a group not yet seen, which is its prior. */
  public Univariate newGroup() {
    return shared.get(shared.size() - 1).distribution();
  }

  @Override
  public Univariate group(int group) {
    Datum datum = data.apply(group);
    if (datum.isEmpty()) {
      return newGroup();
    }
    GroupLaws laws = groupLaws.get();
    return twins.size() > MOST_KEPT
        ? laws.of(datum)
        : kept.computeIfAbsent(twins.twin(group), twin -> laws.of(datum));
  }

  @Override
  public Twins<?> twins() {
    return twins;
  }

  @Override
  public OptionalDouble logEvidence() {
    return logEvidence.get();
  }

  @Override
  public Method method() {
    return Method.QUADRATURE;
  }

  @Override
  public List<Marginal> shared() {
    return Collections.unmodifiableList(shared);
  }

  @Override
  public List<Part<Double>> independentParts() {
    List<Node> nodes = groupLaws.get().jointNodes();
    double total = nodes.stream().mapToDouble(Node::weight).sum();
    return nodes.stream()
        .map(
            node ->
                new Part<Double>(
                    node.weight() / total,
                    group -> population.conditional(data.apply(group), node)))
        .toList();
  }

  @Override
  public Optional<Moments> momentsOfRatio(int numerator, int divisor) {
    int most = Moments.of(group(numerator)).order();
    return quotients.ofRatio(data.apply(numerator), data.apply(divisor), most);
  }

  /**
   * Draws v from its posterior, then u given v, then each group given both. None comes from the
   * grid.
   */
  @Override
  public Function<RandomGenerator, Draw<Double>> sampler(int... groups) {
    Univariate dispersion = sharedLaws.dispersion();
    return random -> {
      double v = dispersion.draw(random);
      double u = grid.plane.locationGiven(v).draw(random);
      // Further toward complete pooling, the groups would differ by less than rounding.
      Node node = population.node(u, Math.max(v, grid.plane.start - 40), 1);
      var values = new ArrayList<Double>(groups.length);
      for (int group : groups) {
        values.add(population.conditional(data.apply(group), node).draw(random));
      }
      var others = new ArrayList<Double>();
      others.add(population.axes().get(0).transform().forward().applyAsDouble(population.p(u, v)));
      others.add(population.axes().get(1).transform().forward().applyAsDouble(population.q(u, v)));
      if (shared.size() == 4) {
        others.add(population.link().forward().applyAsDouble(population.center(u, v)));
      }
      others.add(population.conditional(Datum.NONE, node).draw(random));
      return new Draw<>(values, others);
    };
  }
}
