package org.priorkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Every prior against every likelihood, on extreme but valid data. */
class SweepTest {
  /** Hierarchies are slow, so each takes a part of the data, unless {@code -Dsweep=1} is given. */
  private static final int STRIDE = Integer.getInteger("sweep", 7);

  /** Models in which {2} stands for 2 units, and {-2} for 2 of the inverse unit. */
  private static final List<String> WITH_UNITS =
      List.of(
          "poisson count=3,9,4 exposure={2},{1},{5} --prior robust(gamma(2,{4}))",
          "exponential time={2},{1},{5} --prior halfcauchy({-1})",
          "estimate value={2},{1},{9} se={1} --prior student_t(3,{1},{2})",
          "estimate value={2},{1},{9} se={1} --by value --prior hierarchical(mu=flat,tau=halfnormal({5}))",
          "normal y={2},{1},{9} --prior semiconjugate(normal({1},{3}),on_sd(halfcauchy({1})))",
          "mvnormal y=a,b a={2},{1},{9},{4} b=1,5,2,2");

  /** The only fits that may be refused for accuracy. */
  private static final List<String> INACCURATE =
      List.of(
          // The data overrule the prior by a million standard errors or more.
          "fit poisson count=1e12,2e12,4e12,7e12 --prior halfnormal(1)",
          "fit poisson count=1e12,2e12,4e12,7e12 --prior hierarchical(mu=normal(0,2),tau=halfnormal(1))",
          "fit normal(sd=1) y=1e12,2e12,4e12,7e12 --prior uniform(-1,1)",
          "fit normal(mean=0) y=1e12,2e12,4e12,7e12 --prior on_sd(uniform(0,10))",
          "fit normal(mean=0) y=1000000001,1000000002,1000000004,1000000007 --prior on_sd(uniform(0,10))");

  @Test
  void eachFitIsInRangeOrPlainlyRefused() {
    int count = 0;
    var inaccurate = new ArrayList<String>();
    for (Cases cases : Cases.ALL) {
      for (String prior : cases.priors()) {
        for (String data : cases.data()) {
          if (count++ % STRIDE != 0 && prior.startsWith("hierarchical")) {
            continue;
          }
          String line = "fit " + cases.likelihood() + " " + data + " --prior " + prior;
          Run run = Run.of(line + " --format json");
          if (run.status() == 0) {
            isInRange(line, run.json());
          } else {
            assertThat(run.status()).as(line).isEqualTo(2);
            assertThat(run.err()).as(line).containsAnyOf("improper", "No accurate", "total time");
            if (run.err().contains("No accurate")) {
              inaccurate.add(line);
            }
          }
        }
      }
    }
    assertThat(inaccurate).isSubsetOf(INACCURATE);
  }

  private static void isInRange(String line, Map<String, String> json) {
    assertThat(json).as(line).containsKey("/parameters/0/name");
    for (int row = 0; json.containsKey("/parameters/" + row + "/name"); row++) {
      String at = "/parameters/" + row + "/";
      String name = json.get(at + "name").split("[\\[_]", -1)[0];
      double least =
          switch (name) {
            case "mean", "mu", "cov" -> -Double.MAX_VALUE;
            case "cor" -> -1;
            default -> 0;
          };
      double most = name.equals("p") || name.equals("cor") ? 1 : Double.MAX_VALUE;
      Stream<Double> points =
          Stream.of("lower", "median", "upper").map(key -> Double.valueOf(json.get(at + key)));
      assertThat(points.toList())
          .as("%s: %s", line, name)
          .isSorted()
          .allMatch(x -> x >= least && x <= most);
      if (!json.get(at + "mean").equals("null")) {
        assertThat(Double.valueOf(json.get(at + "mean"))).as(line).isBetween(least, most);
      }
    }
  }

  private static double median(String model, int exponent) {
    String line =
        model.replaceAll("\\{(\\d)}", "$1e" + exponent).replaceAll("\\{-(\\d)}", "$1e" + -exponent);
    return Run.of("fit " + line + " --format json").number("/parameters/0/median");
  }

  @Test
  void unitsDoNotMatter() {
    for (String model : WITH_UNITS) {
      int power = model.startsWith("poisson") || model.startsWith("exponential") ? -1 : 1;
      double plain = median(model, 0);
      for (int exponent : List.of(-12, 12)) {
        assertThat(median(model, exponent) / Math.pow(10, power * exponent))
            .as(model)
            .isCloseTo(plain, withinPercentage(1e-4));
      }
    }
  }

  @Test
  void rowOrderDoesNotMatter() {
    for (String model : List.of("normal y=", "poisson --prior lognormal(0,9) count=")) {
      String fit = "fit --format json " + model;
      assertThat(Run.of(fit + "1000004,1000001,1000009").number("/parameters/0/upper"))
          .isCloseTo(
              Run.of(fit + "1000009,1000004,1000001").number("/parameters/0/upper"), within(1e-6));
    }
  }

  @Test
  void theLocaleDoesNotMatter() {
    Locale before = Locale.getDefault();
    List<Run> plain = Garbler.LINES.stream().map(Run::of).toList();
    assertThat(plain).allMatch(run -> run.status() == 0);
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
      assertThat(Garbler.LINES.stream().map(Run::of).toList()).isEqualTo(plain);
    } finally {
      Locale.setDefault(before);
    }
  }
}
