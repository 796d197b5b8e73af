package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.priorkit.core.Distribution;
import org.priorkit.core.Interval;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Marginal;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Statistic;

/**
 * Extreme but valid data: every posterior and prediction answers, has a highest-density set of the
 * right mass, and is the same in any units and row order.
 */
class ExtremeDataTest {
  /** {2} stands for 2 units, and {/2} for 2 of the inverse unit. */
  private static final Pattern MEASURE = Pattern.compile("\\{(/?)([^}]+)}");

  private static final String RATES =
      "jeffreys|robust(gamma(2, {4}))|halfcauchy({/1})|exponential({1})|uniform({/1}, {/2})";
  private static final String MEANS =
      "cauchy(0, {1})|student_t(30, {1}, {2})|uniform({-1}, {1})|halfnormal({1})";

  private static String inUnits(String text, double unit) {
    return MEASURE
        .matcher(text)
        .replaceAll(
            at -> "" + Double.parseDouble(at.group(2)) * (at.group(1).isEmpty() ? unit : 1 / unit));
  }

  private static <S extends Statistic<S>, P> List<Univariate> laws(
      String model, String rows, String prior, double unit) {
    Likelihood<S, P> likelihood = Models.likelihood(inUnits(model, unit));
    S data = Models.rows(likelihood, inUnits(rows, unit));
    Distribution<P> posterior =
        likelihood.update(Models.prior(inUnits(prior, unit), likelihood), data).posterior();
    var laws = new ArrayList<Univariate>();
    laws.add(likelihood.quantities().get(0).law().apply(posterior));
    likelihood.predict(posterior, Sizes.DEFAULT).stream()
        .map(Marginal::distribution)
        .forEach(laws::add);
    return laws;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "binomial;0;0 0|1 1|0 1e12|3e11 9e11, 1 9;uniform(0.4, 0.6)|robust(beta(40, 160))",
        "poisson;-1;0 {1e12}, 0 {1}|1e12 {1e12}, 5 {2}|3e11 {1}|3 {1e-12};" + RATES,
        "exponential;-1;{1} 1|{1e-12} 1, {2e-12} 0|{1e11} 1, {3e11} 1, {1} 0;" + RATES,
        "normal(sd={1});1;{0}|{1e6}, {1000002}|{-1e6};" + MEANS,
        "normal(mean=0);2;{1}|{1e-12}, {4e-12}|{1e5}, {3e5};"
            + "on_sd(halfcauchy({1}))|on_sd(halfnormal({1}))|on_sd(uniform(0, {10}))",
        "normal;1;{1}, {2}, {7}, {2};semiconjugate(cauchy({1e6}, {1}), jeffreys)"
      })
  void answersAlikeInAnyUnitsAndOrder(String model, int power, String datasets, String priors) {
    var random = new Random(5);
    for (String rows : datasets.split("\\|", -1)) {
      for (String prior : priors.split("\\|", -1)) {
        String label = model + " " + rows + " " + prior;
        List<Univariate> laws = laws(model, rows, prior, 1);
        laws.forEach(law -> hasItsHighestDensitySet(label, law));

        var shuffled = Arrays.asList(rows.split(",", -1));
        Collections.shuffle(shuffled, random);
        double unit = Math.pow(10, random.nextBoolean() ? 12 : -12);
        Univariate plain = laws.get(0);
        Univariate scaled = laws(model, String.join(",", shuffled), prior, unit).get(0);
        double width = plain.quantile(0.9) - plain.quantile(0.1);
        for (double p : new double[] {0.025, 0.5, 0.975}) {
          double expected = plain.quantile(p);
          assertThat(scaled.quantile(p) / Math.pow(unit, power))
              .as(label)
              .isCloseTo(expected, within(1e-7 * width + 16 * Math.ulp(expected)));
        }
      }
    }
  }

  private static void hasItsHighestDensitySet(String label, Univariate law) {
    double mass = 0;
    double rounding = 1e-6;
    for (Interval piece : law.highestDensity(0.9)) {
      assertThat(List.of(law.space().lower(), piece.lower(), piece.upper(), law.space().upper()))
          .as(label)
          .isSorted();
      mass += law.cdf(piece.upper()) - law.probabilityBelow(piece.lower());
      for (double end : new double[] {piece.lower(), piece.upper()}) {
        rounding += law.cdf(Math.nextUp(end)) - law.cdf(Math.nextDown(end));
      }
    }
    assertThat(mass).as(label).isCloseTo(0.9, within(rounding));
  }
}
