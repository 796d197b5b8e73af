package org.priorkit.analysis.compare;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.priorkit.core.Form;
import org.priorkit.core.Integral;
import org.priorkit.core.Landmark;
import org.priorkit.core.Mixture;
import org.priorkit.core.Quadrature;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.numeric.Link;
import org.priorkit.core.numeric.LogSpace;

/**
 * The expected local information ratio, on the scale η that maps the parameter's range to the line.
 */
record LocalInformation(Range range, DoubleUnaryOperator unitInformation) {
  /** The quadrature's accuracy, so that beta(4, 16) gives 20 and not 19.9999999998. */
  private static final int DIGITS = 9;

  OptionalDouble expectedRatio(Univariate prior) {
    List<Univariate> parts = List.of(prior);
    double[] weights = {1};
    if (prior instanceof Mixture<?> mixture) {
      double[] all = mixture.weights();
      parts =
          IntStream.range(0, all.length)
              .filter(i -> all[i] > 0)
              .mapToObj(i -> (Univariate) mixture.parts().get(i))
              .toList();
      weights = Arrays.stream(all).filter(weight -> weight > 0).toArray();
    }
    if (!parts.stream().allMatch(part -> part.space().contains(range))) {
      return OptionalDouble.empty();
    }
    List<Form.Derivatives> exact =
        parts.stream().flatMap(part -> part.form().flatMap(Form::onLink).stream()).toList();
    double ratio =
        exact.size() == parts.size()
            ? ofConjugates(prior, parts, weights, exact)
            : ofDensity(prior);
    return Double.isFinite(ratio)
        ? OptionalDouble.of(Numbers.round(ratio, DIGITS))
        : OptionalDouble.empty();
  }

  /** dθ / dη. */
  private double slope(double theta) {
    double rates = 1 / (theta - range.lower()) + 1 / (range.upper() - theta);
    return rates == 0 ? 1 : 1 / rates;
  }

  /** The log of one observation's information about η. */
  private double logUnit(double theta) {
    return Math.log(unitInformation.applyAsDouble(theta)) + 2 * Math.log(slope(theta));
  }

  /**
   * A mixture's information is the mean of its parts', less the variance of their scores, both
   * taken over the parts' shares of the density.
   */
  private double ofConjugates(
      Univariate prior, List<Univariate> parts, double[] weights, List<Form.Derivatives> exact) {
    double sum = 0;
    for (int k = 0; k < weights.length; k++) {
      Univariate part = parts.get(k);
      DoubleUnaryOperator information = exact.get(k).information();
      sum +=
          weights[k]
              * Quadrature.mass(
                  range,
                  theta ->
                      part.logDensity(theta)
                          + Math.log(information.applyAsDouble(theta))
                          - logUnit(theta),
                  part.landmarks());
    }
    if (weights.length == 1 || Double.isInfinite(sum)) {
      return sum;
    }
    // The constant keeps the integrand away from 0, where the scores cross.
    double lift = sum / 8;
    DoubleUnaryOperator logSpread =
        theta -> {
          double[] logs = new double[weights.length];
          Arrays.setAll(logs, k -> Math.log(weights[k]) + parts.get(k).logDensity(theta));
          double total = LogSpace.sum(logs);
          int top = 0;
          for (int k = 1; k < logs.length; k++) {
            top = logs[k] > logs[top] ? k : top;
          }
          double pivot = exact.get(top).score().applyAsDouble(theta);
          double mean = 0;
          double squares = 0;
          for (int k = 0; k < logs.length; k++) {
            double share = Math.exp(logs[k] - total);
            double gap = share > 0 ? exact.get(k).score().applyAsDouble(theta) - pivot : 0;
            mean += share * gap;
            squares += share * gap * gap;
          }
          return total
              + LogSpace.sum(
                  Math.log(Math.max(0, squares - mean * mean)) - logUnit(theta), Math.log(lift));
        };
    return sum - (Quadrature.mass(range, logSpread, prior.landmarks()) - lift);
  }

  /**
   * With only a density to go on, the figure stands if moving the ends further out does not change
   * it.
   */
  private double ofDensity(Univariate prior) {
    double near = byParts(prior, 19);
    double far = byParts(prior, 23);
    return Math.abs(far - near) < 1e-5 * Math.abs(far) ? Numbers.round(far, 6) : Double.NaN;
  }

  /**
   * With l the log density of η and g one over the unit information, ∫ −l″ g exp(l) = ∫ l′ (l + log
   * g)′ g exp(l) − [l′ g exp(l)]. That needs only first derivatives, so it is right at a kink too.
   */
  private double byParts(Univariate prior, double reach) {
    Landmark bulk = Collections.min(prior.landmarks(), Comparator.comparingDouble(Landmark::width));
    boolean whole = Double.isInfinite(range.lower()) && Double.isInfinite(range.upper());
    var link = new Link(range.lower(), range.upper(), bulk.center(), 1);
    DoubleUnaryOperator theta = eta -> whole ? bulk.center() + eta : link.x(eta);
    DoubleUnaryOperator log =
        eta ->
            prior.logDensity(theta.applyAsDouble(eta)) + Math.log(slope(theta.applyAsDouble(eta)));
    DoubleUnaryOperator tilted = eta -> log.applyAsDouble(eta) - logUnit(theta.applyAsDouble(eta));
    List<Landmark> marks =
        prior.landmarks().stream()
            .map(
                mark ->
                    new Landmark(
                        whole ? mark.center() - bulk.center() : link.t(mark.center()),
                        mark.width() / slope(mark.center())))
            .toList();
    double width = bulk.width() / slope(bulk.center());
    double step = 1e-4 * (whole ? width : Math.min(1, width));
    // Beside a finite upper end, doubles run out much sooner than beside 0.
    double end = reach * Math.max(1, width * width / 2);
    var span =
        whole
            ? Range.REAL
            : new Range(
                -Math.min(end, 14 * reach),
                Double.isFinite(range.upper()) ? reach - 1 : Math.min(end, 14 * reach));
    if (!(Quadrature.integrate(span, tilted, marks, 1e-9)
        instanceof Integral.Finite<Double> finite)) {
      return Double.NaN;
    }
    Univariate weight = Univariate.of(finite.distribution());
    DoubleUnaryOperator rounded = eta -> whole ? theta.applyAsDouble(eta) : link.t(link.x(eta));
    DoubleUnaryOperator score = eta -> derivative(log, rounded, eta, step);
    double mean =
        Quadrature.discretize(weight)
            .map(eta -> score.applyAsDouble(eta) * derivative(tilted, rounded, eta, step))
            .mean();
    double sum =
        mean * Math.exp(tilted.applyAsDouble(weight.center()) - weight.logDensity(weight.center()));
    for (double eta : whole ? new double[0] : new double[] {span.lower(), span.upper()}) {
      double height = Math.exp(tilted.applyAsDouble(eta));
      sum -= height > 1e-100 ? Math.signum(eta) * score.applyAsDouble(eta) * height : 0;
    }
    return sum;
  }

  /** A central difference, over the step that is left once θ has been rounded. */
  private static double derivative(
      DoubleUnaryOperator f, DoubleUnaryOperator rounded, double at, double step) {
    return (f.applyAsDouble(at + step) - f.applyAsDouble(at - step))
        / (rounded.applyAsDouble(at + step) - rounded.applyAsDouble(at - step));
  }
}
