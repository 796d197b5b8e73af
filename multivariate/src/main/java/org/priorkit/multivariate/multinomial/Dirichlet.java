package org.priorkit.multivariate.multinomial;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.random.RandomGenerator;
import org.priorkit.core.Form;
import org.priorkit.core.Kernel;
import org.priorkit.core.Parameter;
import org.priorkit.core.Prior;
import org.priorkit.core.Shares;
import org.priorkit.core.Univariate;
import org.priorkit.core.Widening;
import org.priorkit.core.check.Numbers;
import org.priorkit.core.check.Require;
import org.priorkit.core.concurrent.Lazy;
import org.priorkit.core.expression.Expression;
import org.priorkit.core.expression.Term;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.Beta;
import org.priorkit.univariate.BetaPrime;
import org.priorkit.univariate.Gamma;
import org.priorkit.univariate.special.GammaSampler;
import org.priorkit.univariate.special.Saddlepoint;

/**
 * The Dirichlet distribution, with density Γ(Σ alpha) Π p(i)^(alpha(i) − 1) / Γ(alpha(i)). Each
 * share is a beta, and the ratio of two is a beta prime.
 */
public final class Dirichlet implements Shares<double[]>, Widening<double[]> {
  /** If every alpha is below this, all the gamma draws could underflow together. */
  private static final double TINY = 0.25;

  private final Simplex simplex;
  private final double[] alphas;
  private final double total;
  private final int largest;
  private final Lazy<GammaSampler[]> samplers;

  /** Keeps the array, which must not change. */
  Dirichlet(Simplex simplex, double[] alphas) {
    this.simplex = simplex;
    this.alphas = alphas;
    int top = 0;
    for (int i = 0; i < alphas.length; i++) {
      top = Require.shape("alpha", alphas[i]) > alphas[top] ? i : top;
    }
    this.largest = top;
    this.samplers =
        new Lazy<>(
            () -> Arrays.stream(alphas).mapToObj(GammaSampler::new).toArray(GammaSampler[]::new));
    this.total = Require.shape("the total of the alphas", Arrays.stream(alphas).sum());
  }

  /** The Dirichlet with one alpha for each category, or one alpha for them all. */
  public static Dirichlet of(List<String> categories, double... alphas) {
    Simplex simplex = Simplex.of(categories);
    return new Dirichlet(simplex, spread(simplex, alphas));
  }

  /** The same as a prior, where an alpha of 0 is the improper limit. */
  public static Prior<double[]> prior(Simplex simplex, double... alphas) {
    double[] all = spread(simplex, alphas);
    for (double alpha : all) {
      Require.nonNegative("alpha", alpha);
    }
    Kernel<double[]> kernel = new DirichletForm(simplex, all).kernel();
    return Prior.of(
        kernel, alphas.length == 1 ? Expression.call("dirichlet", alphas) : text(simplex, all));
  }

  private static double[] spread(Simplex simplex, double[] alphas) {
    if (alphas.length != 1 && alphas.length != simplex.requireSeveral().size()) {
      throw Require.failure(
          "the number of alphas",
          alphas.length,
          "1, or one for each of the " + simplex.size() + " categories");
    }
    return alphas.length == 1 ? simplex.filled(alphas[0]) : alphas.clone();
  }

  /** The alpha of one category. */
  public double alpha(String category) {
    return alphas[simplex.position(category)];
  }

  @Override
  public Simplex space() {
    return simplex;
  }

  /** A product of Poisson terms in the saddle-point form, so that huge alphas lose no digits. */
  @Override
  public double logDensity(double[] p) {
    if (p.length != alphas.length) {
      throw Require.failure("the number of shares", p.length, "one for each category");
    }
    double log = -Saddlepoint.logPoisson(total, total) - Math.log(total);
    double sum = 0;
    for (int i = 0; i < p.length; i++) {
      sum += p[i] < 0 ? Double.NaN : p[i];
      log +=
          p[i] > 0
              ? Saddlepoint.logPoisson(alphas[i], total * p[i])
                  + Math.log(alphas[i])
                  - Math.log(p[i])
              : Math.log(total) + LogSpace.power(0, alphas[i] - 1);
    }
    return Math.abs(sum - 1) < 1e-9 ? log : Double.NEGATIVE_INFINITY;
  }

  @Override
  public double[] center() {
    return Arrays.stream(alphas).map(alpha -> alpha / total).toArray();
  }

  @Override
  public double[] sample(RandomGenerator random) {
    GammaSampler[] gammas = samplers.get();
    double[] p = new double[alphas.length];
    double sum = 0;
    if (alphas[largest] < TINY) {
      double top = Double.NEGATIVE_INFINITY;
      for (int i = 0; i < p.length; i++) {
        p[i] = gammas[i].drawLog(random);
        top = Math.max(top, p[i]);
      }
      for (int i = 0; i < p.length; i++) {
        p[i] = Math.exp(p[i] - top);
        sum += p[i];
      }
    } else {
      for (int i = 0; i < p.length; i++) {
        p[i] = gammas[i].draw(random);
        sum += p[i];
      }
    }
    for (int i = 0; i < p.length; i++) {
      p[i] /= sum;
    }
    return p;
  }

  /** The total of the other alphas, summed afresh because a subtraction could cancel. */
  private double without(int first, int second) {
    double rest = 0;
    for (int i = 0; i < alphas.length; i++) {
      rest += i == first || i == second ? 0 : alphas[i];
    }
    return rest;
  }

  @Override
  public Beta marginal(Parameter parameter) {
    int i = simplex.position(parameter);
    return Beta.of(alphas[i], i == largest ? without(i, i) : total - alphas[i]);
  }

  @Override
  public Optional<Univariate> contrast(Parameter first, Term.Operator operator, Parameter second) {
    int i = simplex.position(first);
    int j = simplex.position(second);
    if (i == j || operator == Term.Operator.NONE) {
      return Optional.empty();
    }
    return Optional.of(
        operator == Term.Operator.RATIO
            ? BetaPrime.of(alphas[i], alphas[j], 1)
            : new ShareDifference(alphas[i], alphas[j], without(i, j)));
  }

  @Override
  public List<Univariate> numerators() {
    return Arrays.stream(alphas).<Univariate>mapToObj(a -> Gamma.ofShapeRate(a, 1)).toList();
  }

  @Override
  public Optional<Form<double[]>> form() {
    return Optional.of(new DirichletForm(simplex, alphas));
  }

  @Override
  public Dirichlet widened(double factor) {
    return new Dirichlet(simplex, Arrays.stream(alphas).map(alpha -> alpha / factor).toArray());
  }

  @Override
  public Optional<String> expression() {
    return Optional.of(toString());
  }

  @Override
  public String toString() {
    return text(simplex, alphas);
  }

  private static String text(Simplex simplex, double[] alphas) {
    var text = new StringJoiner(", ", "dirichlet(", ")");
    for (int i = 0; i < alphas.length; i++) {
      text.add(Expression.name(simplex.categories().get(i)) + "=" + Numbers.exact(alphas[i]));
    }
    return text.toString();
  }
}
