package org.priorkit.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.priorkit.it.Checks.assertClose;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.priorkit.analysis.Contrasts;
import org.priorkit.analysis.Ranking;
import org.priorkit.core.Distribution;
import org.priorkit.core.ImproperException;
import org.priorkit.core.Univariate;
import org.priorkit.core.data.Row;
import org.priorkit.multivariate.normal.MeanVariance;
import org.priorkit.multivariate.normal.NormalMeanVariance;
import org.priorkit.multivariate.normal.Semiconjugate;
import org.priorkit.univariate.BetaPrime;
import org.priorkit.univariate.InverseGamma;
import org.priorkit.univariate.Normal;
import org.priorkit.univariate.StudentT;

/** The normal with both parameters unknown. */
class NormalLawsTest {
  private static final NormalMeanVariance NORMAL = NormalMeanVariance.likelihood();
  private static final double[] Y = {1.2, -0.4, 2.5, 0.3, -1.9, 0.8, 1.1, 3.0, 0.2, 1.7, -0.6, 2.2};

  private static NormalMeanVariance.Model model(String prior) {
    return NormalMeanVariance.model(Models.prior(prior, NORMAL));
  }

  @Nested
  class EveryPrior extends PriorLaws {
    EveryPrior() {
      super(
          NORMAL,
          List.of(
              "jeffreys(rule=joint)",
              "nig(1, 2, 3, 4)",
              "nig(0, 0, 0, 0)",
              "diffuse(nig(1, 2, 3, 4))",
              "robust(nig(5, 20, 30, 4), vague=semiconjugate(normal(0, 9), invgamma(1, 1)))",
              "diffuse(semiconjugate(0.5*normal(-3, 1) + 0.5*normal(3, 1), invgamma(2, 3)))",
              "semiconjugate(flat, jeffreys)",
              "semiconjugate(normal(3, 1), flat)",
              "semiconjugate(flat, on_sd(halfcauchy(2)))",
              "semiconjugate(uniform(-1, 2), jeffreys)",
              "semiconjugate(cauchy(3, 1), on_sd(halfnormal(2)))"),
          List.of(Arrays.stream(Y).mapToObj(Row::of).toList()));
    }
  }

