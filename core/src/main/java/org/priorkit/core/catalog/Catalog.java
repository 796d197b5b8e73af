package org.priorkit.core.catalog;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.priorkit.core.AnyPrior;
import org.priorkit.core.Fit;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Prior;
import org.priorkit.core.catalog.PriorEntry.Trait;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.data.Field;
import org.priorkit.core.data.Groups;
import org.priorkit.core.data.Layout;
import org.priorkit.core.data.Statistic;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.expression.Expression.Argument;
import org.priorkit.core.expression.Expression.Call;

/** The installed priors and likelihoods, by name. It turns expressions into objects. */
public final class Catalog {
  private final Map<String, Installed<PriorEntry>> priors = new TreeMap<>();
  private final Map<String, Installed<LikelihoodEntry>> likelihoods = new TreeMap<>();

  private Catalog() {}

  private void add(Plugin plugin, String source) {
    for (PriorEntry entry : plugin.priors()) {
      add(priors, "prior", entry.name(), new Installed<>(entry, source));
    }
    for (LikelihoodEntry entry : plugin.likelihoods()) {
      add(likelihoods, "likelihood", entry.signature(), new Installed<>(entry, source));
    }
  }

  private static <E> void add(
      Map<String, Installed<E>> entries, String kind, String name, Installed<E> entry) {
    Installed<E> earlier = entries.put(name, entry);
    if (earlier != null) {
      throw new RefusalException(
          "Both "
              + earlier.module()
              + " and "
              + entry.module()
              + " provide the "
              + kind
              + " '"
              + name
              + "'. Remove one of them.");
    }
  }

  /** The catalog of the plugins on the module path and the class path. */
  public static Catalog installed() {
    return of(ServiceLoader.load(Plugin.class));
  }

  /**
   * The catalog of just these plugins.
   *
   * @throws RefusalException if two provide one name; it names both
   */
  public static Catalog of(Iterable<? extends Plugin> plugins) {
    var catalog = new Catalog();
    for (Plugin plugin : plugins) {
      Module module = plugin.getClass().getModule();
      catalog.add(plugin, module.isNamed() ? module.getName() : plugin.getClass().getPackageName());
    }
    return catalog;
  }

  /**
   * This catalog with one more plugin.
   *
   * @param source what to call it in lists and messages, such as the name of its jar
   * @throws RefusalException if it provides a name that is taken; it names both sources
   */
  public Catalog with(Plugin plugin, String source) {
    var catalog = new Catalog();
    catalog.priors.putAll(priors);
    catalog.likelihoods.putAll(likelihoods);
    catalog.add(plugin, source);
    return catalog;
  }

  /** The priors, by name. */
  public List<Installed<PriorEntry>> priors() {
    return List.copyOf(priors.values());
  }

  /** The likelihoods, by name. */
  public List<Installed<LikelihoodEntry>> likelihoods() {
    return List.copyOf(likelihoods.values());
  }

  /** The likelihood that an expression such as {@code normal(sd=2)} stands for. */
  public Likelihood<?, ?> likelihood(String expression) {
    Call call = Expression.parse(expression);
    var namesakes = new ArrayList<LikelihoodEntry>();
    var fitting = new ArrayList<LikelihoodEntry>();
    for (Installed<LikelihoodEntry> installed : likelihoods.values()) {
      LikelihoodEntry entry = installed.entry();
      if (entry.name().equals(call.name())) {
        namesakes.add(entry);
        if (fits(call, entry.parameters())) {
          fitting.add(entry);
        }
      }
    }
    if (namesakes.isEmpty()) {
      var names = new TreeSet<String>();
      likelihoods.values().forEach(installed -> names.add(installed.entry().name()));
      throw Spelling.unknown("likelihood", call.name(), names);
    }
    if (fitting.size() != 1) {
      throw new RefusalException(
          Spelling.quoted(call.toString())
              + " does not say which likelihood is meant. Write one of: "
              + namesakes.stream()
                  .map(
                      entry ->
                          Signatures.of(
                              entry.name(),
                              entry.parameters().stream().map(name -> name + "=...").toList()))
                  .collect(Collectors.joining(", "))
              + ".");
    }
    LikelihoodEntry entry = fitting.get(0);
    try {
      return made(
          entry.factory().apply(new Arguments(this, Target.NONE, call, entry.parameters(), false)));
    } catch (RefusalException refusal) {
      throw placed(refusal, call);
    }
  }

  private static boolean fits(Call call, List<String> parameters) {
    for (Argument argument : call.arguments()) {
      if (argument.name().isPresent() && !parameters.contains(argument.name().get())) {
        return false;
      }
    }
    return call.arguments().size() == parameters.size();
  }

