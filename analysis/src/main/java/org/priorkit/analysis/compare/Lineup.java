package org.priorkit.analysis.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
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
    BiConsumer<String, String> leaveOut =
        (what, expression) ->
            notes.add(what + " is left out. " + forms.objection(expression).orElse(""));
    for (String name : choices.isEmpty() ? List.<String>of() : List.of("robust", "diffuse")) {
      UnaryOperator<String> form = text -> name + "(" + text + ")";
      Choice own = choices.get(0);
      forms
          .form(own, form)
          .ifPresentOrElse(
              choices::add,
              () -> leaveOut.accept("The " + name + " form", form.apply(own.prior())));
    }
    for (String name : DEFAULTS) {
      if (forms.objection(name).isPresent()) {
        leaveOut.accept(name, name);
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
}
