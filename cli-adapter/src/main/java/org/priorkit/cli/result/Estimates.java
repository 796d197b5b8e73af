package org.priorkit.cli.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.priorkit.analysis.Ranking;
import org.priorkit.core.Distribution;
import org.priorkit.core.Interval;
import org.priorkit.core.Marginal;
import org.priorkit.core.Method;
import org.priorkit.core.Mixture;
import org.priorkit.core.Parameter;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.concurrent.Parallel;

/**
 * The summary of every parameter: a row for each parameter of each group, and then a row for each
 * shared one. It is worked out whole and in parallel when made, so printing it cannot be refused.
 * Groups with the same posterior share their figures.
 */
public final class Estimates implements Section {
  /** The figures are held in one array. */
  private static final int MOST_ROWS = 400_000_000;

  private static final int FIGURES = Figure.ALL.size();

  private final Subject<?> subject;
  private final IntervalRule rule;

  /** One group's parameters, then the shared ones. */
  private final List<Marginal> kinds;

  private final int perGroup;
  private final int groupRows;
  private final int contrastRows;

  /** For each group, the number of distinct groups before it. */
  private final int[] places;

  /** The figures of the shared rows, then those of each distinct group. */
  private final double[] figures;

  private final double[][] pieces;
  private final double[] @Nullable [] weights;
  private final boolean[] closedForm;

  /**
   * For each row that rests on draws: the standard errors of its figures, then the number of draws.
   */
  private final Map<Integer, double[]> errors = new ConcurrentHashMap<>();

  private final List<Extra> extras = new ArrayList<>();

  /**
   * Sums up a subject.
   *
   * @param contrasts rows to add after the shared ones
   * @param best which end is best, if the groups are to be ranked
   * @param detailed whether to keep what {@link #weights} and {@link #posterior} need
   */
  public <P> Estimates(
      Subject<P> subject,
      List<Marginal> contrasts,
      Optional<Ranking.Goal> best,
      IntervalRule rule,
      boolean detailed) {
    this.subject = subject;
    this.rule = rule;
    var shared = new ArrayList<>(subject.joint().shared());
    shared.addAll(contrasts);
    CompletableFuture<?> prepared = prepare(subject.joint().shared());
    kinds = new ArrayList<>(subject.marginals(subject.joint().group(0)));
    perGroup = kinds.size();
    kinds.addAll(shared);
    long rows = (long) perGroup * subject.size() + shared.size();
    if (rows > MOST_ROWS) {
      throw Require.failure("the number of rows to report", (double) rows, "at most " + MOST_ROWS);
    }
    groupRows = perGroup * subject.size();
    contrastRows = contrasts.size();
    places = new int[subject.size()];
    int distinct = 0;
    for (int group = 0; group < places.length; group++) {
      places[group] = distinct;
      distinct += subject.joint().twin(group) == group ? 1 : 0;
    }
    figures = new double[(shared.size() + distinct * perGroup) * FIGURES];
    pieces = new double[rule.highestDensity() ? size() : 0][];
    weights = new double[detailed ? subject.groups().size() : 0][];
    closedForm = new boolean[weights.length];
    Parallel.forEach(subject.size(), group -> summariseGroup(subject, group));
    prepared.join();
    Parallel.forEach(shared.size(), i -> summarise(groupRows + i, shared.get(i).distribution()));
    if (best.isPresent()) {
      extras.addAll(new BestColumns(subject, best.get(), perGroup).columns());
    }
    for (int i = 0; i <= FIGURES && !errors.isEmpty(); i++) {
      int column = i;
      String key = i < FIGURES ? Figure.ALL.get(i).key() + "_error" : "draws";
      extras.add(
          new Extra(
              key, this::isDrawn, row -> Objects.requireNonNull(errors.get(source(row)))[column]));
    }
  }

  /**
   * Has another core work out the shared distributions, while this one sets up the first group. A
   * failure there comes again, in its place, when they are summed up.
   */
  private static CompletableFuture<?> prepare(List<Marginal> shared) {
    return shared.isEmpty()
        ? CompletableFuture.completedFuture(shared)
        : CompletableFuture.supplyAsync(
                () ->
                    shared.stream()
                        .mapToDouble(marginal -> marginal.distribution().median())
                        .toArray())
            .exceptionally(failure -> new double[0]);
  }

  private <P> void summariseGroup(Subject<P> typed, int group) {
    if (typed.joint().twin(group) != group) {
      return;
    }
    Distribution<P> belief = typed.joint().group(group);
    try {
      List<Marginal> marginals = group == 0 ? kinds : typed.marginals(belief);
      for (int i = 0; i < perGroup; i++) {
        summarise(group * perGroup + i, marginals.get(i).distribution());
      }
    } catch (RefusalException refusal) {
      throw typed.groups().isEmpty()
          ? refusal
          : refusal.at("Group " + Spelling.quoted(typed.groups().get(group)));
    }
    if (group < weights.length) {
      closedForm[group] = belief.method() == Method.CLOSED_FORM;
      weights[group] = belief instanceof Mixture<P> mixture ? mixture.weights() : null;
    }
  }