  /** The prior that an expression stands for, with no model in mind. */
  public AnyPrior prior(String expression) {
    return build(Expression.parse(expression), Target.NONE);
  }

  /** The prior that an expression stands for, as one for this likelihood's parameter. */
  public AnyPrior prior(String expression, Likelihood<?, ?> likelihood) {
    return build(Expression.parse(expression), Target.of(likelihood));
  }

  /** Whether an expression is a hierarchical prior. It is refused if its name is unknown. */
  public boolean isHierarchical(String expression) {
    return entry(Expression.parse(expression)).traits().contains(Trait.HIERARCHICAL);
  }

  /**
   * The likelihood with its categories: those given, which come from the data, and then any others
   * that the priors name. It is returned as it is if there are none.
   */
  public <S extends Statistic<S>, P> Likelihood<S, P> withCategories(
      Likelihood<S, P> likelihood, List<String> seen, Collection<String> priorExpressions) {
    var categories = new LinkedHashSet<>(seen);
    for (String expression : priorExpressions) {
      addCategories(Expression.parse(expression), categories);
    }
    return categories.isEmpty() ? likelihood : likelihood.labelled(List.copyOf(categories));
  }

  private void addCategories(Call call, Set<String> categories) {
    Installed<PriorEntry> installed = priors.get(call.name());
    boolean names =
        installed != null && installed.entry().traits().contains(Trait.NAMES_CATEGORIES);
    for (Argument argument : call.arguments()) {
      if (names && argument.name().isPresent()) {
        categories.add(argument.name().get());
      } else if (argument.value() instanceof Call inner) {
        addCategories(inner, categories);
      }
    }
  }

  /**
   * Fits data under priors that are given as expressions.
   *
   * @param prior the prior of every group that has none of its own
   * @param priorFor the priors of single groups, by the group's name
   */
  public <S extends Statistic<S>, P> Fit<S, P> fit(
      Likelihood<S, P> likelihood, Groups<S> data, String prior, Map<String, String> priorFor) {
    var all = new ArrayList<>(priorFor.values());
    all.add(0, prior);
    Likelihood<S, P> labelled =
        withCategories(likelihood, readsLabels(likelihood) ? data.labels() : List.of(), all);
    var own = new LinkedHashMap<String, AnyPrior>();
    for (Map.Entry<String, String> special : priorFor.entrySet()) {
      own.put(special.getKey(), prior(special.getValue(), labelled));
    }
    // When each group has its own, the common prior need not even be installed.
    boolean unused = data.isGrouped() && own.size() >= data.size();
    return Fit.of(
        labelled, data, unused ? own.values().iterator().next() : prior(prior, labelled), own);
  }

  private static boolean readsLabels(Likelihood<?, ?> likelihood) {
    for (Layout<?> layout : likelihood.layouts()) {
      for (Field field : layout.fields()) {
        if (field.kind() == Field.Kind.LABEL) {
          return true;
        }
      }
    }
    return false;
  }

  private PriorEntry entry(Call call) {
    Installed<PriorEntry> installed = priors.get(call.name());
    if (installed == null) {
      throw Spelling.unknown("prior", call.name(), priors.keySet());
    }
    return installed.entry();
  }

  AnyPrior build(Call call, Target target) {
    PriorEntry entry = entry(call);
    AnyPrior prior;
    try {
      boolean open = entry.traits().contains(Trait.OPEN_ARGUMENTS);
      prior =
          made(entry.factory().apply(new Arguments(this, target, call, entry.parameters(), open)));
    } catch (RefusalException refusal) {
      throw placed(refusal, call);
    }
    if (prior instanceof Prior<?> single && target.space().isPresent()) {
      target.space().get().admit(single);
      if (target.likelihood().isPresent()
          && target.likelihood().get().isVariance()
          && !entry.traits().contains(Trait.STATES_SCALE)) {
        throw new RefusalException(
            call
                + " could be a prior for the sd or for the variance. Write on_sd("
                + call
                + ") or on_variance("
                + call
                + ").");
      }
    }
    return prior;
  }

  /** A plugin need not have been compiled with checks for null. */
  private static <T> T made(@Nullable T product) {
    if (product == null) {
      throw new RefusalException("its plugin's factory returned null. Mend or remove the plugin.");
    }
    return product;
  }

  /** Names the innermost call that a refusal concerns. */
  private static RefusalException placed(RefusalException refusal, Call call) {
    return refusal instanceof Placed
        ? refusal
        : new Placed("In " + Spelling.quoted(call.toString()) + ": " + refusal.getMessage());
  }

  private static final class Placed extends RefusalException {
    private static final long serialVersionUID = 1;

    Placed(String message) {
      super(message);
    }
  }
}
