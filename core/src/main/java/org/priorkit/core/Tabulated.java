package org.priorkit.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.numeric.Link;
import org.priorkit.core.numeric.Rule;

/** A distribution that quadrature has normalised. */
final class Tabulated implements Univariate {
  /** The cells hold tails to this size. A smaller one is integrated on its own. */
  private static final double SMALLEST_HELD = 1e-14;

  /** A density with this log has no mass that a double can hold, even over all the doubles. */
  private static final double SPENT = -1500;

  private final DoubleUnaryOperator logValue;
  private final Link link;
  private final Cells cells;
  private final List<Landmark> features;
  private final Landmark summit;
  private final boolean farTails;
  private final @Nullable String expression;
  private final double logMass;
  private final Lazy<OptionalDouble> shift;

  Tabulated(
      DoubleUnaryOperator logValue,
      Link link,
      Cells cells,
      List<Landmark> features,
      Landmark summit,
      boolean farTails,
      @Nullable String expression) {
    this.farTails = farTails;
    this.logValue = logValue;
    this.link = link;
    this.cells = cells;
    this.features = features;
    this.summit = summit;
    this.expression = expression;
    this.logMass = cells.logMass();
    this.shift = new Lazy<>(() -> moment(1, 0));
  }

  Tabulated named(String name) {
    return new Tabulated(logValue, link, cells, features, summit, farTails, name);
  }

  Rule rule() {
    return cells.rule().map(link::x);
  }

  double logMass() {
    return logMass;
  }

  @Override
  public Range space() {
    return new Range(link.end(-1), link.end(1));
  }

  @Override
  public double logDensity(double x) {
    if (!space().includes(x) || Double.isInfinite(x)) {
      return Double.NEGATIVE_INFINITY;
    }
    // A function whose bulk alone was fitted is a costly one, and no more accurate than its fit.
    double fitted = farTails ? Double.NaN : cells.height(link.t(x)) - Math.log(link.slope(x));
    return (Double.isNaN(fitted) ? logValue.applyAsDouble(x) : fitted) - logMass;
  }

  @Override
  public double cdf(double x) {
    return beyond(x, -1);
  }

  @Override
  public double probabilityAbove(double x) {
    return beyond(x, 1);
  }

  private double beyond(double x, int side) {
    if (side * x >= side * link.end(side)) {
      return 0;
    }
    if (side * x <= side * link.end(-side)) {
      return 1;
    }
    double share = cells.beyond(link.t(x), side);
    if (share > SMALLEST_HELD || !farTails) {
      return share;
    }
    return isSpent(x, side)
        ? 0
        : new Panels(space(), this::logDensity, features, Effort.MASS).massBeyond(x, side);
  }

  /** Whether the density has died away for good, so far that no length of tail makes up for it. */
  private boolean isSpent(double x, int side) {
    for (Landmark mark : features) {
      if (side * (x - mark.center()) < mark.width()) {
        return false;
      }
    }
    return (side < 0 ? cells.lower : cells.upper).height() - logMass < SPENT
        && logDensity(x) < SPENT;
  }

  @Override
  public double quantile(double p) {
    return Quantiles.of(this, Require.probability("p", p), false, link.x(cells.near(p, -1)));
  }

  @Override
  public double upperQuantile(double q) {
    return Quantiles.of(this, Require.probability("q", q), true, link.x(cells.near(q, 1)));
  }

  /** E[((x − center) / width − about)^order]. The unit keeps squares within the doubles. */
  private OptionalDouble moment(int order, double about) {
    if (cells.lower.diverges(order) || cells.upper.diverges(order)) {
      return OptionalDouble.empty();
    }
    DoubleUnaryOperator power =
        t -> {
          double deviation = link.offset(t) / summit.width() - about;
          return order == 1 ? deviation : deviation * deviation;
        };
    double moment = cells.expectation(power, order);
    for (Tail tail : List.of(cells.lower, cells.upper)) {
      double error =
          tail.logError(order) - logMass + Math.log(Math.abs(power.applyAsDouble(tail.t())));
      if (!(error < Math.log(1 + Math.abs(moment)) + Quadrature.LOG_ACCURACY
          && Double.isFinite(moment))) {
        throw new RefusalException(
            "No accurate answer can be had: the "
                + (order == 1 ? "mean" : "sd")
                + " depends on numbers beyond those that a double holds. Use a narrower prior.");
      }
    }
    return OptionalDouble.of(moment);
  }

  @Override
  public OptionalDouble mean() {
    OptionalDouble offset = shift.get();
    if (offset.isEmpty()) {
      return offset;
    }
    double mean = link.center() + summit.width() * offset.getAsDouble();
    // A positive mean far below the centre would lose its digits in that sum.
    return OptionalDouble.of(
        space().lower() == 0 && mean < link.center() / 8 ? cells.expectation(link::x, 1) : mean);
  }

  @Override
  public OptionalDouble sd() {
    OptionalDouble offset = shift.get();
    OptionalDouble variance = offset.isEmpty() ? offset : moment(2, offset.getAsDouble());
    return variance.isEmpty()
        ? variance
        : OptionalDouble.of(summit.width() * Math.sqrt(variance.getAsDouble()));
  }

  /**
   * Beside a finite upper end the density may be so steep that squaring a root would roughen it.
   * The moments then come from these cells, as √x − √c = (x − c) / (√x + √c).
   */
  @Override
  public Univariate squareRoot() {
    if (Double.isInfinite(link.end(1)) || quantile(0.01) < 0.99 * link.end(1)) {
      return Univariate.super.squareRoot();
    }
    double root = Math.sqrt(link.center());
    DoubleUnaryOperator offset = t -> link.offset(t) / (Math.sqrt(link.x(t)) + root);
    double mean = cells.expectation(offset, 0);
    double variance = cells.expectation(t -> Math.pow(offset.applyAsDouble(t) - mean, 2), 0);
    return new Transformed(this, Transform.power(0.5)) {
      @Override
      public OptionalDouble mean() {
        return OptionalDouble.of(root + mean);
      }

      @Override
      public OptionalDouble sd() {
        return OptionalDouble.of(Math.sqrt(variance));
      }
    };
  }

  @Override
  public Double center() {
    return summit.center();
  }

  /** The bulk of the mass, and those of the function's own landmarks where there is some. */
  @Override
  public List<Landmark> landmarks() {
    double from = link.x(cells.near(0.16, -1));
    double to = link.x(cells.near(0.16, 1));
    var marks = new ArrayList<Landmark>();
    marks.add(
        new Landmark(summit.center(), Math.min((to - from) / 2, link.slope(summit.center()))));
    for (Landmark mark : features) {
      if (logDensity(mark.center()) + Math.log(mark.width()) > -Effort.FULL.negligible()) {
        marks.add(mark);
      }
    }
    return marks;
  }

  /** The function stays as it is, so that no feature is lost when new data move the mass. */
  @Override
  public Kernel<Double> kernel() {
    var marks = new ArrayList<>(features);
    marks.add(landmarks().get(0));
    return Kernel.of(space(), this::logDensity, marks);
  }

  @Override
  public Method method() {
    return Method.QUADRATURE;
  }

  @Override
  public Optional<String> expression() {
    return Optional.ofNullable(expression);
  }

  @Override
  public String toString() {
    return expression().orElse("a distribution by quadrature on " + space());
  }
}
