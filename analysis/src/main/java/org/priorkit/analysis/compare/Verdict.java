package org.priorkit.analysis.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import org.priorkit.analysis.Probability;
import org.priorkit.core.Fit;
import org.priorkit.core.HierarchicalPrior;
import org.priorkit.core.ImproperException;
import org.priorkit.core.ImproperPrior;
import org.priorkit.core.Joint;
import org.priorkit.core.Marginal;
import org.priorkit.core.Sampling;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.concurrent.Parallel;
import org.priorkit.core.data.Statistic;

/**
 * Puts a comparison's figures into words. Each sentence rests on a figure that the output also
 * shows.
 */
record Verdict<S extends Statistic<S>, P>(Comparison<S, P> comparison) {
  private static final double SURPRISING = 0.05;

  /** A median that moves by less than this many posterior sds hardly moves. */
  private static final double SLIGHT = 0.25;

  /** A greater shift comes from a spike, whose quantiles say nothing of its sd. */
  private static final double VAST = 100;

  private static final Map<String, String> UNITS =
      Map.of("trials", "trial", "exposure", "unit", "event", "event", "n", "observation");

  List<String> sentences() {
    Candidate<S, P> own = comparison.candidates().get(0);
    var sentences = new ArrayList<String>();
    sentences.add(worth(own));
    own.mostSurprising().ifPresent(group -> sentences.add(conflict(own, group)));
    sentences.add(comparison.decision().map(this::decision).orElseGet(this::spread));
    return sentences;
  }

  private static String number(double value) {
    return Numbers.rounded(value, Math.abs(value) < 1000 ? 3 : 6);
  }

  private String worth(Candidate<S, P> own) {
    String name = comparison.firstPriorName();
    String subject = Character.toUpperCase(name.charAt(0)) + name.substring(1);
    Fit<S, P> fit = own.fit().orElse(null);
    if (fit == null) {
      return subject
          + (own.failure().orElseThrow() instanceof ImproperException
              ? " gives an improper posterior on these data, so it cannot be used."
              : " gives no answer on these data.");
    }
    Sampling<S> sampling = comparison.likelihood().sampling().orElse(null);
    OptionalDouble size =
        own.effectiveSampleSize()
            .map(EffectiveSampleSize::preferred)
            .orElse(OptionalDouble.empty());
    if (size.isPresent() && sampling != null) {
      String unit =
          UNITS.getOrDefault(sampling.sizeField(), "observation")
              + (number(size.getAsDouble()).equals("1") ? "" : "s");
      String whose =
          own.choice().priorFor().keySet().stream()
              .findFirst()
              .map(group -> " for " + group)
              .orElse("");
      OptionalDouble seen =
          fit.data().size() == 1
              ? sampling.size().apply(fit.data().statistics().get(0))
              : OptionalDouble.empty();
      return subject
          + whose
          + " is worth about "
          + number(size.getAsDouble())
          + " "
          + unit
          + (sampling.sizeField().equals("exposure") ? " of exposure" : "")
          + (seen.isPresent()
              ? ", against " + number(seen.getAsDouble()) + " in the data."
              : whose.isEmpty() && fit.data().size() > 1 ? " in each group." : ".");
    }
    if (fit.prior(0) instanceof HierarchicalPrior) {
      return subject
          + " is hierarchical, so the data decide how much the groups borrow from each other.";
    }
    String kind =
        fit.prior(0) instanceof ImproperPrior
            ? "is improper, so it predicts nothing that the data could contradict"
            : "has no sample size in this model";
    return subject
        + " "
        + kind
        + own.powerScaling()
            .map(
                scaling ->
                    "; the posterior is "
                        + (scaling.prior() < PowerScaling.THRESHOLD ? "not " : "")
                        + "sensitive to its strength ("
                        + Numbers.rounded(scaling.prior(), 2)
                        + ").")
            .orElse(".");
  }

