package org.priorkit.multivariate.multinomial;

import java.util.Arrays;
import java.util.Optional;
import org.priorkit.core.Form;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.check.Spelling;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.special.Shapes;

/** The form Π p(i)^(alpha(i) − 1). It is proper when every alpha is positive. */
final class DirichletForm implements Form<double[]> {
  private final Simplex simplex;
  private final double[] alphas;

  /** Keeps the array, which must not change. */
  DirichletForm(Simplex simplex, double[] alphas) {
    this.simplex = simplex;
    this.alphas = alphas;
  }

  /** The form as a kernel, with no constant. */
  Kernel<double[]> kernel() {
    return Kernel.of(simplex, this, this::logValue);
  }

  private double logValue(double[] p) {
    double log = 0;
    for (int i = 0; i < alphas.length; i++) {
      log += LogSpace.power(p[i], alphas[i] - 1);
    }
    return log;
  }

  @Override
  public Optional<Form<double[]>> times(Form<double[]> other) {
    if (!(other instanceof DirichletForm same && simplex.contains(same.simplex))) {
      return Optional.empty();
    }
    double[] sums = new double[alphas.length];
    Arrays.setAll(sums, i -> Shapes.sum(alphas[i], same.alphas[i], -1));
    return Optional.of(new DirichletForm(simplex, sums));
  }

  @Override
  public DirichletForm pow(double exponent) {
    return new DirichletForm(
        simplex, Arrays.stream(alphas).map(alpha -> exponent * (alpha - 1) + 1).toArray());
  }

  @Override
  public Integral<double[]> normalize() {
    for (int i = 0; i < alphas.length; i++) {
      if (!(alphas[i] > 0)) {
        return new Integral.Divergent<>(
            Integral.End.LOWER,
            "it has infinite mass where the share of "
                + Spelling.quoted(simplex.categories().get(i))
                + " is near 0");
      }
    }
    return new Integral.Finite<>(new Dirichlet(simplex, alphas));
  }
}