  /** The rows come from src/test/python/semiconjugate.py. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "normal(3, 1);invgamma(2, 3);-24.398643843;1.1732167549;0.40817988706;2.2391144315;1.4661433463",
        "normal(3, 1);on_sd(halfcauchy(2));-25.438316325;1.2170401117;0.44257697908;2.6439332644;1.5795582676",
        "student_t(3, 3, 1);invgamma(2, 3);-24.174855859;1.0453925864;0.43531647392;2.2000873472;1.4539642447",
        "student_t(3, 3, 1);on_sd(halfcauchy(2));-25.229114632;1.0773179248;0.47300868162;2.577446551;1.5607682893"
      })
  void semiconjugateMatchesAGrid(
      String onMean,
      String onVariance,
      double evidence,
      double mean,
      double spread,
      double variance,
      double sd) {
    var model = model("semiconjugate(" + onMean + ", " + onVariance + ")").observe(Y);
    Distribution<MeanVariance> posterior = model.posterior();
    assertClose(model.logEvidence().orElseThrow(), evidence, 1e-8);
    assertClose(posterior.marginal(MeanVariance.MEAN).mean().orElseThrow(), mean, 1e-8);
    assertClose(posterior.marginal(MeanVariance.MEAN).sd().orElseThrow(), spread, 1e-8);
    assertClose(posterior.marginal(MeanVariance.VARIANCE).mean().orElseThrow(), variance, 1e-8);
    assertClose(posterior.marginal(MeanVariance.SD).mean().orElseThrow(), sd, 1e-8);
  }

  /** The rows come from src/test/python/semiconjugate_extremes.py. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1;cauchy(0, 1);on_sd(halfcauchy(1));-1.9988653259;0.5;0.357600391;1;0.61489727441;3;0.94606951781",
        "1, 2, 4;uniform(-1, 3);on_sd(halfnormal(1));-6.9174885525;2;0.40334367995;1;0.20525840901;-1;0.032346289034",
        "1, 2, 4;cauchy(0, 1);on_sd(halfcauchy(1));-8.0075773769;2;0.65303478034;1;0.097512564988;-1;0.12768830474",
        "1e+12, 2e+12, 4e+12, 7e+12;cauchy(0, 1);invgamma(2, 1);-237.15355584;1;0.74999999998;3e+12;0.45547317824;1e+12;0.62799141308",
        "1e-12, 2e-12, 4e-12, 7e-12;cauchy(0, 1);on_sd(halfnormal(1));47.397035775;2e-12;0.22613872125;4e-12;0.51879316565;9e-12;0.86585455788",
        "1000000001, 1000000002, 1000000006;cauchy(0, 1);on_sd(halfcauchy(1));-49.339303694;1;1.8040409269e-17;4;0.80578582467;1000000000;0.16881174912"
      })
  void polesAndFarPeaksMatchAGrid(
      String rows,
      String onMean,
      String onVariance,
      double evidence,
      double mean,
      double belowMean,
      double sd,
      double belowSd,
      double next,
      double belowNext) {
    var model =
        model("semiconjugate(" + onMean + ", " + onVariance + ")")
            .observe(Models.rows(NORMAL, rows));
    Distribution<MeanVariance> posterior = model.posterior();
    assertClose(model.logEvidence().orElseThrow(), evidence, 1e-9);
    assertClose(posterior.marginal(MeanVariance.MEAN).cdf(mean), belowMean, 1e-8);
    assertClose(posterior.marginal(MeanVariance.SD).cdf(sd), belowSd, 1e-8);
    assertClose(model.predict().cdf(next), belowNext, 1e-8);
  }

  /** A uniform mean plus a symmetric error has the density P(|error| < 2) / 4 at its middle. */
  @Test
  void aPriorAlonePredicts() {
    Univariate next = model("semiconjugate(uniform(-1, 3), invgamma(0.5, 0.5))").predict();
    assertClose(next.density(1), Math.atan(2) / (2 * Math.PI), 1e-8);
    assertClose(
        model("semiconjugate(uniform(-1, 3), on_sd(halfnormal(1)))").predict().cdf(1), 0.5, 1e-8);
  }

  /** The mass lies where the inner integrals are too small to work out, so none may be dropped. */
  @Test
  void aPosteriorAmongDroppedIntegralsIsRefused() {
    var model = model("semiconjugate(uniform(-1, 3), on_sd(uniform(1, 2)))").observe(1e6, 1e6 + 1);
    assertThatThrownBy(model::posterior).hasMessageContaining("No accurate answer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0.5*nig(1, 2, 3, 4) + 0.5*nig(0, 1, 1, 1)",
        "semiconjugate(normal(3, 1), on_sd(halfcauchy(2)))",
        "semiconjugate(cauchy(3, 1), invgamma(2, 3))",
        "semiconjugate(0.5*cauchy(3, 1) + 0.5*normal(0, 1), on_variance(lognormal(0, 1)))"
      })
  void thePredictiveIsARatioOfEvidences(String prior) {
    var model = model(prior).observe(Y);
    assertClose(
        model.predict().logDensity(4.0),
        model.observe(4).logEvidence().orElseThrow() - model.logEvidence().orElseThrow(),
        1e-8);
  }

  @Test
  void valuesNearABillionKeepTheirSpread() {
    double[] far = {1e9 + 1, 1e9 + 2, 1e9 + 3, 1e9 + 6};
    // The squares add up to 14, so the variance is invgamma(3/2, 7).
    assertClose(model("jeffreys").observe(far).variance().mean().orElseThrow(), 14, 1e-12);
    assertClose(
        model("semiconjugate(normal(1e9, 2), jeffreys)").observe(far).variance().median(),
        model("semiconjugate(normal(0, 2), jeffreys)").observe(1, 2, 3, 6).variance().median(),
        1e-8);
    var high = model("semiconjugate(normal(1e9, 2), on_sd(halfcauchy(1)))").observe(far);
    var low = model("semiconjugate(normal(0, 2), on_sd(halfcauchy(1)))").observe(1, 2, 3, 6);
    assertClose(high.mean().cdf(1e9 + 1), low.mean().cdf(1), 1e-8);
    assertClose(high.predict().cdf(1e9 + 1), low.predict().cdf(1), 1e-8);
  }

