package org.priorkit.benchmarks;

import java.util.Arrays;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times one job, written as its name and its arguments with colons between. */
@State(Scope.Benchmark)
public class LibraryBenchmark {
  @Param("mixture-update:2")
  public String job = "";

  private Supplier<double[]> work = () -> new double[0];

  /** For JMH. */
  public LibraryBenchmark() {}

  @Setup
  public void prepare() {
    work = prepared(job);
  }

  @Benchmark
  public double[] run() {
    return work.get();
  }

  /** Prints each job's figures on a line, for the check against its peer. */
  public static void main(String[] jobs) {
    for (String job : jobs) {
      System.out.println(Arrays.toString(prepared(job).get()));
    }
  }

  private static Supplier<double[]> prepared(String job) {
    double[] x = Arrays.stream(job.split(":", -1)).skip(1).mapToDouble(Double::valueOf).toArray();
    int size = (int) x[0];
    return switch (job.substring(0, job.indexOf(':'))) {
      case "beta-quantiles" -> ScalarJobs.betaQuantiles(x[0], x[1]);
      case "gamma-quantiles" -> ScalarJobs.gammaQuantiles(x[0], x[1]);
      case "beta-draws" -> ScalarJobs.betaDraws(x[0], x[1]);
      case "gamma-draws" -> ScalarJobs.gammaDraws(x[0]);
      case "mixture-update" -> ScalarJobs.mixtureUpdate(size);
      case "update" -> ScalarJobs.update(size);
      case "quadrature" -> ScalarJobs.quadrature(size);
      case "hdi" -> ScalarJobs.highestDensity(size);
      case "predict" -> ScalarJobs.predict(size);
      case "mixture-greater" -> AnalysisJobs.greater(size);
      case "contrast" -> AnalysisJobs.contrast(size);
      case "ranking" -> AnalysisJobs.ranking(size);
      case "hierarchical" -> AnalysisJobs.hierarchical(size);
      case "compare-conjugate" -> AnalysisJobs.compare("normal(0, 1)", size);
      case "compare-student" -> AnalysisJobs.compare("student_t(3, 0, 1)", size);
      case "elicit" -> AnalysisJobs.elicit(size);
      case "approximation" -> AnalysisJobs.approximation(size);
      case "design" -> AnalysisJobs.design(size, false);
      case "design-uncertain" -> AnalysisJobs.design(size, true);
      case "dirichlet-draws" -> VectorJobs.dirichletDraws(size, x[1]);
      case "invwishart-draws" -> VectorJobs.inverseWishartDraws(size);
      case "multinomial" -> VectorJobs.multinomial(size);
      case "mvnormal" -> VectorJobs.mvNormal(size);
      case "semiconjugate" -> VectorJobs.semiconjugate(size);
      default -> throw new IllegalArgumentException("There is no job " + job);
    };
  }
}
