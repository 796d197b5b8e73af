package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Garbled input gives a result or a plain refusal. {@code -Dfuzz=100} makes the runs longer. */
class FuzzTest {
  private static final int LENGTH = Integer.getInteger("fuzz", 1);

  private record Given(String line, String input) {}

  private static void fuzz(int times, Function<Garbler, Given> source) {
    var garbler = new Garbler(times);
    Set<Integer> statuses = new TreeSet<>();
    for (int i = 0; i < times * LENGTH; i++) {
      Given given = source.apply(garbler);
      assertThatCode(
              () -> {
                Run run = Run.withInput(given.input(), given.line());
                statuses.add(run.status());
                assertThat(run.status() == 0 ? run.out() : run.err()).isNotBlank();
                assertThat(run.out().contains("NaN") && !given.toString().contains("NaN"))
                    .isFalse();
              })
          .as("%s", given)
          .doesNotThrowAnyException();
    }
    assertThat(statuses).containsExactly(0, 2);
  }

  @Test
  void commandLines() {
    fuzz(300, slips -> new Given(slips.garble(slips.pick(Garbler.LINES)), ""));
  }

  @Test
  void events() {
    List<String> events = List.of("p[B]>p[A]", "p[\"B\"]-p[A]<0.1", "p[B]/p[A]>1.05", "p[A]>0.3");
    String fit = "fit binomial arm=A,B successes=3,5 trials=9 --by arm --prob ";
    fuzz(200, slips -> new Given(fit + slips.garble(slips.pick(events)), ""));
  }

  @Test
  void headersAndNumbers() {
    List<String> lines =
        List.of(
            "fit binomial - --by arm",
            "fit normal(sd=1) -",
            "fit multinomial - category=arm count=trials",
            "elicit normal --draws - --column y");
    fuzz(500, slips -> new Given(slips.pick(lines), slips.garble(slips.garble(Garbler.TABLE))));
  }
}
