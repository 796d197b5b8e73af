package org.priorkit.cli.output;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.priorkit.analysis.compare.Candidate;
import org.priorkit.analysis.compare.Comparison;
import org.priorkit.analysis.compare.Conflict;
import org.priorkit.analysis.compare.EffectiveSampleSize;
import org.priorkit.analysis.compare.PowerScaling;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.data.Statistic;

/**
 * Each prior's worth, conflict, sensitivity and evidence. A column with no figure is left out.
 *
 * @param comparison the priors
 * @param tags their short names
 */
record InfluenceTable<S extends Statistic<S>, P>(Comparison<S, P> comparison, List<String> tags) {
  /** Beyond this, a Bayes factor is no normal double. */
  private static final double LARGEST_LOG = 700;

  void write(Sheet out) {
    List<Candidate<S, P>> priors = comparison.candidates();
    var columns = new ArrayList<Columns.Column>();
    columns.add(TableWriter.text("prior", tags::get));
    add("worth", InfluenceTable::worth, 3, columns);
    add("conflict p", InfluenceTable::conflict, 2, columns);
    add("sensitivity", prior -> scaling(prior, PowerScaling::prior), 2, columns);
    add("to data", prior -> scaling(prior, PowerScaling::likelihood), 2, columns);
    if (priors.stream().anyMatch(prior -> prior.logEvidence().isPresent())) {
      RowText evidence =
          (at, into) -> Rounding.add(priors.get(at).logEvidence().orElse(Double.NaN), 2, into);
      columns.add(new Columns.Column("log evidence", true, evidence));
      columns.add(new Columns.Column("Bayes factor", true, (at, to) -> factor(priors.get(at), to)));
    }
    if (columns.size() > 1) {
      out.print("\n");
      out.table(columns, priors.size());
    }
    if (priors.stream().anyMatch(comparison::isBayesFactorArbitrary)) {
      out.print("* This depends on a diffuse prior's arbitrary width.\n");
    }
    if (comparison.data().size() > Candidate.MOST_GROUPS) {
      out.print(
          "Conflict and sensitivity are worked out for at most "
              + Candidate.MOST_GROUPS
              + " groups.\n");
    } else if (comparison.data().size() > 1
        && priors.stream().anyMatch(prior -> prior.powerScaling().isPresent())) {
      out.print(
          "Of the groups' figures, these are the least conflict p and greatest sensitivity.\n");
    }
  }

  private void add(
      String title,
      ToDoubleFunction<Candidate<S, P>> figure,
      int digits,
      List<Columns.Column> columns) {
    double[] values = comparison.candidates().stream().mapToDouble(figure).toArray();
    for (double value : values) {
      if (!Double.isNaN(value)) {
        columns.add(new Columns.Column(title, true, (at, to) -> rounded(values[at], digits, to)));
        return;
      }
    }
  }

  private static void rounded(double value, int digits, Buffer into) {
    Rounding.add(value, Rounding.places(Math.abs(value)) - 3 + digits, into);
  }

  private static double worth(Candidate<?, ?> prior) {
    return prior
        .effectiveSampleSize()
        .map(EffectiveSampleSize::preferred)
        .map(size -> size.orElse(Double.NaN))
        .orElse(Double.NaN);
  }

  private static double conflict(Candidate<?, ?> prior) {
    return prior.mostSurprising().map(prior.conflicts()::get).map(Conflict::p).orElse(Double.NaN);
  }

  private static double scaling(Candidate<?, ?> prior, ToDoubleFunction<PowerScaling> part) {
    Optional<PowerScaling> scaling = prior.powerScaling();
    return scaling.isPresent() ? part.applyAsDouble(scaling.get()) : Double.NaN;
  }

  private void factor(Candidate<S, P> prior, Buffer into) {
    double log = comparison.logBayesFactor(prior).orElse(Double.NaN);
    if (Math.abs(log) > LARGEST_LOG) {
      into.add("exp(" + Numbers.rounded(log, 4) + ")");
    } else {
      rounded(Math.exp(log), 3, into);
    }
    into.add(comparison.isBayesFactorArbitrary(prior) ? "*" : "");
  }
}
