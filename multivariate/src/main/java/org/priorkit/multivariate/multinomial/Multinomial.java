package org.priorkit.multivariate.multinomial;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.priorkit.core.Distribution;
import org.priorkit.core.Integral;
import org.priorkit.core.Kernel;
import org.priorkit.core.Likelihood;
import org.priorkit.core.Marginal;
import org.priorkit.core.Parameter;
import org.priorkit.core.Prior;
import org.priorkit.core.Quantity;
import org.priorkit.core.Sizes;
import org.priorkit.core.Univariate;
import org.priorkit.core.check.RefusalException;
import org.priorkit.core.check.Require;
import org.priorkit.core.data.Layout;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.Binomial;
import org.priorkit.univariate.special.Saddlepoint;

/**
 * Observations that each fall in one category. The rows have the probability Π p(i)^count(i): a
 * count stands for so many rows, so there is no multinomial coefficient. The conjugate prior is
 * {@link Dirichlet}.
 */
public final class Multinomial implements Likelihood<CategoryCounts, double[]> {
  private final Simplex simplex;
  private final boolean ordered;

  private Multinomial(Simplex simplex, boolean ordered) {
    this.ordered = ordered;
    this.simplex = simplex;
  }

  /** The likelihood, before {@link #labelled} gives it its categories. */
  public static Multinomial likelihood() {
    return new Multinomial(Simplex.UNLABELLED, false);
  }

  /** The likelihood of these categories. */
  public static Multinomial of(List<String> categories) {
    return new Multinomial(Simplex.of(categories), false);
  }

  /** A model with this prior, whose categories it takes, and no data yet. */
  public static Model model(Prior<double[]> prior) {
    if (!(prior.space() instanceof Simplex shares)) {
      throw new RefusalException(prior + " is not a prior for shares. Use a Dirichlet.");
    }
    var likelihood = new Multinomial(shares, true);
    return likelihood.new Model(prior, likelihood.empty());
  }

  /** A multinomial likelihood, a prior and the data so far. */
  public final class Model extends org.priorkit.core.Model<CategoryCounts, double[], Model> {
    private Model(Prior<double[]> prior, CategoryCounts data) {
      super(Multinomial.this, prior, data);
    }

    @Override
    protected Model with(Prior<double[]> prior, CategoryCounts data) {
      return new Model(prior, data);
    }

    /** This model, having also seen one category so many times. */
    public Model observe(String category, long count) {
      return observe(CategoryCounts.of(category, count));
    }

    /** This model, having also seen each category so many times. */
    public Model observe(Map<String, Long> counts) {
      return observe(new CategoryCounts(counts));
    }

    /** The posterior of one category's share. */
    public Univariate share(String category) {
      return posterior().marginal(Parameter.of("p", category));
    }

    /** The distribution of one category's count among so many future observations. */
    public Univariate predict(String category, long count) {
      return predictions(Sizes.of("count", (double) count))
          .get(simplex.position(category))
          .distribution();
    }
  }

  @Override
  public Multinomial labelled(List<String> labels) {
    return new Multinomial(Simplex.of(labels), ordered);
  }

  @Override
  public Multinomial inGivenOrder() {
    return new Multinomial(simplex, true);
  }

  /** Whether the user chose the categories' order, so that a prior may go by position. */
  public boolean isOrdered() {
    return ordered;
  }

  @Override
  public String expression() {
    return "multinomial";
  }

  @Override
  public Simplex space() {
    return simplex;
  }

  @Override
  public List<Quantity<double[]>> quantities() {
    return simplex.quantities();
  }

  @Override
  public List<Layout<CategoryCounts>> layouts() {
    return List.of(new CategoryLayout());
  }

  @Override
  public CategoryCounts empty() {
    return new CategoryCounts(Map.of());
  }

  /**
   * The height of the peak is held apart, and the rest is a sum of deviances that do not cancel.
   */
  @Override
  public Kernel<double[]> kernel(CategoryCounts data) {
    double[] counts = simplex.filled(0);
    data.counts().forEach((category, count) -> counts[simplex.position(category)] = (double) count);
    double n = Arrays.stream(counts).sum();
    double logPeak =
        Arrays.stream(counts)
            .map(k -> 2 * k > n ? k * Elementary.log1p((k - n) / n) : LogSpace.power(k / n, k))
            .sum();
    var form = new DirichletForm(simplex, Arrays.stream(counts).map(k -> k + 1).toArray());
    ToDoubleFunction<double[]> belowPeak =
        p ->
            IntStream.range(0, counts.length)
                .mapToDouble(i -> -Saddlepoint.deviance(counts[i], n * p[i]))
                .sum();
    return Kernel.of(simplex, form, belowPeak).scaled(logPeak);
  }

  /** 1 / Π p(i). */
  @Override
  public Optional<Kernel<double[]>> fisherDeterminant() {
    return Optional.of(new DirichletForm(simplex, simplex.filled(0)).kernel());
  }

  @Override
  public Optional<Distribution<double[]>> vaguePrior(Distribution<double[]> informative) {
    return Optional.of(new Dirichlet(simplex, simplex.filled(1)));
  }

  @Override
  public String remedy(CategoryCounts data, Integral.Divergent<double[]> divergence) {
    return "at least one observation of that category";
  }

  /** Each count is binomial in its share. They are made on demand, as each may hold a table. */
  @Override
  public List<Marginal> predict(Distribution<double[]> belief, Sizes sizes) {
    double count = Require.positive("count", sizes.only("count").orElse(1));
    Sizes trials = Sizes.of("trials", (double) Require.count("count", count));
    return new AbstractList<>() {
      @Override
      public Marginal get(int i) {
        Univariate share = quantities().get(i).law().apply(belief);
        return new Marginal(
            Parameter.of("count_new", simplex.categories().get(i)),
            Binomial.likelihood().predict(share, trials).get(0).distribution());
      }

      @Override
      public int size() {
        return simplex.size();
      }
    };
  }
}
