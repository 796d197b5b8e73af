package org.priorkit.hierarchical;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.priorkit.core.Landmark;
import org.priorkit.core.Transform;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;
import org.priorkit.core.numeric.LogSpace;
import org.priorkit.univariate.NormalForm;

/** Groups with a normal estimate each, whose means are normal(mu, tau). */
final class NormalPopulation extends GaussianPopulation implements Population.Conjugate {
  @Override
  public Transform link() {
    return Transform.identity();
  }

  @Override
  public Landmark estimate(Datum datum) {
    return new Landmark(datum.first(), 1 / Math.sqrt(datum.second()));
  }

  @Override
  public Landmark location(Sample sample) {
    double precision = sample.total().second();
    return precision == 0
        ? new Landmark(0, 1)
        : new Landmark(
            sample.sum(datum -> datum.first() * datum.second()) / precision,
            1 / Math.sqrt(precision));
  }

  @Override
  public double dispersion(Sample sample) {
    double center = location(sample).center();
    double squares = sample.sum(datum -> Math.pow(datum.first() - center, 2) + 1 / datum.second());
    // One group with a vast standard error says nothing of tau, and must not set the start.
    return squares > 0
        ? Math.log(Math.min(squares / sample.groups() / 2, 1e4 * medianSquare(sample, center)))
        : 0;
  }

  /** The median, over some of the groups, of the expected squared distance from a centre. */
  private static double medianSquare(Sample sample, double center) {
    double[] squares =
        sample.thinned(Math.min(101, sample.data().size())).data().stream()
            .mapToDouble(datum -> Math.pow(datum.first() - center, 2) + 1 / datum.second())
            .sorted()
            .toArray();
    return squares[squares.length / 2];
  }

  @Override
  public double logEvidence(Datum datum, double u, double v) {
    double logRatio = LogSpace.softplus(v + Math.log(datum.second()));
    double z = (datum.first() - u) * Math.sqrt(datum.second()) * Math.exp(-logRatio / 2);
    return -(logRatio + z * z) / 2;
  }

  /**
   * Three sums over the groups' variances give the quadratic in mu. Few groups are summed directly.
   */
  @Override
  public Optional<Evidence> quickEvidence(Sample sample) {
    double pivot = location(sample).center();
    // Rounding counts against mu's width at a small but likely tau. At tau = 0, one very precise
    // group would make that width tiny, and loosen every tolerance.
    double least = 1e-4 * Math.exp(dispersion(sample));
    double sharpness = Math.sqrt(sample.sum(datum -> 1 / (1 / datum.second() + least)));
    double noise = 1e-9 + 1e-12 * sample.groups() + 4 * Math.ulp(pivot) * sharpness;
    if (sample.data().size() <= 20) {
      return Optional.of(
          new Evidence((u, v) -> sample.sum(datum -> logEvidence(datum, u, v)), noise));
    }
    ToDoubleFunction<Datum> variance = datum -> 1 / datum.second();
    var groups = new Histogram(sample, variance, datum -> 1);
    var values = new Histogram(sample, variance, datum -> datum.first() - pivot);
    var squares = new Histogram(sample, variance, datum -> Math.pow(datum.first() - pivot, 2));
    return Optional.of(
        new Evidence(
            (u, v) -> {
              double spread = Math.exp(v);
              DoubleUnaryOperator precision = own -> 1 / (own + spread);
              double total = groups.sum(precision);
              double mean = values.sum(precision) / total;
              double scatter =
                  squares.sum(precision)
                      - total * mean * mean
                      + total * Math.pow(u - pivot - mean, 2);
              return total > 0
                  ? -(groups.sum(own -> Elementary.log1p(spread / own)) + scatter) / 2
                  : Double.NEGATIVE_INFINITY;
            },
            noise));
  }

  @Override
  public double logShape(Datum datum, double t, Node node) {
    double gap = t - mean(datum, node);
    return -gap * gap / (2 * variance(datum, node));
  }

  @Override
  public double logScale(Datum datum, Node node) {
    return -Math.log(variance(datum, node)) / 2 - LOG_ROOT_TWO_PI;
  }

  @Override
  public Univariate conditional(Datum datum, Node node) {
    return matching(mean(datum, node), variance(datum, node));
  }

  @Override
  public double best(Datum datum) {
    return datum.first();
  }

  @Override
  public double mean(Datum datum, Node node) {
    double share = variance(datum, node) * datum.second();
    return share < 0.5
        ? node.u() + share * (datum.first() - node.u())
        : datum.first()
            + (node.u() - datum.first()) / (1 + datum.second() * node.second() * node.second());
  }

  @Override
  public double variance(Datum datum, Node node) {
    return 1 / (datum.second() + 1 / (node.second() * node.second()));
  }

  @Override
  public double lean(Datum datum, Node node) {
    return 0;
  }

  @Override
  public Univariate matching(double mean, double variance) {
    return Univariate.of(new NormalForm(mean, Math.sqrt(variance)).normalize().distribution());
  }

  @Override
  public double logSd(double u, double v) {
    return v / 2;
  }

  /** Flat in mu and tau. */
  @Override
  public double logDefault(double u, double v) {
    return v / 2;
  }

  /** With mu integrated out, the likelihood of J groups falls as tau^(1 − J). */
  @Override
  public Optional<String> lack(Sample sample) {
    return sample.groups() >= 3
        ? Optional.empty()
        : Optional.of(
            "at least three groups, or a proper hyperprior such as hierarchical(mu=flat, tau=halfnormal(SCALE)), where SCALE is a large difference between groups");
  }
}
