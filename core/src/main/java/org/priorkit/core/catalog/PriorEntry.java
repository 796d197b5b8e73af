package org.priorkit.core.catalog;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.priorkit.core.AnyPrior;
import org.priorkit.core.HierarchicalPrior;

/**
 * A prior by name. Its factory only unpacks arguments and calls a typed factory, which checks them.
 *
 * @param name the name in expressions, in lower case
 * @param parameters the names of its arguments, in their order by position
 * @param description one line for {@code priorkit list}
 * @param factory builds the prior
 * @param traits what the catalog must know of it beforehand
 */
public record PriorEntry(
    String name,
    List<String> parameters,
    String description,
    Function<Arguments, AnyPrior> factory,
    Set<Trait> traits) {
  /** What the catalog must know of a prior before it is built. */
  public enum Trait {
    /** It takes any number of arguments, and its parameters only describe them. */
    OPEN_ARGUMENTS,
    /** The names of its arguments are categories of the data. */
    NAMES_CATEGORIES,
    /** For a variance, it leaves no doubt whether it is about the variance or the sd. */
    STATES_SCALE,
    /** It builds a {@link HierarchicalPrior}. */
    HIERARCHICAL
  }

  /** An entry with a signature such as {@code beta(a, b)} or {@code flat}. */
  public static PriorEntry of(
      String signature,
      String description,
      Function<Arguments, AnyPrior> factory,
      Trait... traits) {
    return new PriorEntry(
        Signatures.name(signature),
        Signatures.parameters(signature),
        description,
        factory,
        Set.of(traits));
  }

  /** The name and parameters, such as {@code beta(a, b)}. */
  public String signature() {
    return Signatures.of(name, parameters);
  }
}
