package org.priorkit.it;

import java.util.List;
import java.util.stream.Stream;
import org.priorkit.core.Parameter;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.expression.Term;
import org.priorkit.multivariate.multinomial.Dirichlet;
import org.priorkit.testkit.DistributionContract;
import org.priorkit.univariate.BetaPrime;

/** Every family, and the distributions that mixing, quadrature and prediction make of them. */
class DistributionLawsTest extends DistributionContract {
  @Override
  protected List<Univariate> distributions() {
    Stream<Univariate> named =
        Stream.of(
                "beta(2.5, 7)",
                "beta(0.2, 0.4)",
                "beta(3, 1e9)",
                "beta(1e6, 2e6)",
                "gamma(2.5, 0.7)",
                "gamma(0.1, 30)",
                "gamma(1e7, 3)",
                "invgamma(0.7, 2)",
                "invgamma(2, 3)",
                "invgamma(2.5, 3)",
                "invgamma(1e5, 1)",
                "normal(1, 3)",
                "normal(-1e3, 0.5)",
                "student_t(2, 0, 1)",
                "student_t(3, -4, 0.2)",
                "student_t(1e6, 0, 1)",
                "cauchy(100, 1)",
                "lognormal(1, 2)",
                "halfnormal(2)",
                "halfcauchy(0.1)",
                "exponential(3)",
                "uniform(-1, 2)",
                "on_sd(halfcauchy(2))",
                "on_sd(lognormal(0, 0.5))",
                "0.5*normal(-3, 1) + 0.5*normal(3, 1)",
                "0.3*beta(2, 4) + 0.7*uniform(0, 0.5)")
            .map(Models::univariate);
    Stream<Univariate> derived =
        Stream.of(
            BetaPrime.of(2, 3.5, 4),
            Models.univariate("invgamma(3, 2)").squareRoot(),
            Models.posterior("poisson", "3 1, 9 2", "halfcauchy(1)"),
            Models.posterior("normal(sd=1)", "8", "cauchy(0, 0.1)"),
            Dirichlet.of(List.of("a", "b", "c"), 4, 2.5, 3)
                .contrast(Parameter.of("p", "a"), Term.Operator.DIFFERENCE, Parameter.of("p", "b"))
                .orElseThrow(),
            predictive("binomial", "beta(2.5, 7)", Sizes.of("trials", 40)),
            predictive("binomial", "uniform(0.1, 0.6)", Sizes.of("trials", 6)),
            predictive("poisson", "gamma(2.5, 0.7)", Sizes.DEFAULT),
            predictive("exponential", "gamma(4, 2)", Sizes.DEFAULT),
            predictive("normal(mean=1)", "invgamma(3, 2)", Sizes.DEFAULT));
    return Stream.concat(named, derived).toList();
  }

  private static Univariate predictive(String name, String belief, Sizes sizes) {
    return Models.predictive(name, Models.univariate(belief), sizes);
  }
}
