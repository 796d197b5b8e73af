package org.priorkit.analysis;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.priorkit.core.Distribution;
import org.priorkit.core.Fit;
import org.priorkit.core.GroupPosterior;
import org.priorkit.core.Joint;
import org.priorkit.core.Located;
import org.priorkit.core.Method;
import org.priorkit.core.Mixture;
import org.priorkit.core.Quantity;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.expression.Event;
import org.priorkit.core.expression.Term;
import org.priorkit.core.expression.Term.Operator;

/**
 * Differences and ratios of parameters, and the probabilities of events about them. Independent
 * numbers take one quadrature, and a small probability keeps its relative accuracy. Parameters of
 * one joint distribution take its own law, or seeded draws where it has none.
 */
public final class Contrasts {
  private Contrasts() {}

  /** The distribution of x − y, for independent x and y. */
  public static Univariate difference(Univariate x, Univariate y) {
    return independent(x, Operator.DIFFERENCE, y, 0);
  }

  /** The distribution of x / y, for independent x and y. Its mean is absent if it has none. */
  public static Univariate ratio(Univariate x, Univariate y) {
    return independent(x, Operator.RATIO, y, 0);
  }

  /** P(x > y), for independent x and y. */
  public static double probabilityGreater(Univariate x, Univariate y) {
    return difference(x, y).probabilityAbove(0);
  }

  /** The distribution of a term such as {@code p[B] - p[A]}. */
  public static Univariate of(Fit<?, ?> fit, String term) {
    return of(fit.joint(), Term.parse(term));
  }

  /** The probability of an event such as {@code p[B] > p[A]}. */
  public static Probability probability(Fit<?, ?> fit, String event) {
    return probability(fit.joint(), Event.parse(event));
  }

  /** The probability of an event. */
  public static Probability probability(Joint<?> joint, Event event) {
    return Probability.of(of(joint, event.term()), event.above(), event.bound());
  }

  /** The distribution of a parameter, or of the difference or ratio of two. */
  public static <P> Univariate of(Joint<P> joint, Term term) {
    Located<P> x = joint.find(term.first());
    if (term.operator() == Operator.NONE) {
      return x.distribution();
    }
    Located<P> y = joint.find(term.second());
    if (x.group() == y.group()
        && x.quantity().map(Quantity::parameter).equals(y.quantity().map(Quantity::parameter))) {
      throw new RefusalException(
          Spelling.quoted(term.toString()) + " compares a parameter with itself. Name two.");
    }
    Optional<Univariate> exact = Optional.empty();
    if (x.quantity().isPresent() && y.quantity().isPresent()) {
      Quantity<P> first = x.quantity().get();
      Quantity<P> second = y.quantity().get();
      if (x.group() != y.group()) {
        List<GroupPosterior.Part<P>> parts = joint.distribution().independentParts();
        return parts.size() == 1
            ? independent(x.distribution(), term.operator(), y.distribution(), 0)
            : new PooledContrast(joint.distribution(), parts, x, term.operator(), y);
      }
      exact = within(joint.distribution().group(x.group()), first, term.operator(), second);
    }
    return exact.orElseGet(() -> drawn(joint, x, term.operator(), y));
  }

  static Univariate independent(Univariate x, Operator operator, Univariate y, double floor) {
    if (x.isDiscrete() || y.isDiscrete()) {
      throw new RefusalException(
          "Contrasts need continuous distributions, and a count is not one. Work from draws.");
    }
    if (x.draws().isPresent() || y.draws().isPresent()) {
      // Draws of draws add their own error to that of the originals.
      return Sampled.contrast(
          x,
          operator,
          y,
          Math.min(x.draws().orElse(Sampled.DRAWS), y.draws().orElse(Sampled.DRAWS)) / 10,
          random -> new double[] {x.draw(random), y.draw(random)});
    }
    return (operator == Operator.DIFFERENCE ? x.minusExactly(y) : x.dividedExactly(y))
        .orElseGet(
            () ->
                // X − Y = (1 − Y) − (1 − X).
                operator == Operator.DIFFERENCE && crowdOne(List.of(x, y))
                    ? new Contrast(
                        y.complement().orElseThrow(), operator, x.complement().orElseThrow(), floor)
                    : new Contrast(x.interpolated(), operator, y.interpolated(), floor));
  }

  /** Whether more mass lies very near 1 than 0, and every number has a complement. */
  static boolean crowdOne(List<Univariate> laws) {
    if (laws.get(0).space().upper() != 1) {
      return false;
    }
    double nearOne = laws.stream().mapToDouble(law -> law.probabilityAbove(1 - 1e-12)).sum();
    return nearOne > 1e-3
        && nearOne > laws.stream().mapToDouble(law -> law.cdf(1e-12)).sum()
        && laws.stream().allMatch(law -> law.complement().isPresent());
  }

  /** Two numbers of one distribution. A mixture goes part by part. */
  private static <P> Optional<Univariate> within(
      Distribution<P> joint, Quantity<P> x, Operator operator, Quantity<P> y) {
    if (joint instanceof Mixture<P> mixture) {
      return mixture.parts().stream().allMatch(part -> within(part, x, operator, y).isPresent())
          ? Optional.of(mixture.mapToUnivariate(part -> within(part, x, operator, y).orElseThrow()))
          : Optional.empty();
    }
    return joint
        .contrast(x.parameter(), operator, y.parameter())
        .or(
            () ->
                joint
                    .conditional(x.parameter(), y.parameter())
                    .filter(
                        given ->
                            operator == Operator.RATIO && y.law().apply(joint).space().lower() < 0)
                    .map(
                        given ->
                            new Contrast(
                                x.law().apply(joint), given, operator, y.law().apply(joint), 0)));
  }

  private static <P> Univariate drawn(
      Joint<P> joint, Located<P> x, Operator operator, Located<P> y) {
    int[] groups =
        Stream.of(x, y)
            .filter(at -> at.quantity().isPresent())
            .mapToInt(Located::group)
            .distinct()
            .toArray();
    Function<RandomGenerator, GroupPosterior.Draw<P>> sampler =
        joint.distribution().sampler(groups);
    return Sampled.contrast(
        x.distribution(),
        operator,
        y.distribution(),
        joint.distribution().method() == Method.CLOSED_FORM ? Sampled.DRAWS : Sampled.DRAWS / 10,
        random -> {
          GroupPosterior.Draw<P> draw = sampler.apply(random);
          return new double[] {value(x, draw), value(y, draw)};
        });
  }

  /** A parameter's value in a draw that holds at most one group. */
  private static <P> double value(Located<P> at, GroupPosterior.Draw<P> draw) {
    return at.quantity().isPresent()
        ? at.quantity().get().value().applyAsDouble(draw.groups().get(0))
        : draw.shared().get(at.group());
  }
}
