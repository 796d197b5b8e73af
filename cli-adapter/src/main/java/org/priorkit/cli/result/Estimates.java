package org.priorkit.cli.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
import org.priorkit.core.check.Spelling;
import org.priorkit.core.concurrent.Parallel;

/**
 * The summary of every parameter: a row for each parameter of each group, and then a row for each
 * shared one. It is worked out whole and in parallel when made, so printing it cannot be refused.
 * Groups with the same posterior share their figures.
 */
public final class Estimates implements Section {
  private static final int FIGURES = Figure.ALL.size();

  private final Subject<?> subject;
  private final IntervalRule rule;

  /** One group's parameters, then the shared ones. */
  private final List<Marginal> kinds;

  private final int perGroup;
  private final Rows rows;
  private final int contrastRows;

  /** The figures of each distinct row. */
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
    var preparation = new Preparation(subject.joint().shared());
    kinds = new ArrayList<>(subject.marginals(subject.joint().group(0)));
    perGroup = kinds.size();
    kinds.addAll(shared);
    rows = new Rows(subject.joint().twins(), perGroup, shared.size());
    contrastRows = contrasts.size();
    figures = new double[rows.distinct() * FIGURES];
    pieces = new double[rule.highestDensity() ? rows.distinct() : 0][];
    weights = new double[detailed && !subject.groups().isEmpty() ? rows.distinctGroups() : 0][];
    closedForm = new boolean[weights.length];

    Parallel.forEach(rows.distinctGroups(), place -> summariseGroup(subject, place));
    preparation.finish();
    Parallel.forEach(
        shared.size(),
        i -> summarise(rows.place(rows.groupRows() + i), shared.get(i).distribution()));
    if (best.isPresent()) {
      extras.addAll(new BestColumns(subject, best.get(), perGroup).columns());
    }
    for (int i = 0; i <= FIGURES && !errors.isEmpty(); i++) {
      int column = i;
      String key = i < FIGURES ? Figure.ALL.get(i).key() + "_error" : "draws";
      extras.add(
          new Extra(
              key,
              this::isDrawn,
              row -> Objects.requireNonNull(errors.get(rows.place(row)))[column]));
    }
  }

  private <P> void summariseGroup(Subject<P> typed, int place) {
    int group = rows.firstGroup(place);
    Distribution<P> belief = typed.joint().group(group);
    try {
      List<Marginal> marginals = group == 0 ? kinds : typed.marginals(belief);
      for (int i = 0; i < perGroup; i++) {
        summarise(place * perGroup + i, marginals.get(i).distribution());
      }
    } catch (RefusalException refusal) {
      throw typed.groups().isEmpty()
          ? refusal
          : refusal.at("Group " + Spelling.quoted(typed.groups().get(group)));
    }
    if (place < weights.length) {
      closedForm[place] = belief.method() == Method.CLOSED_FORM;
      weights[place] = belief instanceof Mixture<P> mixture ? mixture.weights() : null;
    }
  }

  private void summarise(int place, Univariate law) {
    set(place, Figure.MEAN, law.mean().orElse(Double.NaN));
    set(place, Figure.SD, law.sd().orElse(Double.NaN));
    set(place, Figure.MEDIAN, law.median());
    if (rule.highestDensity()) {
      List<Interval> set = law.highestDensity(rule.level());
      double[] ends = new double[2 * set.size()];
      for (int i = 0; i < set.size(); i++) {
        ends[2 * i] = set.get(i).lower();
        ends[2 * i + 1] = set.get(i).upper();
      }
      pieces[place] = ends;
      set(place, Figure.LOWER, ends[0]);
      set(place, Figure.UPPER, ends[ends.length - 1]);
    } else {
      Interval central = law.interval(rule.level());
      set(place, Figure.LOWER, central.lower());
      set(place, Figure.UPPER, central.upper());
    }
    if (law.draws().isPresent()) {
      double[] error = new double[FIGURES + 1];
      for (int i = 0; i < FIGURES; i++) {
        double figure = figures[FIGURES * place + i];
        error[i] =
            Double.isNaN(figure)
                ? figure
                : i < 2 ? law.momentError(i + 1) : law.quantileError(figure);
      }
      error[FIGURES] = law.draws().getAsInt();
      errors.put(place, error);
    }
  }

  private void set(int place, Figure figure, double value) {
    figures[FIGURES * place + figure.column()] = value;
  }

  /** How the rows are numbered. */
  public Rows rows() {
    return rows;
  }

  /** The number of rows. */
  public int size() {
    return rows.size();
  }

  /** Whether a row is a contrast that was asked for. */
  public boolean isContrast(int row) {
    return row >= size() - contrastRows;
  }

  /** A row's distribution. It is made on demand, to save memory. */
  public Univariate law(int row) {
    return (row < rows.groupRows()
            ? marginals(subject, rows.group(row)).get(rows.kind(row))
            : kind(row))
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
    return row < rows.groupRows() && !subject.groups().isEmpty();
  }

  /** The name of a row's group; empty text if it has none. */
  public String group(int row) {
    return hasGroup(row) ? subject.groups().get(rows.group(row)) : "";
  }

  /** The groups' names, by {@link Rows#group}. */
  public List<String> groups() {
    return subject.groups();
  }

  /** The parameters without their groups, by {@link Rows#kind}. */
  public List<Parameter> parameters() {
    return kinds.stream().map(Marginal::parameter).toList();
  }

  /** A row's parameter, without its group. */
  public Parameter parameter(int row) {
    return kind(row).parameter();
  }

  /** A row's full name, such as {@code p[A]}. */
  public String name(int row) {
    return hasGroup(row)
        ? subject.name(parameter(row), rows.group(row))
        : parameter(row).toString();
  }

  /** Whether some of a row's figures come from draws. */
  public boolean isDrawn(int row) {
    return !errors.isEmpty() && errors.containsKey(rows.place(row));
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
    return figures[FIGURES * rows.place(row) + figure.column()];
  }

  /** All the figures of a row, in the order of {@link Figure}. */
  public double[] figures(int row) {
    int start = FIGURES * rows.place(row);
    return Arrays.copyOfRange(figures, start, start + FIGURES);
  }

  /** The lower and upper end of each piece of a row's highest-density set, in turn. */
  public double[] pieces(int row) {
    return pieces[rows.place(row)].clone();
  }

  /** The mixture weights of a row's named group; none for a prediction, or for no mixture. */
  public double[] weights(int row) {
    double[] kept = isDetailed(row) ? weights[distinctGroup(row)] : null;
    return kept == null ? new double[0] : kept.clone();
  }

  /**
   * The posterior of a row's named group, as an expression. It is made on demand, to save memory.
   */
  public Optional<String> posterior(int row) {
    return isDetailed(row) && closedForm[distinctGroup(row)]
        ? subject.joint().group(rows.group(row)).expression()
        : Optional.empty();
  }

  private boolean isDetailed(int row) {
    return weights.length > 0 && hasGroup(row) && rows.kind(row) < subject.quantities().size();
  }

  private int distinctGroup(int row) {
    return rows.group(rows.place(row));
  }

  private Marginal kind(int row) {
    return kinds.get(rows.kind(row));
  }
}
