package org.priorkit.analysis.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.priorkit.core.check.RefusalException;

/**
 * The priors that a comparison sets side by side.
 *
 * @param choices the user's own first
 * @param notes which of the usual rivals were left out, and why
 */
record Lineup(List<Choice> choices, List<String> notes) {
  private static final List<String> DEFAULTS = List.of("jeffreys", "flat");

  /** Several priors stand as they are given. One or none gets the usual rivals. */
  static Lineup of(Forms<?, ?> forms, List<String> priors, Map<String, String> priorFor) {
    var choices = new ArrayList<Choice>();
    priors.forEach(prior -> choices.add(new Choice(prior, priorFor)));
    if (choices.size() > 1) {
      return new Lineup(List.copyOf(choices), List.of());
    }
    int groups = forms.data().size();
    if (choices.isEmpty() && !priorFor.isEmpty()) {
      boolean allOwn = priorFor.size() >= groups;
      choices.add(
          new Choice(allOwn ? priorFor.values().iterator().next() : DEFAULTS.get(0), priorFor));
    }
    var notes = new ArrayList<String>();
    if (!choices.isEmpty()) {
      Choice own = choices.get(0);
      for (String name : List.of("robust", "diffuse")) {
        UnaryOperator<String> form = text -> name + "(" + text + ")";
        Optional<Choice> changed = forms.form(own, form);
        if (changed.isPresent()) {
          choices.add(changed.get());
        } else {
          notes.add(leftOut("The " + name + " form", forms.objection(form.apply(own.prior()))));
        }
      }
    }
    for (String name : DEFAULTS) {
      Optional<String> objection = forms.objection(name);
      if (objection.isPresent()) {
        notes.add(leftOut(name, objection));
      } else if (choices.isEmpty() || !choices.get(0).label(groups).equals(name)) {
        choices.add(Choice.of(name));
      }
    }
    if (choices.isEmpty()) {
      throw new RefusalException(
          "No default prior is installed for this model. Name the priors with --prior.");
    }
    return new Lineup(List.copyOf(choices), List.copyOf(notes));
  }

  private static String leftOut(String what, Optional<String> objection) {
    return what + " is left out. " + objection.orElse("");
  }
}
