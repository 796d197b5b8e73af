package org.priorkit.analysis.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.priorkit.core.AnyPrior;
import org.priorkit.core.Fit;
import org.priorkit.core.Likelihood;
import org.priorkit.core.catalog.Catalog;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.expression.Expression.Argument;
import org.priorkit.core.expression.Expression.Call;

/**
 * Builds a prior's robust and diffuse forms by name, so that any installed strategy can supply
 * them.
 */
record Forms<S extends Statistic<S>, P>(
    Catalog catalog, Likelihood<S, P> likelihood, Groups<S> data) {
  Fit<S, P> fit(Choice choice) {
    var own = new LinkedHashMap<String, AnyPrior>();
    choice.priorFor().forEach((group, text) -> own.put(group, catalog.prior(text, likelihood)));
    return Fit.of(likelihood, data, catalog.prior(choice.prior(), likelihood), own);
  }

  /** Why an expression is not defined for this model, if it is not. */
  Optional<String> objection(String expression) {
    try {
      catalog.prior(expression, likelihood);
      return Optional.empty();
    } catch (RefusalException refusal) {
      return Optional.of(String.valueOf(refusal.getMessage()));
    }
  }

  /** The choice with this form of each prior that has it; empty if none that is used does. */
  Optional<Choice> form(Choice choice, UnaryOperator<String> form) {
    Set<String> able =
        choice
            .all()
            .distinct()
            .filter(text -> objection(form.apply(text)).isEmpty())
            .collect(Collectors.toSet());
    Choice changed = choice.map(text -> able.contains(text) ? form.apply(text) : text);
    boolean any =
        (choice.priorFor().size() < data.size()
                ? choice.all()
                : choice.priorFor().values().stream())
            .anyMatch(able::contains);
    return any ? Optional.of(changed) : Optional.empty();
  }

  /**
   * The robust form at a weight. A prior that is robust already keeps its parts, and only its
   * weight changes.
   */
  static String robust(String prior, double weight) {
    Call call = Expression.parse(prior);
    var arguments = new ArrayList<Argument>();
    if (call.name().equals("robust")) {
      List<String> names = List.of("prior", "weight", "vague");
      int position = 0;
      for (Argument argument : call.arguments()) {
        String name = argument.name().isPresent() ? argument.name().get() : names.get(position++);
        if (!name.equals("weight")) {
          arguments.add(new Argument(Optional.of(name), argument.value()));
        }
      }
    } else {
      arguments.add(new Argument(Optional.empty(), call));
    }
    arguments.add(new Argument(Optional.of("weight"), new Expression.Scalar(weight)));
    return new Call("robust", arguments).toString();
  }

  /** Whether an expression widens some prior by an arbitrary factor. */
  static boolean isDiffuse(Expression expression) {
    return expression instanceof Call call
        && (call.name().equals("diffuse")
            || call.arguments().stream().anyMatch(argument -> isDiffuse(argument.value())));
  }
}
