package org.priorkit.univariate;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Distribution;
import org.priorkit.core.Kernel;
import org.priorkit.core.Marginal;
import org.priorkit.core.Outcome;
import org.priorkit.core.Prior;
import org.priorkit.core.Sampling;
import org.priorkit.core.ScalarModel;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.data.Twins;
import org.priorkit.univariate.special.Saddlepoint;

/**
 * Counts of events in some exposure: P(y) = (rate × exposure)^y exp(−rate × exposure) / y!. The
 * conjugate prior is {@link Gamma}.
 */
public final class Poisson extends RateLikelihood<Poisson.Counts> {
  private static final Poisson INSTANCE = new Poisson();

  private Poisson() {}

  /** The likelihood. */
  public static Poisson likelihood() {
    return INSTANCE;
  }

  /** A model with this prior for the rate, and no data yet. */
  public static Model model(Prior<Double> prior) {
    return new Model(prior, INSTANCE.empty());
  }

  /**
   * The Poisson's statistic.
   *
   * @param count the total of events
   * @param exposure the total exposure
   * @param logSplit the log probability of the rows given those totals, which is free of the rate
   */
  public record Counts(long count, double exposure, double logSplit) implements Statistic<Counts> {
    /** Checks the totals. */
    public Counts {
      Require.count("count", (double) count);
      if (Require.nonNegative("exposure", exposure) > 0) {
        Require.scale("exposure", exposure);
      } else if (count > 0) {
        throw Require.failure("exposure", exposure, "positive, since count is " + count);
      }
    }

    /** One row. */
    public static Counts of(long count, double exposure) {
      return new Counts(count, exposure, 0);
    }

    /** Given their total, two counts are binomial in the shares of exposure. */
    @Override
    public Counts merge(Counts other) {
      long total = count + other.count;
      double sum = exposure + other.exposure;
      double split =
          total == 0
              ? 0
              : Saddlepoint.logBinomial(
                  (double) count, (double) total, exposure / sum, other.exposure / sum);
      return new Counts(total, sum, logSplit + other.logSplit + split);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Counts that
          && count == that.count
          && Double.compare(exposure, that.exposure) == 0
          && Double.compare(logSplit, that.logSplit) == 0;
    }

    @Override
    public int hashCode() {
      return Twins.hash((double) count, exposure, logSplit);
    }
  }

  /** A Poisson likelihood, a prior and the data so far. */
  public static final class Model extends ScalarModel<Counts, Model> {
    private Model(Prior<Double> prior, Counts data) {
      super(INSTANCE, prior, data);
    }

    @Override
    protected Model with(Prior<Double> prior, Counts data) {
      return new Model(prior, data);
    }

    /** This model, having also seen so many events in so much exposure. */
    public Model observe(long count, double exposure) {
      return observe(Counts.of(count, exposure));
    }

    /** The distribution of the count in a future exposure. */
    public Univariate predict(double exposure) {
      return prediction(Sizes.of("exposure", exposure));
    }
  }

  @Override
  public String expression() {
    return "poisson";
  }

  @Override
  public List<Layout<Counts>> layouts() {
    return List.of(new PoissonLayout());
  }

  @Override
  public Counts empty() {
    return Counts.of(0, 0);
  }

  @Override
  public Kernel<Double> kernel(Counts data) {
    return new Events(data.exposure).kernel((double) data.count).scaled(data.logSplit);
  }

  /** 1 / rate. */
  @Override
  public Optional<Kernel<Double>> fisherDeterminant() {
    return Optional.of(new GammaForm(0, 0).kernel());
  }

  @Override
  public Optional<Sampling<Counts>> sampling() {
    return Optional.of(
        new Sampling<>(
            "exposure",
            data -> OptionalDouble.of(data.exposure),
            data -> (double) data.count,
            Poisson::events,
            Optional.of(rate -> 1 / rate)));
  }

  private static Outcome events(double exposure) {
    return new Events(Require.scale("exposure", exposure));
  }

  @Override
  public OptionalDouble momentSize(double mean, double sd) {
    return OptionalDouble.of(mean / sd / sd);
  }

  @Override
  public List<Marginal> predict(Distribution<Double> belief, Sizes sizes) {
    return events(sizes.only("exposure").orElse(1)).predict("count_new", belief);
  }
}