  @Test
  void momentsThatDoNotExistAreAbsent() {
    // With two values, the variance's density falls as its power −2.
    var model = model("semiconjugate(normal(0, 1), jeffreys)").observe(1, 2);
    assertThat(model.variance().mean()).isEmpty();
    assertThat(model.predict().sd()).isEmpty();
    assertThat(model.mean().sd()).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "3.2;jeffreys;more values",
        "1, 2, 3;flat;more values",
        "3, 3, 3;jeffreys;no spread",
        "3, 3, 3;semiconjugate(normal(0, 1), on_sd(halfcauchy(1)));no spread",
        "3, 3, 3;semiconjugate(cauchy(0, 1), jeffreys);no spread",
        "1, 2;semiconjugate(cauchy(0, 1), flat);more values",
        "1, 2;semiconjugate(normal(0, 1), flat);more values"
      })
  void anImproperPosteriorSaysWhatWouldMendIt(String rows, String prior, String mend) {
    assertThatThrownBy(() -> model(prior).observe(Models.rows(NORMAL, rows)).posterior())
        .isInstanceOf(ImproperException.class)
        .hasMessageContaining(mend);
  }

  /** A prior that is known only by its density makes the marginals nested integrals. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void nestedMarginalsContrastAsClosedFormsDo(boolean hideMean) {
    Univariate mean = Normal.of(0, 1e7);
    Univariate variance = InverseGamma.ofShapeScale(2, 3);
    var model =
        NormalMeanVariance.model(
            Semiconjugate.of(hideMean ? hidden(mean) : mean, hidden(variance)));
    var first = model.observe(1, 2, 3, 6);
    var second = model.observe(4, 6);
    // Under so flat a mean, the variance is invgamma(2 + (n − 1) / 2, 3 + SS / 2), and the mean is
    // a t.
    Univariate exact =
        Contrasts.difference(
            StudentT.of(7, 3, Math.sqrt(10 / 3.5 / 4)), StudentT.of(5, 5, Math.sqrt(4 / 2.5 / 2)));
    Univariate found = Contrasts.difference(first.mean(), second.mean());
    for (double gap : new double[] {-2, 0, 300}) {
      assertClose(found.probabilityAbove(gap), exact.probabilityAbove(gap), 1e-8);
      assertClose(found.density(gap), exact.density(gap), 1e-8);
    }
    assertClose(
        Contrasts.ratio(first.variance(), second.variance()).cdf(0.001),
        BetaPrime.of(2.5, 3.5, 10 / 4.0).cdf(0.001),
        1e-8);
  }

  /** One sd is far narrower than the gap between the landmarks that its prior gives it. */
  @Test
  void sdsCompareAsTheirVariancesDo() {
    var model = model("semiconjugate(student_t(3, 0, 1), invgamma(2, 1))");
    var few = model.observe(Y);
    var many = model.observe(new SplittableRandom(1).doubles(1_000_000, -10, -4).toArray());
    assertClose(
        Contrasts.probabilityGreater(few.variance().squareRoot(), many.variance().squareRoot()),
        Contrasts.probabilityGreater(few.variance(), many.variance()),
        1e-8);
    assertClose(
        many.variance().squareRoot().interpolated().quantile(0.1),
        many.variance().squareRoot().quantile(0.1),
        1e-9);
  }

  /** With one row and an sd that may be 0, the mean's density has a pole. */
  @Test
  void singleRowsCanBeRanked() {
    var model = model("semiconjugate(flat, on_sd(exponential(1)))");
    Univariate low = model.observe(-1).mean();
    Univariate high = model.observe(1).mean();
    List<Univariate> means = List.of(low, model.observe(0).mean(), high);
    assertClose(
        Ranking.of(means, Ranking.Goal.MAX).probabilityBest(2).value(),
        Ranking.of(means, Ranking.Goal.MIN).probabilityBest(0).value(),
        1e-8);
    assertClose(Contrasts.difference(high, low).cdf(2), 0.5, 1e-8);
  }

  private static Univariate hidden(Univariate law) {
    return Univariate.fromDensity("hidden", law.space(), law::logDensity, law.landmarks().get(0));
  }
}
