package org.priorkit.hierarchical;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.priorkit.core.numeric.Rule;
import org.priorkit.hierarchical.Peak.Mass;

/** One value of v, its weight, and the posterior of u there. */
record Slice(double v, double weight, Mass mass, Rule locations) {
  private Slice(double v, double weight, Mass mass) {
    this(v, weight, mass, mass.rule().get());
  }

  static Slice of(Plane plane, double v, double weight) {
    return new Slice(v, weight, plane.slice(v, Plane.NO_TILT, false));
  }

  /** The slices at a rule's nodes. */
  static List<Slice> of(Plane plane, Rule rule) {
    return of(plane, rule, Map.of());
  }

  /** The same, where those of some v have been integrated already. */
  static List<Slice> of(Plane plane, Rule rule, Map<Double, Mass> known) {
    var slices = new ArrayList<Slice>();
    for (int i = 0; i < rule.size(); i++) {
      double v = rule.node(i);
      if (rule.weight(i) > 1e-16 && Double.isFinite(v)) {
        Mass mass = known.get(v);
        slices.add(
            mass == null ? of(plane, v, rule.weight(i)) : new Slice(v, rule.weight(i), mass));
      }
    }
    return slices;
  }

  /** Some slices in order of v. */
  static List<Slice> rising(List<Slice> slices) {
    var sorted = new ArrayList<>(slices);
    // Not Comparator.comparingDouble, whose lambda a cold virtual machine has to generate.
    sorted.sort((one, other) -> Double.compare(one.v(), other.v()));
    return sorted;
  }
}
