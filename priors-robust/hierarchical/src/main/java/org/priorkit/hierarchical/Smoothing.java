package org.priorkit.hierarchical;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.numeric.Interpolant;
import org.priorkit.core.numeric.Link;
import org.priorkit.core.numeric.Rule;

/** Integrates u out of one slice afresh at each value of a group's parameter. */
record Smoothing(Plane plane, Slice slice) {
  /** t → the log of the slice's weight × ∫ p(u | v) p(t | u, v, data) du. */
  DoubleUnaryOperator logDensity(Datum datum) {
    double v = slice.v();
    Rule rule = slice.locations();
    Range range = plane.range(v).orElseThrow();
    boolean heavy = isHeavy();
    double center = heavy ? plane.location.center() : rule.mean();
    double sd = heavy ? 3 * slice.mass().spacing() : rule.sd();
    DoubleSummaryStatistics ends =
        IntStream.range(0, rule.size())
            .filter(i -> rule.weight(i) > 1e-17)
            .mapToDouble(rule::node)
            .summaryStatistics();
    double from = ends.getMin();
    double to = ends.getMax();
    double level = Math.log(slice.weight()) - slice.mass().log();
    // Halving could not narrow a heavy tail's range down to its bulk, so it is fitted in asinh.
    var link = new Link(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, center, 16 * sd);
    DoubleUnaryOperator exact =
        u ->
            level
                + plane.logDensity(u, v)
                + plane.population.logScale(datum, plane.population.node(u, v, 1));
    var fit =
        heavy
            ? new Interpolant(
                t -> exact.applyAsDouble(link.x(t)), link.t(from), link.t(to), plane.noise, 1e-10)
            : new Interpolant(exact, from, to, plane.noise, 1e-10);
    DoubleUnaryOperator rest = heavy ? u -> fit.at(link.t(u)) : fit::at;
    // Beyond the slice's nodes, it goes on as a straight line.
    double fallBelow = fall(rest, from, Math.max(sd, center - from) / 500);
    double fallAbove = fall(rest, to, -Math.max(sd, to - center) / 500);
    double width = plane.population.width(center, v);
    double share = 1 / (1 + Math.pow(width / sd, 2));
    DoubleUnaryOperator extended =
        u ->
            rest.applyAsDouble(Math.max(from, Math.min(to, u)))
                - fallBelow * Math.max(0, from - u)
                - fallAbove * Math.max(0, u - to);
    List<Landmark> spikes = spikes();
    boolean unbounded = range.lower() < from - sd && range.upper() > to + sd;
    return t -> {
      if (unbounded
          && (width < 1e-6 * sd || (heavy && Math.abs(t - center) > 1e4 * (width + sd)))) {
        // The spike acts as a point, and rounding in t − u would spoil its integral.
        Node node = plane.population.node(Math.max(from, Math.min(to, t)), v, 1);
        return extended.applyAsDouble(t) - plane.population.logScale(datum, node);
      }

      DoubleUnaryOperator logValue =
          u ->
              extended.applyAsDouble(u)
                  + plane.population.logShape(datum, t, plane.population.node(u, v, 1));
      double guess = Math.max(from, Math.min(to, center + share * (t - center)));
      // A heavy tail does not pull the location back as a normal one would.
      guess = heavy && logValue.applyAsDouble(t) > logValue.applyAsDouble(guess) ? t : guess;
      var peak = new Peak(range, logValue, new Landmark(guess, 1.5 * width * Math.sqrt(share)));
      double depth = -peak.rough() - Math.log(sd + Math.abs(t - center));
      // The trapezoid rule could step over a hyperprior that is far narrower than the population.
      Optional<Peak.Mass> spiked =
          depth <= 40 && spikes.stream().anyMatch(peak::stepsOver)
              ? peak.adaptive(spikes, 1e-8)
              : Optional.empty();
      if (spiked.isPresent()) {
        return spiked.get().log();
      }
      return depth > 40
          ? peak.rough()
          : peak.logMassOrRough(Math.min(0.3, 1e-7 * Math.exp(depth / 2)));
    };
  }

  /** The landmarks of a normal population's prior for mu that are far narrower than a slice. */
  List<Landmark> spikes() {
    double sd = slice.locations().sd();
    return plane.population instanceof GaussianPopulation
        ? plane.prior.firstMarks().stream().filter(mark -> 4 * mark.width() < sd).toList()
        : List.of();
  }

  /** The rate at which a log falls toward an end, from a step inward of it. */
  private static double fall(DoubleUnaryOperator log, double end, double inward) {
    return Math.max(0, log.applyAsDouble(end + inward) - log.applyAsDouble(end)) / Math.abs(inward);
  }

  /** Whether a normal population's slice has so heavy a tail that its far nodes would be a comb. */
  boolean isHeavy() {
    if (!(plane.population instanceof LinkedPopulation && slice.mass().spacing() > 0)) {
      return false;
    }
    Rule rule = slice.locations();
    double center = plane.location.center();
    double reach =
        Math.max(300 * slice.mass().spacing(), 5 * plane.population.width(center, slice.v()));
    double far = 0;
    for (int i = 0; i < rule.size(); i++) {
      far += Math.abs(rule.node(i) - center) > reach ? rule.weight(i) : 0;
    }
    return slice.weight() * far > 1e-11;
  }
}
