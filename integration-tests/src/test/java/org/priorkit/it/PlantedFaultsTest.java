package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.opentest4j.AssertionFailedError;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Parameter;
import org.priorkit.core.Prior;
import org.priorkit.core.Quantity;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.data.Tally;
import org.priorkit.testkit.DistributionContract;
import org.priorkit.testkit.LikelihoodContract;
import org.priorkit.testkit.PriorContract;
import org.priorkit.testkit.ScalarLikelihoodContract;
import org.priorkit.univariate.GammaForm;
import org.priorkit.univariate.Poisson;

/** Each law passes on a sound subject, and fails once a fault is planted in it. */
class PlantedFaultsTest {
  private static final Univariate GAMMA = Models.univariate("gamma(3, 2)");

  /** Replaces what one method returns, given its arguments and its true result. */
  private interface Fault extends BiFunction<Object[], Object, Object> {}

  @SuppressWarnings("unchecked")
  private static <T> T planted(Class<?> type, T sound, String method, Fault fault) {
    return (T)
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, called, args) -> {
              Object result = called.invoke(sound, args);
              return called.getName().equals(method) ? fault.apply(args, result) : result;
            });
  }

  private static <T> void catches(Function<T, Executable> law, T sound, T faulty) throws Throwable {
    law.apply(sound).execute();
    assertThatThrownBy(law.apply(faulty)::execute).isInstanceOf(AssertionFailedError.class);
  }

  private static Executable all(Stream<DynamicTest> tests) {
    return () -> {
      for (DynamicTest test : tests.toList()) {
        test.getExecutable().execute();
      }
    };
  }

  private static void distribution(
      Function<DistributionContract, Stream<DynamicTest>> law, String method, Fault fault)
      throws Throwable {
    catches(
        subject ->
            all(
                law.apply(
                    new DistributionContract() {
                      @Override
                      protected List<Univariate> distributions() {
                        return List.of(subject);
                      }
                    })),
        GAMMA,
        planted(Univariate.class, GAMMA, method, fault));
  }

  @Test
  void inADistribution() throws Throwable {
    Fault slightly = (args, result) -> (double) result * (1 + 1e-6);
    distribution(DistributionContract::theDensityIntegratesToOne, "density", slightly);
    distribution(DistributionContract::theTailsAreIntegralsOfTheDensity, "cdf", slightly);
    distribution(
        DistributionContract::theTailsAreIntegralsOfTheDensity,
        "probabilityAbove",
        (args, result) -> 1 - GAMMA.cdf((double) args[0]));
    distribution(DistributionContract::quantilesInvertTheTails, "quantile", slightly);
    distribution(DistributionContract::quantilesInvertTheTails, "upperQuantile", slightly);
    distribution(
        DistributionContract::theMomentsMatchTheDensity,
        "mean",
        (args, result) -> OptionalDouble.of(1.5001));
    distribution(
        DistributionContract::theMomentsMatchTheDensity,
        "sd",
        (args, result) -> OptionalDouble.of(0.75));
    distribution(
        DistributionContract::theMomentsMatchTheDensity,
        "sd",
        (args, result) -> OptionalDouble.empty());
    distribution(
        DistributionContract::drawsMatchTheTails, "draw", (args, result) -> 1.1 * (double) result);
    distribution(
        DistributionContract::theExpressionReadsBack,
        "expression",
        (args, result) -> Optional.of("gamma(3, 0.5)"));
    distribution(
        DistributionContract::theDensityIsProportionalToItsForm,
        "kernel",
        (args, result) -> Kernel.of(Range.POSITIVE, new GammaForm(4, 2), GAMMA::logDensity));
  }

  private static void inference(
      Function<PriorContract, Stream<DynamicTest>> law, String method, Fault fault)
      throws Throwable {
    Likelihood<Poisson.Counts, Double> sound = Poisson.likelihood();
    catches(
        subject ->
            all(
                law.apply(
                    new PriorLaws(
                        subject,
                        List.of("gamma(3, 2)"),
                        PriorLaws.randomDatasets(r -> Row.of(r.nextInt(5), 1))) {})),
        sound,
        planted(Likelihood.class, sound, method, fault));
  }

  @Test
  void inAnUpdate() throws Throwable {
    Fault tempered =
        (args, result) ->
            Range.POSITIVE
                .admit((Prior<?>) args[0])
                .update(Poisson.likelihood().kernel((Poisson.Counts) args[1]).pow(0.999));
    Fault forgetful =
        (args, result) -> Poisson.likelihood().update(GAMMA, (Poisson.Counts) args[1]);
    inference(PriorContract::bayesRuleHoldsPointwise, "update", tempered);
    inference(PriorContract::theUpdateMatchesQuadrature, "update", tempered);
    inference(PriorContract::theOrderOfUpdatesDoesNotMatter, "update", forgetful);
    inference(PriorContract::expressionsReadBack, "update", forgetful);
    var doubled = new Quantity<Double>(Parameter.of("rate"), rate -> 2 * rate, Univariate::of);
    inference(
        PriorContract::marginalsMatchTheDraws, "quantities", (args, result) -> List.of(doubled));
    inference(
        PriorContract::theEvidenceMatchesSimulation,
        "kernel",
        (args, result) -> Kernel.of(Range.POSITIVE, new GammaForm(9, 1), rate -> -rate));
  }

  /** How a statistic can go wrong. */
  private enum Flaw {
    NONE,
    DROPS_A_ROW,
    IS_LOST_IN_TRANSIT
  }

  /** Waiting times: their number and their sum. */
  private record Waits(double n, double sum, Flaw flaw) implements Statistic<Waits> {
    @Override
    public Waits merge(Waits other) {
      return flaw == Flaw.DROPS_A_ROW && other.n > 1
          ? this
          : new Waits(n + other.n, sum + other.sum, flaw);
    }

    @SuppressWarnings("UnusedMethod") // Serialization calls it.
    private Object readResolve() {
      return flaw == Flaw.IS_LOST_IN_TRANSIT ? new Waits(n, 0, flaw) : this;
    }
  }

  private record Waiting(Flaw flaw) implements Likelihood<Waits, Double> {
    @Override
    public String expression() {
      return "waiting";
    }

    @Override
    public Range space() {
      return Range.POSITIVE;
    }

    @Override
    public List<Quantity<Double>> quantities() {
      return List.of(Quantity.scalar("rate"));
    }

    @Override
    public List<Layout<Waits>> layouts() {
      return List.of(
          Layout.of(row -> new Waits(1, row.number(0), flaw), Field.of("time", Field.Kind.REAL)));
    }

    @Override
    public Waits empty() {
      return new Waits(0, 0, flaw);
    }

    @Override
    public Kernel<Double> kernel(Waits data) {
      return new GammaForm(data.n + 1, data.sum).kernel();
    }

    @Override
    public Optional<Kernel<Double>> fisherDeterminant() {
      return Optional.of(new GammaForm(-1, 0).kernel());
    }
  }

  private static final Likelihood<Waits, Double> WAITING = new Waiting(Flaw.NONE);

  private static LikelihoodContract<Waits, Double> contract(Likelihood<Waits, Double> subject) {
    return new ScalarLikelihoodContract<>() {
      @Override
      protected Likelihood<Waits, Double> likelihood() {
        return subject;
      }

      @Override
      protected List<Double> values() {
        return List.of(0.5, 4.0);
      }

      @Override
      protected Row simulate(Double rate, RandomGenerator random) {
        return Row.of(random.nextExponential() / rate);
      }

      @Override
      protected double logProbability(Row row, Double rate) {
        return Math.log(rate) - rate * row.number(0);
      }
    };
  }

  private static void likelihood(
      ThrowingConsumer<LikelihoodContract<Waits, Double>> law, Likelihood<Waits, Double> faulty)
      throws Throwable {
    catches(subject -> () -> law.accept(contract(subject)), WAITING, faulty);
  }

  private static Likelihood<Waits, Double> waiting(String method, Fault fault) {
    return planted(Likelihood.class, WAITING, method, fault);
  }

  @Test
  void inALikelihood() throws Throwable {
    likelihood(
        LikelihoodContract::theKernelIsTheProbabilityOfTheRows,
        waiting("kernel", (args, result) -> ((Kernel<?>) result).scaled(1e-6)));
    likelihood(LikelihoodContract::mergesAgree, new Waiting(Flaw.DROPS_A_ROW));
    likelihood(
        LikelihoodContract::theStatisticSurvivesSerialization,
        new Waiting(Flaw.IS_LOST_IN_TRANSIT));
    likelihood(
        LikelihoodContract::emptyStandsForNoRows,
        waiting("empty", (args, result) -> new Waits(1, 0, Flaw.NONE)));
    Layout<Waits> layout = WAITING.layouts().get(0);
    Layout<Waits> stale =
        planted(
            Layout.class,
            layout,
            "tally",
            (args, tally) -> {
              ((Tally<?>) tally).add(Row.of(1));
              return tally;
            });
    likelihood(
        LikelihoodContract::theTallyAgreesWithSummarize,
        waiting("layouts", (args, result) -> List.of(stale)));
    likelihood(
        LikelihoodContract::theKernelIsProportionalToItsForm,
        waiting(
            "kernel",
            (args, result) ->
                Kernel.of(
                    Range.POSITIVE,
                    new GammaForm(2, 1),
                    WAITING.kernel((Waits) args[0])::logValue)));
    Kernel<Double> root = new GammaForm(0, 0).kernel();
    likelihood(
        LikelihoodContract::theFisherInformationMatchesTheLikelihood,
        waiting("fisherDeterminant", (args, result) -> Optional.of(root)));
    likelihood(
        LikelihoodContract::theFisherInformationMatchesTheLikelihood,
        waiting("fisherBlocks", (args, result) -> List.of(root)));
  }
}
