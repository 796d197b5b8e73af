package org.priorkit.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import org.priorkit.cli.result.Answers;
import org.priorkit.cli.result.Subject;
import org.priorkit.cli.result.Value;
import org.priorkit.core.Marginal;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.Require;

/**
 * The questions that every row answers at a point.
 *
 * @param quantiles the probabilities whose quantiles are wanted
 * @param cdfs the points at which the distribution function is wanted
 * @param densities the points at which the density is wanted
 */
record Points(List<Double> quantiles, List<Double> cdfs, List<Double> densities) {
  static final Points NONE = new Points(List.of(), List.of(), List.of());

  private static final int MOST_ANSWERS = 100_000;

  private int size() {
    return quantiles.size() + cdfs.size() + densities.size();
  }

  /** Refuses too many answers, before any row is worked out. */
  <P> void checkNumber(Subject<P> subject, int contrasts) {
    if (size() == 0) {
      return;
    }
    double perGroup = subject.marginals(subject.joint().group(0)).size();
    double rows = perGroup * subject.size() + subject.joint().shared().size() + contrasts;
    if (rows * size() > MOST_ANSWERS) {
      throw Require.failure(
          "the number of answers to --quantile, --cdf and --density",
          rows * size(),
          "at most " + MOST_ANSWERS + ". Ask at fewer points, or of fewer groups.");
    }
  }

  /** The answers of the subject's rows, and then of the contrasts. */
  List<Answers> answers(Subject<?> subject, List<Marginal> contrasts) {
    if (size() == 0) {
      return List.of();
    }
    Map<String, Univariate> laws = laws(subject);
    contrasts.forEach(row -> laws.put(row.parameter().toString(), row.distribution()));
    return List.of(
        atPoints(
            "quantiles",
            "p",
            quantiles,
            laws,
            "quantile(",
            ", ",
            Univariate::quantile,
            Univariate::quantileError),
        atPoints(
            "cdf", "x", cdfs, laws, "P(", " <= ", Univariate::cdf, Univariate::probabilityError),
        atPoints(
            "densities",
            "x",
            densities,
            laws,
            "density(",
            ", ",
            Univariate::density,
            Univariate::densityError));
  }

  private static <P> Map<String, Univariate> laws(Subject<P> subject) {
    var laws = new LinkedHashMap<String, Univariate>();
    for (int group = 0; group < subject.size(); group++) {
      for (Marginal marginal : subject.marginals(subject.joint().group(group))) {
        laws.put(subject.name(marginal.parameter(), group), marginal.distribution());
      }
    }
    for (Marginal marginal : subject.joint().shared()) {
      laws.put(marginal.parameter().toString(), marginal.distribution());
    }
    return laws;
  }

  private static Answers atPoints(
      String key,
      String pointKey,
      List<Double> points,
      Map<String, Univariate> laws,
      String opening,
      String joint,
      ToDoubleBiFunction<Univariate, Double> function,
      ToDoubleBiFunction<Univariate, Double> error) {
    var answers = new ArrayList<Answers.Answer>();
    for (Map.Entry<String, Univariate> law : laws.entrySet()) {
      for (double point : points) {
        double value = function.applyAsDouble(law.getValue(), point);
        answers.add(
            new Answers.Answer(
                opening + law.getKey() + joint + Numbers.exact(point) + ")",
                new Value.Fields(
                    List.of("parameter", pointKey),
                    List.of(Value.of(law.getKey()), Value.of(point))),
                value,
                error.applyAsDouble(law.getValue(), value)));
      }
    }
    return new Answers(key, answers);
  }
}
