package org.priorkit.multivariate.plugin;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.priorkit.core.Prior;
import org.priorkit.core.catalog.Arguments;
import org.priorkit.core.catalog.LikelihoodEntry;
import org.priorkit.core.catalog.Plugin;
import org.priorkit.core.catalog.PriorEntry;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.expression.Expression;
import org.priorkit.multivariate.multinomial.Dirichlet;
import org.priorkit.multivariate.multinomial.Multinomial;
import org.priorkit.multivariate.multinomial.Simplex;

/** Lists the multinomial and its conjugate prior. */
public final class MultinomialPlugin implements Plugin {
  @Override
  public List<LikelihoodEntry> likelihoods() {
    return List.of(
        LikelihoodEntry.of(
            "multinomial",
            "p[CATEGORY], from category and count",
            args -> Multinomial.likelihood()));
  }

  @Override
  public List<PriorEntry> priors() {
    return List.of(
        PriorEntry.of(
            "dirichlet(alpha)",
            "conjugate for shares: one alpha for all, or CATEGORY=alpha for each",
            MultinomialPlugin::dirichlet,
            PriorEntry.Trait.OPEN_ARGUMENTS,
            PriorEntry.Trait.NAMES_CATEGORIES));
  }

  private static Prior<double[]> dirichlet(Arguments args) {
    List<String> names = args.names();
    boolean named = args.positional() == 0;
    if (names.isEmpty() || (!named && args.positional() < names.size())) {
      throw new RefusalException(
          "give one value for all, as in dirichlet(1), or name each, as in dirichlet(a=2, b=3).");
    }
    double[] given = names.stream().mapToDouble(args::number).toArray();
    if (!(args.space().orElse(null) instanceof Simplex simplex)) {
      if (!named && given.length == 1) {
        throw new RefusalException(
            "with no data, the categories are unknown. Give a value for each, as in dirichlet(1, 1, 1).");
      }
      List<String> numbered =
          IntStream.rangeClosed(1, given.length).mapToObj(Integer::toString).toList();
      return Dirichlet.prior(Simplex.of(named ? names : numbered), given);
    }
    if (named) {
      return Dirichlet.prior(
          simplex, simplex.categories().stream().mapToDouble(name -> alpha(args, name)).toArray());
    }
    boolean ordered =
        args.likelihood().orElse(null) instanceof Multinomial model && model.isOrdered();
    if (!ordered
        && !simplex.categories().isEmpty()
        && Arrays.stream(given).anyMatch(alpha -> alpha != given[0])) {
      throw new RefusalException(
          "unequal values with no names would depend on the order of the rows. Name each category,"
              + " as in dirichlet("
              + Expression.name(simplex.categories().get(0))
              + "="
              + Numbers.exact(given[0])
              + ", ...).");
    }
    return Dirichlet.prior(simplex, given);
  }

  private static double alpha(Arguments args, String category) {
    if (!args.has(category)) {
      throw new RefusalException(
          "the category "
              + Spelling.quoted(category)
              + " has no value. Add it, as in "
              + Expression.name(category)
              + "=1.");
    }
    return Require.nonNegative(Spelling.quoted(category), args.number(category));
  }
}
