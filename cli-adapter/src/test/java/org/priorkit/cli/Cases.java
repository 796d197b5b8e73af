package org.priorkit.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A likelihood, extreme but valid data for it, and every kind of prior that suits it.
 *
 * @param data typed columns, set apart by spaces
 */
record Cases(String likelihood, List<String> data, List<String> priors) {
  private static final String RATE_PRIORS =
      """
      gamma(2,4) gamma(0,0) diffuse(gamma(2,4)) robust(gamma(2,4)) lognormal(0,1) halfcauchy(1)
      halfnormal(1) exponential(1) uniform(0,5) hierarchical
      hierarchical(alpha=exponential(1),beta=gamma(0.1,1))""";
  private static final String MEAN_PRIORS =
      """
      normal(0,1) diffuse(normal(0,1)) 0.5*normal(0,1)+0.5*normal(3,10) student_t(3,0,1) cauchy(0,1)
      uniform(-1,1) hierarchical hierarchical(mu=normal(0,10),tau=halfcauchy(1))""";
  private static final String VALUES =
      "y=1 | y=0,0,0,0 | y=1e-12,2e-12,4e-12,7e-12 | y=1e12,2e12,4e12,7e12"
          + " | y=1000000001,1000000002,1000000004,1000000007";
  private static final String VECTORS =
      "y=a,b a=1 b=2 | y=a,b a=0,0,0,0 b=0,0,0,0 | y=a,b a=1,2,3,4 b=2,4,6,8"
          + " | y=a,b a=1e-12,2e-12,4e-12,7e-12,0 b=3e12,1e12,4e12,1e12,0";

  static final List<Cases> ALL =
      List.of(
          of(
              "binomial",
              """
              successes=0 trials=0 | successes=1 trials=1 | successes=0,0,0 trials=9,1000,1e12
              | successes=9,1000,1e12 trials=9,1000,1e12 | successes=3e11,4e11,5e11 trials=1e12
              | successes=0,1,5,0,9 trials=0,9,9,9,9""",
              """
              beta(2,8) beta(0,0) diffuse(beta(2,8)) robust(beta(40,160)) uniform(0.4,0.6)
              hierarchical hierarchical(alpha=exponential(1),beta=exponential(1))
              hierarchical(mu=normal(0,2),tau=halfnormal(1))"""),
          of(
              "poisson",
              """
              count=0 exposure=0 | count=0,0,0 exposure=1,5,1e12 | count=1e12,2e12,4e12,7e12
              | count=3,1,9,4 exposure=1e-12 | count=3,1,9,4 exposure=1e12
              | count=0,3,1,9,4 exposure=0,1,2,1,1""",
              RATE_PRIORS + " hierarchical(mu=normal(0,2),tau=halfnormal(1))"),
          of(
              "exponential",
              """
              time=1 | time=1,2,3 event=0 | time=1e-12,2e-12,4e-12,9e-12 | time=1e12,2e12,4e12,9e12
              | time=0,1,2,7 event=1,0,1,1""",
              RATE_PRIORS),
          of(
              "estimate",
              """
              value=0 se=1 | value=0,0,0,0 se=1e-12,1,2,1e12 | value=1e12,2e12,4e12,7e12 se=1e12
              | value=1e-12,2e-12,4e-12,7e-12 se=1e-12 | value=1e6,2e6,4e6,7e6 se=1e-3""",
              MEAN_PRIORS),
          of("normal(sd=1)", VALUES + " | n=1e12,1,5,9 mean=1,2,3,5", MEAN_PRIORS),
          of(
              "normal(mean=0)",
              VALUES,
              """
              invgamma(2,1) diffuse(invgamma(2,1)) on_sd(halfcauchy(1)) on_sd(uniform(0,10))
              on_variance(lognormal(0,1))"""),
          of(
              "normal",
              VALUES + " | n=1e12 mean=5 sd=2",
              """
              nig(0,1,2,1) jeffreys(rule=joint) 0.5*nig(0,1,2,1)+0.5*nig(5,0.1,1,1)
              semiconjugate(normal(0,1),invgamma(2,1)) semiconjugate(cauchy(0,1),invgamma(2,1))
              semiconjugate(flat,on_sd(halfcauchy(1)))"""),
          of(
              "multinomial",
              """
              category=a,b count=0,0 | category=a,b,c count=1e12,0,1
              | category=a,b,c count=1e12,2e12,4e12""",
              "dirichlet(1) dirichlet(0) diffuse(dirichlet(1)) 0.5*dirichlet(1)+0.5*dirichlet(9)"),
          of("mvnormal", VECTORS, "niw([0,0],1,4,[[1,0],[0,1]]) jeffreys(rule=joint)"),
          of("mvnormal(mean=[0,0])", VECTORS, "invwishart(4,[[1,0],[0,1]])"),
          of("mvnormal(cov=[[1,0.5],[0.5,1]])", VECTORS, "mvnormal([0,0],[[1,0],[0,1]])"));

  private static Cases of(String likelihood, String data, String priors) {
    var all = new ArrayList<>(List.of("flat", "jeffreys"));
    all.addAll(List.of(priors.split("\\s+")));
    return new Cases(likelihood, Stream.of(data.split("\\|")).map(String::strip).toList(), all);
  }
}
