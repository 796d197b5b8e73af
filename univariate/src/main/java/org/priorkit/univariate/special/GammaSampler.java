package org.priorkit.univariate.special;

import java.util.random.RandomGenerator;
import org.priorkit.core.numeric.Elementary;

/**
 * Draws from a gamma distribution of rate 1 (Marsaglia and Tsang, "A simple method for generating
 * gamma variables", 2000). Below shape 1, G(shape) = G(shape + 1) U^(1 / shape).
 */
public final class GammaSampler {
  private final double shape;
  private final double d;
  private final double c;

  /** This times an exponential draw is the log of U^(1 / shape). */
  final double shrinkage;

  /** The caller validates the shape. Making a sampler costs as much as one draw from it. */
  public GammaSampler(double shape) {
    this.shape = shape;
    d = shape < 1 ? shape + 2.0 / 3 : shape - 1.0 / 3;
    c = 1 / Math.sqrt(9 * d);
    shrinkage = -1 / shape;
  }

  /** One draw, which is 0 if it is below the smallest double. */
  public double draw(RandomGenerator r) {
    if (shape == 0.5) { // Jeffreys priors make this shape common
      double z = Ziggurat.normal(r);
      return 0.5 * z * z;
    }
    if (shape == 1) { // as flat priors do this one
      return Ziggurat.exponential(r);
    }
    double draw = raised(r);
    return shape < 1 ? draw * Elementary.exp(shrinkage * Ziggurat.exponential(r)) : draw;
  }

  /** The logarithm of a draw, which is finite even at tiny shapes. */
  public double drawLog(RandomGenerator r) {
    return Math.log(raised(r)) + (shape < 1 ? shrinkage * Ziggurat.exponential(r) : 0);
  }

  /**
   * Draws G(d + 1/3) as d (1 + t)³. A try fails with the chance 1 − exp(−g), where g is 3d t⁴ / 4
   * times the mean of 1 / (1 + tS) for S from beta(4, 1). That mean lies between 1 / (1 + 0.8t), by
   * Jensen's inequality, and the chord (1 + 0.2t) / (1 + t). So few tries need a logarithm.
   */
  private double raised(RandomGenerator r) {
    while (true) {
      double z = Ziggurat.normal(r);
      double t = c * z;
      double root = 1 + t;
      double draw = d * root * root * root;
      double u = r.nextDouble();
      double quartic = 0.75 * d * (t * t) * (t * t);
      if (root > 0
          && (u * root > quartic * (1 + 0.2 * t)
              || (u * (1 + 0.8 * t + quartic) > quartic && passes(u, z, draw)))) {
        return draw;
      }
    }
  }

  private boolean passes(double u, double z, double draw) {
    return Math.log(1 - u) < 0.5 * z * z - Saddlepoint.deviance(d, draw);
  }
}
