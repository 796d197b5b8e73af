package org.priorkit.univariate.special;

import java.util.random.RandomGenerator;
import org.priorkit.core.numeric.Elementary;

/** Gamma and beta draws that allocate nothing. Callers validate the shapes. */
public final class Draws {
  private Draws() {}

  /** Draws from the gamma distribution of rate 1. A draw below the smallest double is 0. */
  public static double gamma(RandomGenerator r, double shape) {
    if (shape == 0.5) { // Jeffreys priors make this shape common
      double z = Ziggurat.normal(r);
      return 0.5 * z * z;
    }
    double draw = raisedGamma(r, shape);
    return shape < 1 ? draw * Elementary.exp(logShrinkage(r, shape)) : draw;
  }

  /** Returns the logarithm of a gamma draw of rate 1, which is finite even at tiny shapes. */
  public static double logGamma(RandomGenerator r, double shape) {
    return Math.log(raisedGamma(r, shape)) + logShrinkage(r, shape);
  }

  /** Draws from beta(a, b), which is G(a) / (G(a) + G(b)) for independent gamma draws. */
  public static double beta(RandomGenerator r, double a, double b) {
    // With larger shapes, Jöhnk's method rejects too often.
    if (a < 1 && b < 1 && a + b < 1.15 && a != 0.5 && b != 0.5) {
      return smallBeta(r, a, b);
    }
    double first = gamma(r, a);
    return first / (first + gamma(r, b));
  }

  /** Jöhnk's method: U^(1/a) as a share of U^(1/a) + V^(1/b), given that the sum is at most 1. */
  private static double smallBeta(RandomGenerator r, double a, double b) {
    double firstScale = -1 / a;
    double secondScale = -1 / b;
    while (true) {
      double logFirst = Ziggurat.exponential(r) * firstScale;
      double logSecond = Ziggurat.exponential(r) * secondScale;
      // The sum is at least twice the geometric mean, which settles most rejections early.
      if (logFirst + logSecond > -1.386) {
        continue;
      }
      double first = Elementary.exp(logFirst);
      double sum = first + Elementary.exp(logSecond);
      if (sum <= 1) {
        return logFirst > -650 ? first / sum : share(logSecond - logFirst);
      }
    }
  }

  /** 1 / (1 + exp(gap)), down to the smallest double. */
  private static double share(double gap) {
    return gap > 700 ? Math.exp(-gap) : 1 / (1 + Math.exp(gap));
  }

  /** Below shape 1, G(shape) = G(shape + 1) U^(1 / shape). This is the log of the second factor. */
  private static double logShrinkage(RandomGenerator r, double shape) {
    return shape < 1 ? Ziggurat.exponential(r) * (-1 / shape) : 0;
  }

  /**
   * Draws G(shape), or G(shape + 1) below shape 1 (Marsaglia and Tsang, "A simple method for
   * generating gamma variables", 2000).
   */
  private static double raisedGamma(RandomGenerator r, double shape) {
    double d = shape < 1 ? shape + 2.0 / 3 : shape - 1.0 / 3;
    double c = 1 / Math.sqrt(9 * d);
    while (true) {
      double z = Ziggurat.normal(r);
      double t = c * z;
      double root = 1 + t;
      double draw = d * root * root * root;
      double u = r.nextDouble();
      // The chance of rejection is at most 3d t⁴ / (4 min(1, 1 + t)), from the series of ln(1 + t).
      double bound = 0.75 * d * (t * t) * (t * t);
      if ((u > bound && u * root > bound)
          || (root > 0 && Math.log(1 - u) < 0.5 * z * z - Saddlepoint.deviance(d, draw))) {
        return draw;
      }
    }
  }

  /** A standard normal draw. */
  public static double normal(RandomGenerator r) {
    return Ziggurat.normal(r);
  }
}
