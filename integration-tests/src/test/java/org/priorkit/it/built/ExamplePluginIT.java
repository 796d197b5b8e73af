package org.priorkit.it.built;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example plugin, built outside the checkout with its tests and linters, in the image. */
class ExamplePluginIT {
  @TempDir static Path folder;
  private static Path plugins;

  @BeforeAll
  static void build() throws Exception {
    plugins = Built.example("plugin", folder).resolve("target");
  }

  private static String run(String... arguments) throws Exception {
    var all = Stream.concat(Stream.of(arguments), Stream.of("--plugins=" + plugins));
    return Built.priorkit(folder, all.toArray()).output();
  }

  /** The mean in the one row of a CSV that starts with this text. */
  private static double mean(String csv, String start) {
    String row = csv.lines().filter(line -> line.startsWith(start)).findFirst().orElseThrow();
    return Double.parseDouble(row.split(",", -1)[2]);
  }

  private static double rate(String prior) throws Exception {
    return mean(run("fit", "poisson", "count=1", "--prior", prior, "--format=csv"), "rate");
  }

  @Test
  void bothAreListed() throws Exception {
    assertThat(run("list")).contains("weibull(shape, scale)", "geometric");
  }

  @Test
  void thePriorWorksAloneAndInAMixture() throws Exception {
    // The mean is scale × Γ(1 + 1 / shape).
    assertThat(mean(run("describe", "weibull(2, 3)", "--format=csv"), "x"))
        .isCloseTo(1.5 * Math.sqrt(Math.PI), within(1e-8));
    // weibull(1, ½) is gamma(1, 2): one event gives gamma(2, 3), with evidence 2/9.
    assertThat(rate("weibull(1, 0.5)")).isCloseTo(2 / 3.0, within(1e-8));
    // gamma(1, 1) gives gamma(2, 2), with evidence 1/4, so the weights are as 8 to 9.
    assertThat(rate("0.5*weibull(1, 0.5) + 0.5*gamma(1, 1)"))
        .isCloseTo((8 * 2 / 3.0 + 9) / 17, within(1e-8));
  }

  @Test
  void thePriorWorksAsAHyperprior() throws Exception {
    // With mu flat, p(y | tau) ∝ v^−1 exp(−Σ(y − ȳ)² / 2v) for three groups, where v = 1 + tau².
    double mass = 0;
    double moment = 0;
    for (double tau = 0.00005; tau < 30; tau += 0.0001) {
      double v = 1 + tau * tau;
      double density = tau * Math.exp(-tau * tau / 9 - 7 / v) / v;
      mass += density;
      moment += tau * density;
    }
    String csv =
        run(
            "fit",
            "estimate",
            "g=a,b,c",
            "value=0,1,5",
            "se=1,1,1",
            "--by=g",
            "--prior=hierarchical(mu=flat, tau=weibull(2, 3))",
            "--format=csv");
    assertThat(mean(csv, "tau")).isCloseTo(moment / mass, within(1e-6));
  }

  @Test
  void theLikelihoodGetsPriorsFilesGroupsAndContrasts() throws Exception {
    assertThat(run("fit", "geometric", "failures=4,0,7")).contains("beta(3, 11.5)");
    Files.writeString(folder.resolve("calls.csv"), "shop,misses\nA,4\nB,1\nA,0\nB,0\nA,7\n");
    String csv =
        run(
            "fit",
            "geometric",
            "calls.csv",
            "failures=misses",
            "--by=shop",
            "--prior=flat",
            "--contrast=p[B] - p[A]",
            "--format=csv");
    // The posteriors are beta(4, 12) and beta(3, 2).
    assertThat(mean(csv, "p[B] - p[A]")).isCloseTo(0.6 - 0.25, within(1e-9));
  }
}
