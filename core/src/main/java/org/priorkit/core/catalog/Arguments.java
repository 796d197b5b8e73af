package org.priorkit.core.catalog;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.priorkit.core.Distribution;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Mixture;
import org.priorkit.core.Prior;
import org.priorkit.core.Range;
import org.priorkit.core.Space;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.expression.Expression.Argument;
import org.priorkit.core.expression.Expression.Call;
import org.priorkit.core.expression.Expression.Items;
import org.priorkit.core.expression.Expression.Scalar;

/**
 * The arguments of one call in an expression, by name, and the model that it is for. Each accessor
 * refuses an argument that is missing or of the wrong kind.
 */
public final class Arguments {
  private final Catalog catalog;
  private final Target target;
  private final String signature;
  private final Map<String, Expression> values = new LinkedHashMap<>();
  private int unnamed;

  /**
   * Binds a call's arguments. Where they are open, those by position are named #0, #1 and so on.
   */
  Arguments(Catalog catalog, Target target, Call call, List<String> parameters, boolean open) {
    this.catalog = catalog;
    this.target = target;
    this.signature = Signatures.of(call.name(), parameters);
    for (Argument argument : call.arguments()) {
      String name;
      if (argument.name().isPresent()) {
        name = argument.name().get();
        if (!open && !parameters.contains(name)) {
          throw Spelling.unknown("argument", name, parameters);
        }
      } else if (open) {
        name = position(unnamed++);
      } else if (unnamed < parameters.size()) {
        name = parameters.get(unnamed++);
      } else {
        throw new RefusalException("there are too many arguments. Write " + signature + ".");
      }
      if (values.put(name, argument.value()) != null) {
        throw new RefusalException(name + " is given twice. Write " + signature + ".");
      }
    }
  }

  /** The name of an open argument that was given at this position, from 0. */
  public static String position(int index) {
    return "#" + index;
  }

  /** The names of the arguments given, in order. */
  public List<String> names() {
    return List.copyOf(values.keySet());
  }

  /** How many arguments were given by position. */
  public int positional() {
    return unnamed;
  }

  /** Whether this argument was given. */
  public boolean has(String name) {
    return values.containsKey(name);
  }

  /** The likelihood whose parameter the prior is for, if there is one. */
  public Optional<Likelihood<?, ?>> likelihood() {
    return target.likelihood();
  }

  /** The likelihood, for a prior that is derived from it. */
  public Likelihood<?, ?> requireLikelihood() {
    return likelihood()
        .orElseThrow(
            () ->
                new RefusalException(
                    space().isPresent()
                        ? "it is derived from a likelihood, and this parameter has none. Choose"
                            + " another prior."
                        : "it depends on the likelihood. Name one, as in --likelihood binomial."));
  }

  /**
   * The likelihood; or, if none is named, the first installed one that takes no arguments and to
   * which this prior, or its first part, is conjugate.
   */
  public Likelihood<?, ?> likelihoodSuiting(Distribution<?> prior) {
    if (space().isEmpty()) {
      Distribution<?> first = prior instanceof Mixture<?> mixture ? mixture.parts().get(0) : prior;
      for (Installed<LikelihoodEntry> installed : catalog.likelihoods()) {
        if (installed.entry().parameters().isEmpty()) {
          Likelihood<?, ?> candidate = catalog.likelihood(installed.entry().name());
          if (isConjugate(candidate, first)) {
            return candidate;
          }
        }
      }
    }
    return requireLikelihood();
  }

  private static <S extends Statistic<S>, P> boolean isConjugate(
      Likelihood<S, P> likelihood, Prior<?> prior) {
    return likelihood.space().contains(prior.space())
        && likelihood
            .space()
            .admit(prior)
            .kernel()
            .times(likelihood.kernel(likelihood.empty()))
            .form()
            .isPresent();
  }

  /** The values that the prior must stay within, if they are known. */
  public Optional<Space<?>> space() {
    return target.space();
  }

  private Expression get(String name) {
    Expression value = values.get(name);
    if (value == null) {
      throw new RefusalException(name + " is missing. Write " + signature + ".");
    }
    return value;
  }

  private static RefusalException wrong(String name, Expression value, String kind) {
    String subject = name.startsWith("#") ? "an argument" : name;
    return new RefusalException(
        subject + " is " + Spelling.quoted(value.toString()) + ", but must be " + kind + ".");
  }

  /** A number. */
  public double number(String name) {
    if (get(name) instanceof Scalar scalar) {
      return scalar.value();
    }
    throw wrong(name, get(name), "a number");
  }

  /** A number that may be left out. */
  public double number(String name, double fallback) {
    return has(name) ? number(name) : fallback;
  }

  /** A list of numbers. */
  public double[] vector(String name) {
    return numbers(get(name)).orElseThrow(() -> wrong(name, get(name), "a list such as [1, 2]"));
  }

  /** A list of lists of numbers. */
  public double[][] matrix(String name) {
    Supplier<RefusalException> wrong =
        () -> wrong(name, get(name), "a matrix such as [[1, 0], [0, 1]]");
    if (get(name) instanceof Items rows) {
      return rows.items().stream()
          .map(row -> numbers(row).orElseThrow(wrong))
          .toArray(double[][]::new);
    }
    throw wrong.get();
  }

  private static Optional<double[]> numbers(Expression value) {
    return value instanceof Items list && list.items().stream().allMatch(Scalar.class::isInstance)
        ? Optional.of(list.items().stream().mapToDouble(item -> ((Scalar) item).value()).toArray())
        : Optional.empty();
  }

  /** One of some words; the first if it is left out. */
  public String choice(String name, String... words) {
    String word = has(name) ? get(name).toString() : words[0];
    if (!List.of(words).contains(word)) {
      throw wrong(name, get(name), String.join(" or ", words));
    }
    return word;
  }

  /** A proper prior for the same parameter as the one being built. */
  public Distribution<?> distribution(String name) {
    if (prior(name, target) instanceof Distribution<?> proper) {
      return proper;
    }
    throw new RefusalException(
        get(name) + " is improper here, and only a proper prior will do. Use a wide proper one.");
  }

  /** A proper prior for the same parameter as another one is for. */
  @SuppressWarnings("unchecked") // The types of their values were just compared.
  public <P> Distribution<P> distribution(String name, Distribution<P> like) {
    Distribution<?> given = distribution(name);
    if (given.space().type() != like.space().type()) {
      throw wrong(name, get(name), "a prior for the same kind of parameter as " + like);
    }
    return (Distribution<P>) given;
  }

  /** A prior for some other parameter, such as a hyperparameter, with this range. */
  public Prior<Double> prior(String name, Range range) {
    return range.admit(prior(name, Target.of(range)));
  }

  /** A prior for the parameter of some other likelihood. */
  public <P> Prior<P> prior(String name, Likelihood<?, P> likelihood) {
    return likelihood.space().admit(prior(name, Target.of(likelihood)));
  }

  private Prior<?> prior(String name, Target of) {
    if (get(name) instanceof Call call && catalog.build(call, of) instanceof Prior<?> prior) {
      return prior;
    }
    throw wrong(name, get(name), "a prior for one group, such as beta(1, 1)");
  }
}
