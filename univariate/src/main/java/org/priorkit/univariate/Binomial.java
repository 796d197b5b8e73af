package org.priorkit.univariate;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Distribution;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Marginal;
import org.priorkit.core.Outcome;
import org.priorkit.core.Prior;
import org.priorkit.core.Quantity;
import org.priorkit.core.Range;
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
 * Successes in trials, each with probability p: P(y) = C(n, y) p^y (1 − p)^(n − y). The conjugate
 * prior is {@link Beta}.
 */
public final class Binomial implements Likelihood<Binomial.Counts, Double> {
  private static final Binomial INSTANCE = new Binomial();

  private Binomial() {}

  /** The likelihood. */
  public static Binomial likelihood() {
    return INSTANCE;
  }

  /** A model with this prior for p, and no data yet. */
  public static Model model(Prior<Double> prior) {
    return new Model(prior, INSTANCE.empty());
  }

  /**
   * The binomial's statistic.
   *
   * @param successes the total of successes
   * @param trials the total of trials
   * @param logSplit the log probability of the rows given those totals, which is free of p
   */
  public record Counts(long successes, long trials, double logSplit) implements Statistic<Counts> {
    /** Checks the totals. */
    public Counts {
      Require.count("trials", (double) trials);
      if (Require.count("successes", (double) successes) > trials) {
        throw Require.failure(
            "successes", (double) successes, "at most trials, which is " + trials);
      }
    }

    /** One row. */
    public static Counts of(long successes, long trials) {
      return new Counts(successes, trials, 0);
    }

    @Override
    public Counts merge(Counts other) {
      double split =
          Saddlepoint.logHypergeometric(
              (double) successes, (double) trials, (double) other.successes, (double) other.trials);
      return new Counts(
          successes + other.successes, trials + other.trials, logSplit + other.logSplit + split);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Counts that
          && successes == that.successes
          && trials == that.trials
          && Double.compare(logSplit, that.logSplit) == 0;
    }

    @Override
    public int hashCode() {
      return Twins.hash((double) successes, (double) trials, logSplit);
    }
  }

  /** A binomial likelihood, a prior and the data so far. */
  public static final class Model extends ScalarModel<Counts, Model> {
    private Model(Prior<Double> prior, Counts data) {
      super(INSTANCE, prior, data);
    }

    @Override
    protected Model with(Prior<Double> prior, Counts data) {
      return new Model(prior, data);
    }

    /** This model, having also seen so many successes in so many trials. */
    public Model observe(long successes, long trials) {
      return observe(Counts.of(successes, trials));
    }

    /** The distribution of the successes in future trials. */
    public Univariate predict(long trials) {
      return prediction(Sizes.of("trials", (double) trials));
    }
  }

  @Override
  public String expression() {
    return "binomial";
  }

  @Override
  public Range space() {
    return Range.UNIT;
  }

  @Override
  public List<Quantity<Double>> quantities() {
    return List.of(Quantity.scalar("p"));
  }

  @Override
  public List<Layout<Counts>> layouts() {
    return List.of(new BinomialLayout());
  }

  @Override
  public Counts empty() {
    return Counts.of(0, 0);
  }

  @Override
  public Kernel<Double> kernel(Counts data) {
    return new Successes(data.trials).kernel((double) data.successes).scaled(data.logSplit);
  }

  /** 1 / (p (1 − p)). */
  @Override
  public Optional<Kernel<Double>> fisherDeterminant() {
    return Optional.of(new BetaForm(0, 0).kernel());
  }

  @Override
  public Optional<Distribution<Double>> vaguePrior(Distribution<Double> informative) {
    return Optional.of(Beta.of(1, 1));
  }

  @Override
  public String remedy(Counts data, Integral.Divergent<Double> divergence) {
    if (data.trials == 0) {
      return "at least one success and one failure";
    }
    return divergence.end() == Integral.End.LOWER ? "at least one success" : "at least one failure";
  }

  @Override
  public Optional<Sampling<Counts>> sampling() {
    return Optional.of(
        new Sampling<>(
            "trials",
            data -> OptionalDouble.of((double) data.trials),
            data -> (double) data.successes,
            Binomial::successes,
            Optional.of(p -> 1 / (p * (1 - p)))));
  }

  private static Outcome successes(double trials) {
    return new Successes(Require.count("trials", Require.positive("trials", trials)));
  }

  @Override
  public OptionalDouble momentSize(double mean, double sd) {
    return OptionalDouble.of(mean * (1 - mean) / (sd * sd) - 1);
  }

  @Override
  public List<Marginal> predict(Distribution<Double> belief, Sizes sizes) {
    return successes(sizes.only("trials").orElse(1)).predict("successes_new", belief);
  }
}
