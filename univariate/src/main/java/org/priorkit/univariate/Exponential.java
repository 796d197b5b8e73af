package org.priorkit.univariate;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.Distribution;
import org.priorkit.core.Kernel;
import org.priorkit.core.Marginal;
import org.priorkit.core.Prior;
import org.priorkit.core.Range;
import org.priorkit.core.Sampling;
import org.priorkit.core.ScalarModel;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Row;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.data.Twins;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.special.Saddlepoint;

/**
 * Times to an event, with density rate × exp(−rate × time). A right-censored time counts only as
 * exp(−rate × time). The conjugate prior is {@link Gamma}.
 */
public final class Exponential extends RateLikelihood<Exponential.Times> {
  private static final Exponential INSTANCE = new Exponential();

  private Exponential() {}

  /** The likelihood. */
  public static Exponential likelihood() {
    return INSTANCE;
  }

  /** A model with this prior for the rate, and no data yet. */
  public static Model model(Prior<Double> prior) {
    return new Model(prior, INSTANCE.empty());
  }

  /**
   * The exponential's statistic.
   *
   * @param events how many times ended in an event
   * @param censored how many did not
   * @param time the total of all the times
   */
  public record Times(long events, long censored, double time) implements Statistic<Times> {
    /** Checks the totals. */
    public Times {
      Require.count("events", (double) events);
      Require.count("censored", (double) censored);
      Require.real("time", Require.nonNegative("time", time));
    }

    /** One time, which ended in an event or else was censored. */
    public static Times of(double time, boolean event) {
      return new Times(event ? 1 : 0, event ? 0 : 1, time);
    }

    @Override
    public Times merge(Times other) {
      return new Times(events + other.events, censored + other.censored, time + other.time);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Times that
          && events == that.events
          && censored == that.censored
          && Double.compare(time, that.time) == 0;
    }

    @Override
    public int hashCode() {
      return Twins.hash((double) events, (double) censored, time);
    }
  }

  /** An exponential likelihood, a prior and the data so far. */
  public static final class Model extends ScalarModel<Times, Model> {
    private Model(Prior<Double> prior, Times data) {
      super(INSTANCE, prior, data);
    }

    @Override
    protected Model with(Prior<Double> prior, Times data) {
      return new Model(prior, data);
    }

    /** This model, having also seen an event after this time. */
    public Model observe(double time) {
      return observe(Times.of(time, true));
    }

    /** This model, having also seen this time pass with no event. */
    public Model observeCensored(double time) {
      return observe(Times.of(time, false));
    }

    /** The distribution of the next time to an event. */
    public Univariate predict() {
      return prediction(Sizes.DEFAULT);
    }
  }

  @Override
  public String expression() {
    return "exponential";
  }

  @Override
  public List<Layout<Times>> layouts() {
    return List.of(
        Layout.of(
            Exponential::summarize,
            Field.of("time", Field.Kind.REAL),
            Field.of("event", Field.Kind.COUNT).orElse(1)));
  }

  private static Times summarize(Row row) {
    double event = row.number(1);
    if (event != 0 && event != 1) {
      throw Require.failure("event", event, "1, or 0 for a censored time");
    }
    return Times.of(row.number(0), event == 1);
  }

  @Override
  public Times empty() {
    return new Times(0, 0, 0);
  }

  @Override
  public Kernel<Double> kernel(Times data) {
    double events = (double) data.events;
    var form = new GammaForm(events + 1, data.time);
    return data.time == 0
        ? form.kernel()
        : Kernel.of(Range.POSITIVE, form, rate -> -Saddlepoint.deviance(events, rate * data.time))
            .scaled(LogSpace.power(events / data.time, events) - events);
  }

  /** 1 / rate². */
  @Override
  public Optional<Kernel<Double>> fisherDeterminant() {
    return Optional.of(new GammaForm(-1, 0).kernel());
  }

  /** With censoring, the sampling distribution depends on a plan that the data do not hold. */
  @Override
  public Optional<Sampling<Times>> sampling() {
    return Optional.of(
        new Sampling<>(
            "event",
            data ->
                data.censored == 0
                    ? OptionalDouble.of((double) data.events)
                    : OptionalDouble.empty(),
            Times::time,
            events -> new WaitingTime(Require.shape("event", events)),
            Optional.of(rate -> 1 / (rate * rate))));
  }

  @Override
  public OptionalDouble momentSize(double mean, double sd) {
    return OptionalDouble.of(mean / sd * (mean / sd));
  }

  @Override
  public List<Marginal> predict(Distribution<Double> belief, Sizes sizes) {
    sizes.none();
    return new WaitingTime(1).predict("time_new", belief);
  }
}
