package org.priorkit.cli.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.priorkit.core.Landmark;
import org.priorkit.core.Range;
import org.priorkit.core.Univariate;

class ChartsTest {
  @Test
  void ticksAreFewShortAndTrueAtAnyScale() {
    var random = new SplittableRandom(1);
    for (int i = 0; i < 2000; i++) {
      double width = Math.pow(10, random.nextDouble(-200, 200));
      double lower = width * Math.pow(10, random.nextDouble(-2, 12)) * random.nextInt(-1, 2);
      var axis = new Axis("x", lower, lower + width);
      String caption = axis.caption();
      double origin =
          caption.equals("x") ? 0 : read(caption.substring(4)) * (caption.contains("+") ? -1 : 1);
      assertThat(axis.ticks()).hasSizeBetween(2, 8);
      for (Axis.Tick tick : axis.ticks()) {
        assertThat(tick.label()).hasSizeLessThanOrEqualTo("−1.23456e-100".length());
        assertThat(axis.share(tick.value())).isBetween(0.0, 1.0);
        assertThat(origin + read(tick.label())).isCloseTo(tick.value(), within(width / 1000));
      }
    }
  }

  private static double read(String label) {
    return new BigDecimal(label.replace('−', '-')).doubleValue();
  }

  @Test
  void aNarrowAxisFarFromZeroCountsFromAnOrigin() {
    var axis = new Axis("mean", 1e9 - 0.025, 1e9 + 0.025);
    assertThat(axis.caption()).isEqualTo("mean − 1000000000");
    assertThat(axis.ticks())
        .extracting(Axis.Tick::label)
        .containsExactly("−0.02", "−0.01", "0", "0.01", "0.02");
  }

  @Test
  void samplesFindANarrowPeakInAWideView() {
    double sd = 1e-7;
    Univariate law =
        Univariate.fromDensity(
            "narrow",
            Range.REAL,
            x -> -Math.pow((x - 0.3137) / sd, 2) / 2,
            new Landmark(0.3137, sd));
    assertThat(Curve.of("", law).sample(new Axis("x", 0, 1)).logPeak())
        .isCloseTo(-Math.log(sd * Math.sqrt(2 * Math.PI)), within(0.01));
  }

  @Test
  void polesDoNotFlattenAUShape() {
    var arcsine =
        new Curve(
            "",
            Range.UNIT,
            x -> -Math.log(Math.PI * Math.sqrt(x * (1 - x))),
            List.of(),
            Optional.empty());
    assertThat(Math.exp(arcsine.sample(new Axis("x", 0, 1)).logPeak())).isBetween(2.0, 3.3);
  }

  @Test
  void aLineEndsWhereItCrossesTheTop() {
    var unit = new Axis("", 0, 1);
    String html =
        new LineChart(unit, unit)
            .line("", new double[] {0, 1}, new double[] {0, 2})
            .plot("")
            .html();
    // The frame runs from (76, 250) to (692, 22), and the line leaves it halfway across.
    assertThat(html).contains("M76,250L384,22\"");
  }
}