  /**
   * Among several groups, some will look surprising by chance, so the level is shared between them.
   */
  private String conflict(Candidate<S, P> own, int group) {
    double p = Objects.requireNonNull(own.conflicts().get(group)).p();
    int checks = own.conflicts().size();
    String figure =
        comparison.data().size() == 1
            ? "conflict p = " + Numbers.rounded(p, 2)
            : "the least conflict p is "
                + Numbers.rounded(p, 2)
                + ", for "
                + comparison.data().names().get(group);
    return (p * checks < SURPRISING
            ? "The data contradict it ("
            : "The data do not contradict it (")
        + figure
        + ").";
  }

  private String decision(Decision rule) {
    DoubleSummaryStatistics range =
        comparison.candidates().stream()
            .flatMap(candidate -> candidate.probability().stream())
            .mapToDouble(Probability::value)
            .summaryStatistics();
    String event = "P(" + rule.event() + ")";
    String threshold = Numbers.exact(rule.threshold());
    OptionalDouble weight =
        comparison.tipping().map(Tipping::weight).orElse(OptionalDouble.empty());
    String turn =
        weight.isPresent()
            ? "turns at a robust weight of " + number(weight.getAsDouble()) + "."
            : "";
    if (range.getCount() < 2) {
      return "Only one prior gives "
          + event
          + ", so the decision cannot be checked against another.";
    }
    if (comparison.isDecisionStable().orElseThrow()) {
      return "The decision stands under all these priors: "
          + event
          + " stays "
          + (rule.fires(range.getMin()) ? "above " : "below ")
          + threshold
          + (turn.isEmpty() ? "." : ", though it " + turn);
    }
    return "The decision depends on the prior: "
        + event
        + " runs from "
        + number(range.getMin())
        + " to "
        + number(range.getMax())
        + ", across "
        + threshold
        + (turn.isEmpty() ? "." : ", and " + turn);
  }

  /** The widest spread of medians, against the first posterior's sd as its quantiles show it. */
  private String spread() {
    List<Fit<S, P>> fits =
        comparison.candidates().stream().flatMap(candidate -> candidate.fit().stream()).toList();
    if (fits.size() < 2) {
      return "Only one prior gives a proper posterior, so there is nothing to compare it with.";
    }
    Joint<P> first = fits.get(0).joint();
    List<Shift> shifts = Arrays.asList(new Shift[first.size()]);
    Parallel.forEach(first.size(), group -> shifts.set(group, shift(fits, group)));
    Shift widest = Collections.max(shifts, Comparator.comparingDouble(Shift::size));
    String figures =
        "the median of "
            + widest.name()
            + " runs from "
            + number(widest.least())
            + " to "
            + number(widest.most());
    if (widest.size() > VAST) {
      return "The conclusion depends on the prior: " + figures + ".";
    }
    return widest.size() < SLIGHT
        ? "The conclusion hardly depends on the prior: no median moves by more than "
            + Numbers.rounded(widest.size(), 2)
            + " posterior sds."
        : "The conclusion depends on the prior: "
            + figures
            + ", which is "
            + Numbers.rounded(widest.size(), 2)
            + " posterior sds.";
  }

  private record Shift(String name, double least, double most, double size) {}

  private Shift shift(List<Fit<S, P>> fits, int group) {
    var widest = new Shift("", 0, 0, 0);
    if (fits.stream().allMatch(fit -> fit.posterior().twins().twin(group) != group)) {
      return widest;
    }
    List<List<Marginal>> marginals = fits.stream().map(fit -> fit.marginals(group)).toList();
    for (int i = 0; i < marginals.get(0).size(); i++) {
      var medians = new DoubleSummaryStatistics();
      double unit = 0;
      for (List<Marginal> under : marginals) {
        Univariate law = under.get(i).distribution();
        medians.accept(law.median());
        unit = unit > 0 ? unit : (law.upperQuantile(0.1587) - law.quantile(0.1587)) / 2;
      }
      double size = (medians.getMax() - medians.getMin()) / unit;
      if (size > widest.size()) {
        widest =
            new Shift(
                fits.get(0).joint().name(marginals.get(0).get(i).parameter(), group),
                medians.getMin(),
                medians.getMax(),
                size);
      }
    }
    return widest;
  }
}
