package org.priorkit.hierarchical;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import org.priorkit.core.Landmark;
import org.priorkit.core.Transform;
import org.priorkit.core.Univariate;
import org.priorkit.core.numeric.Elementary;

/**
 * The distribution that the groups' parameters come from, and how it meets one group's data.
 *
 * <p>Three pairs name its hyperparameters. The user's are (alpha, beta) or (mu, tau). Hyperpriors
 * are independent in (p, q), which are those on the whole real line. Quadrature runs in (u, v): the
 * population's location on the scale of its link, and its log dispersion, which goes to −∞ with
 * complete pooling. The change from (p, q) to (u, v) keeps volume.
 */
interface Population {
  /** How each of the user's two hyperparameters depends on p or q. */
  List<Axis> axes();

  /**
   * One hyperparameter.
   *
   * @param power 0 if it is its own coordinate; else it is exp(power × coordinate)
   */
  record Axis(String name, double power) {
    Transform transform() {
      return power == 0
          ? Transform.identity()
          : new Transform(
              x -> Math.exp(power * x), y -> Math.log(y) / power, x -> power * x + Math.log(power));
    }
  }

  /** Whether this hyperparameter (0 or 1) alone sets v. */
  default boolean setsDispersion(int axis) {
    return false;
  }

  double p(double u, double v);

  double q(double u, double v);

  double u(double p, double q);

  double v(double p, double q);

  Node node(double u, double v, double weight);

  /** From the link's scale t to a group's parameter. */
  Transform link();

  /** The population's rough sd on the link's scale. */
  double width(double u, double v);

  /**
   * Where one group's likelihood peaks on the link's scale, or else falls away, and how wide it is.
   */
  Landmark estimate(Datum datum);

  /** A rough estimate of u, and its rough error. */
  default Landmark location(Sample sample) {
    return sample.data().isEmpty() ? new Landmark(0, 1) : estimate(sample.total());
  }

  /**
   * Whether nodes this far apart in u are enough for a group's posterior, which is otherwise a
   * comb. With a shape near 0, that posterior is smooth in u however wide the slice is.
   */
  default boolean resolves(double u, double v, double spacing) {
    return width(u, v) > Math.min(3, 2.2 * spacing);
  }

  /**
   * The ripple that nodes so far apart in u leave in a group's distribution function, as a share of
   * one node's weight. It is the population's Fourier transform at ω = 2π / spacing. For the log of
   * a gamma number of shape a, that is |Γ(a + iω)| / Γ(a), here by Stirling's formula.
   */
  default double ripple(double u, double v, double spacing) {
    double shape = Math.pow(width(u, v), -2);
    double a = Math.max(1, shape);
    double ratio = 2 * Math.PI / spacing / a;
    // With a tiny shape, the function changes by about that shape for each unit of u. If u moves
    // the shape too, that is multiplied by log x, which is under 1000 for any double.
    double sliver = (setsDispersion(0) ? 1 : 1000) * shape;
    return Math.min(1, sliver)
        * Math.exp((a - 0.5) * Elementary.log1p(ratio * ratio) / 2 - a * ratio * Math.atan(ratio));
  }

  /** The population's mean as a function of u at one v, where inverting that is costly. */
  default Optional<Transform> costlyMean(double v) {
    return Optional.empty();
  }

  /** How far in v from the bulk the tails are measured. */
  default double asymptote() {
    return 200;
  }

  /** A rough estimate of v. */
  double dispersion(Sample sample);

  /** The log probability of one group's data, up to a constant of that group. */
  double logEvidence(Datum datum, double u, double v);

  /** The sum of {@link #logEvidence} up to a constant, at a cost free of the number of groups. */
  default Optional<Evidence> quickEvidence(Sample sample) {
    return Optional.empty();
  }

  /**
   * The log likelihood of the hyperparameters.
   *
   * @param noise a bound on its rounding error
   */
  record Evidence(DoubleBinaryOperator log, double noise) {}

  /** A group's log density in t given the hyperparameters is this plus {@link #logScale}. */
  double logShape(Datum datum, double t, Node node);

  double logScale(Datum datum, Node node);

  /** A group's posterior given the hyperparameters. */
  Univariate conditional(Datum datum, Node node);

  /**
   * Another quick form of the groups' log evidence, up to a constant. Its rounding error goes with
   * the population's concentration exp(−v) and not with the counts, so it serves for vast counts in
   * a wide population.
   */
  default Optional<DoubleBinaryOperator> overdispersedEvidence(Sample sample) {
    return Optional.empty();
  }

  /** The population's mean on the link's scale. */
  default double center(double u, double v) {
    return u;
  }

  /** The u at which {@link #center} has this value, and the log of du / d(center). */
  default double[] locationOf(double center, double v) {
    return new double[] {center, 0};
  }

  /**
   * The v at which {@link #center} has this value for this u, if that may be where its mass is. A
   * shape of 1 / d reaches a mean that is d from the groups' own.
   */
  default Optional<Landmark> dispersionOf(double center, double u) {
    double distance = Math.abs(center - u);
    return distance > 3 ? Optional.of(new Landmark(Math.log(distance), 1)) : Optional.empty();
  }

  /** The log of the population's sd on the parameter's own scale. Only unbounded ones are asked. */
  double logSd(double u, double v);

  /** Whether integrating over u leaves the population mean's moment of this order finite. */
  default boolean mayHaveMoment(int order, Sample sample, Hyperprior prior) {
    return true;
  }

  /** A population that is conjugate to the groups' data. */
  interface Conjugate extends Population {
    /** The parameter under which one group's data are likeliest. */
    double best(Datum datum);

    double mean(Datum datum, Node node);

    double variance(Datum datum, Node node);

    /** The third central moment over the variance. */
    double lean(Datum datum, Node node);

    /** The member of the family with this mean and variance. */
    Univariate matching(double mean, double variance);

    /** The log density of the default hyperprior, which is improper. */
    double logDefault(double u, double v);

    /** What the data lack for the default hyperprior's posterior to be proper, if anything. */
    Optional<String> lack(Sample sample);
  }

  /** A population of positive parameters. */
  interface Positive extends Population {
    /**
     * The log of the mean of a power of a group's parameter, given the hyperparameters.
     *
     * @param power ±1 or ±2
     */
    double logMoment(Datum datum, double u, double v, int power);
  }
}
