package org.priorkit.hierarchical;

import java.util.HashMap;
import java.util.List;
import org.priorkit.core.Landmark;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.numeric.Rule;
import org.priorkit.hierarchical.Peak.Mass;

/**
 * A rule in v that is fine enough both for the posterior's mass and for the groups' {@link Steps}.
 */
final class Dispersions {
  private static final int FINEST = 32;
  private static final int MOST_CUTS = 80;

  final double logMass;
  final Reductions reductions;

  /** Whether the slices are the trapezoid rule's own, and so reach as deep into the tails. */
  final boolean deep;

  final List<Slice> slices;
  final Steps steps;

  /** Whether the slices are known to be enough, without a finer rule to compare. */
  private final boolean settled;

  private final int fineness;

  /**
   * Integrates with steps so many times shorter than the mass alone needs.
   *
   * @param cuts where adaptive quadrature is to cut v
   */
  private Dispersions(Plane plane, int fineness, List<Landmark> cuts) {
    this.fineness = fineness;
    var seen = new HashMap<Double, Mass>();
    Mass whole = plane.whole(Plane.NO_TILT, fineness, cuts, seen::put);
    logMass = whole.log();
    Rule rule = whole.rule().get();
    reductions = new Reductions(rule, plane.start);
    deep = seen.containsKey(rule.node(rule.size() / 2)) && rule.size() < 250 * fineness;

    if (deep) {
      slices = Slice.of(plane, rule, seen);
      steps = new Steps(plane.population, slices);
      settled = steps.areSmoothOver(slices);
    } else {
      List<Slice> gauss = byGauss(plane);
      List<Slice> all = gauss.isEmpty() ? Slice.of(plane, rule) : gauss;
      steps = new Steps(plane.population, all);
      List<Slice> fewer = gauss.isEmpty() ? Slice.of(plane, reductions.stretchByStretch()) : gauss;
      settled = steps.agree(fewer, all);
      slices = settled ? fewer : all;
    }
  }

  static Dispersions of(Plane plane) {
    var coarse = new Dispersions(plane, 1, List.of());
    for (int fineness = 2; !coarse.settled; fineness *= 2) {
      List<Landmark> cuts = coarse.steps.cuts(coarse.slices, 24.0 / fineness);
      if (!coarse.deep && cuts.isEmpty()) {
        break;
      }
      if (fineness > FINEST || cuts.size() > MOST_CUTS) {
        throw new RefusalException(
            "No accurate answer can be had: one hyperparameter is too tightly fixed against the doubt about the other. Widen the narrower hyperprior.");
      }
      var fine = new Dispersions(plane, fineness, cuts);
      if (!fine.deep && fine.steps.agree(coarse.slices, fine.slices)) {
        break;
      }
      coarse = fine;
    }
    return coarse;
  }

  /**
   * The trapezoid rule with its step halved once more, or the adaptive rule before it was cut down.
   */
  List<Slice> finest(Plane plane) {
    if (!deep) {
      return settled ? Slice.of(plane, reductions.dispersions()) : slices;
    }
    // With many groups the posterior has no far shoulder.
    List<Slice> rising = Slice.rising(slices);
    if (rising.get(rising.size() - 1).v() - rising.get(0).v() < 6) {
      return slices;
    }
    var seen = new HashMap<Double, Mass>();
    Mass whole = plane.whole(Plane.NO_TILT, 2 * fineness, List.of(), seen::put);
    return Slice.of(plane, whole.rule().get(), seen);
  }

  /**
   * A rule from adaptive quadrature has hundreds of nodes. Gauss rules grow until two of them
   * agree, and if none do, the list is empty.
   */
  private List<Slice> byGauss(Plane plane) {
    List<Slice> smaller = Slice.of(plane, reductions.gauss(32));
    var judge = new Steps(plane.population, smaller);
    for (int count = 48; count < 120; count += count / 2) {
      Rule rule = reductions.gauss(count);
      List<Slice> larger = Slice.of(plane, rule);
      if (judge.agree(larger, smaller) && reductions.resolves(rule)) {
        return larger;
      }
      smaller = larger;
    }
    return List.of();
  }
}
