package org.priorkit.core.catalog;

import java.util.List;
import java.util.function.Function;
import org.priorkit.core.Likelihood;

/**
 * A likelihood by name. Entries may share a name if their parameters differ, as {@code normal(sd)}
 * and {@code normal(mean)} do.
 *
 * @param name the name in expressions, in lower case
 * @param parameters the names of its arguments, all of them required
 * @param description one line for {@code priorkit list}
 * @param factory builds the likelihood
 */
public record LikelihoodEntry(
    String name,
    List<String> parameters,
    String description,
    Function<Arguments, Likelihood<?, ?>> factory) {
  /** An entry with a signature such as {@code normal(sd)} or {@code binomial}. */
  public static LikelihoodEntry of(
      String signature, String description, Function<Arguments, Likelihood<?, ?>> factory) {
    return new LikelihoodEntry(
        Signatures.name(signature), Signatures.parameters(signature), description, factory);
  }

  /** The name and parameters, such as {@code normal(sd)}. */
  public String signature() {
    return Signatures.of(name, parameters);
  }
}