  private void summarise(int row, Univariate law) {
    set(row, Figure.MEAN, law.mean().orElse(Double.NaN));
    set(row, Figure.SD, law.sd().orElse(Double.NaN));
    set(row, Figure.MEDIAN, law.median());
    if (rule.highestDensity()) {
      List<Interval> set = law.highestDensity(rule.level());
      double[] ends = new double[2 * set.size()];
      for (int i = 0; i < set.size(); i++) {
        ends[2 * i] = set.get(i).lower();
        ends[2 * i + 1] = set.get(i).upper();
      }
      pieces[row] = ends;
      set(row, Figure.LOWER, ends[0]);
      set(row, Figure.UPPER, ends[ends.length - 1]);
    } else {
      Interval central = law.interval(rule.level());
      set(row, Figure.LOWER, central.lower());
      set(row, Figure.UPPER, central.upper());
    }
    if (law.draws().isPresent()) {
      double[] error = new double[FIGURES + 1];
      for (int i = 0; i < FIGURES; i++) {
        double figure = figures[start(row) + i];
        error[i] =
            Double.isNaN(figure)
                ? figure
                : i < 2 ? law.momentError(i + 1) : law.quantileError(figure);
      }
      error[FIGURES] = law.draws().getAsInt();
      errors.put(row, error);
    }
  }

  private void set(int row, Figure figure, double value) {
    figures[start(row) + figure.column()] = value;
  }

  /** The number of rows. */
  public int size() {
    return groupRows + kinds.size() - perGroup;
  }

  /** The number of rows before the shared ones. It is the same under every prior. */
  public int groupRows() {
    return groupRows;
  }

  /** Whether a row is a contrast that was asked for. */
  public boolean isContrast(int row) {
    return row >= size() - contrastRows;
  }

  /** A row's distribution. It is made on demand, to save memory. */
  public Univariate law(int row) {
    return (row < groupRows ? marginals(subject, row / perGroup).get(row % perGroup) : kind(row))
        .distribution();
  }

  private static <P> List<Marginal> marginals(Subject<P> typed, int group) {
    return typed.marginals(typed.joint().group(group));
  }

  /** Which credible set the rows hold. */
  public IntervalRule rule() {
    return rule;
  }

  /** Whether a row belongs to a named group. */
  public boolean hasGroup(int row) {
    return row < groupRows && !subject.groups().isEmpty();
  }

  /** The name of a row's group; empty text if it has none. */
  public String group(int row) {
    return hasGroup(row) ? subject.groups().get(row / perGroup) : "";
  }

  /** A row's parameter, without its group. */
  public Parameter parameter(int row) {
    return kind(row).parameter();
  }

  /** A row's full name, such as {@code p[A]}. */
  public String name(int row) {
    return hasGroup(row) ? subject.name(parameter(row), row / perGroup) : parameter(row).toString();
  }

  /** Whether some of a row's figures come from draws. */
  public boolean isDrawn(int row) {
    return !errors.isEmpty() && errors.containsKey(source(row));
  }

  /** The columns that follow the usual figures. */
  public List<Extra> extras() {
    return extras;
  }

  /** Whether a row is a count. */
  public boolean isDiscrete(int row) {
    return kind(row).distribution().isDiscrete();
  }

  /** One figure of a row. A missing moment is NaN. */
  public double figure(int row, Figure figure) {
    return figures[start(row) + figure.column()];
  }

  /** The lower and upper end of each piece of a row's highest-density set, in turn. */
  public double[] pieces(int row) {
    return pieces[source(row)].clone();
  }

  /** The mixture weights of a row's named group; none for a prediction, or for no mixture. */
  public double[] weights(int row) {
    double[] kept = isDetailed(row) ? weights[source(row) / perGroup] : null;
    return kept == null ? new double[0] : kept.clone();
  }

  /**
   * The posterior of a row's named group, as an expression. It is made on demand, to save memory.
   */
  public Optional<String> posterior(int row) {
    return isDetailed(row) && closedForm[source(row) / perGroup]
        ? subject.joint().group(row / perGroup).expression()
        : Optional.empty();
  }

  private boolean isDetailed(int row) {
    return row / perGroup < weights.length && row % perGroup < subject.quantities().size();
  }

  private Marginal kind(int row) {
    return kinds.get(row < groupRows ? row % perGroup : perGroup + row - groupRows);
  }

  private int start(int row) {
    int shared = kinds.size() - perGroup;
    return FIGURES
        * (row < groupRows
            ? shared + places[subject.joint().twin(row / perGroup)] * perGroup + row % perGroup
            : row - groupRows);
  }

  /** The first of this row's twins, which differ only in their groups and {@link #extras}. */
  public int source(int row) {
    return row < groupRows ? subject.joint().twin(row / perGroup) * perGroup + row % perGroup : row;
  }
}
