package org.priorkit.univariate.special;

import java.util.random.RandomGenerator;
import org.priorkit.core.numeric.Elementary;

/** Draws from beta(a, b), which is G(a) / (G(a) + G(b)) for independent gamma draws. */
public final class BetaSampler {
  private final GammaSampler first;
  private final GammaSampler second;
  private final boolean small;

  /** The caller validates the shapes. */
  public BetaSampler(double a, double b) {
    first = new GammaSampler(a);
    second = new GammaSampler(b);
    // With larger shapes, Jöhnk's method rejects too often.
    small = a < 1 && b < 1 && a + b < 1.15 && a != 0.5 && b != 0.5;
  }

  /** One draw. */
  public double draw(RandomGenerator r) {
    if (small) {
      return johnk(r);
    }
    double part = first.draw(r);
    return part / (part + second.draw(r));
  }

  /** Jöhnk's method: U^(1/a) as a share of U^(1/a) + V^(1/b), given that the sum is at most 1. */
  private double johnk(RandomGenerator r) {
    double firstScale = first.shrinkage;
    double secondScale = second.shrinkage;
    while (true) {
      double logFirst = Ziggurat.exponential(r) * firstScale;
      double logSecond = Ziggurat.exponential(r) * secondScale;
      // The sum is at least twice the geometric mean, which settles most rejections early.
      if (logFirst + logSecond > -1.386) {
        continue;
      }
      double part = Elementary.exp(logFirst);
      double sum = part + Elementary.exp(logSecond);
      if (sum <= 1) {
        return logFirst > -650 ? part / sum : share(logSecond - logFirst);
      }
    }
  }

  /** 1 / (1 + exp(gap)), down to the smallest double. */
  private static double share(double gap) {
    return gap > 700 ? Math.exp(-gap) : 1 / (1 + Math.exp(gap));
  }
}
