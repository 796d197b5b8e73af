package org.priorkit.univariate.special;

import java.util.random.RandomGenerator;

/**
 * Standard normal and exponential draws (Marsaglia and Tsang, "The ziggurat method for generating
 * random variables", 2000). A generator's own nextGaussian varies in speed and law with its class
 * and the JDK, and a Commons RNG sampler would have to be allocated for each generator passed in.
 */
public final class Ziggurat {
  private static final int LAYERS = 1024;
  private static final double TAIL_START = 4.038849846109504;
  private static final double LAYER_AREA = 0.001226324646353088;

  /** The half-width of each layer, from the base up; the base is widened to stand for the tail. */
  private static final double[] WIDTH = new double[LAYERS + 1];

  private static final double EXPONENTIAL_TAIL_START = 9.256164544265545;
  private static final double EXPONENTIAL_AREA = 0.000979678990662021;
  private static final double[] EXPONENTIAL_WIDTH = new double[LAYERS + 1];

  static {
    WIDTH[0] = LAYER_AREA / height(TAIL_START);
    WIDTH[1] = TAIL_START;
    EXPONENTIAL_WIDTH[0] = EXPONENTIAL_TAIL_START + 1;
    EXPONENTIAL_WIDTH[1] = EXPONENTIAL_TAIL_START;
    for (int i = 1; i < LAYERS - 1; i++) {
      double width = EXPONENTIAL_WIDTH[i];
      EXPONENTIAL_WIDTH[i + 1] = -Math.log(Math.exp(-width) + EXPONENTIAL_AREA / width);
      WIDTH[i + 1] = Math.sqrt(-2 * Math.log(height(WIDTH[i]) + LAYER_AREA / WIDTH[i]));
    }
  }

  private Ziggurat() {}

  /** A standard normal draw. */
  public static double normal(RandomGenerator r) {
    while (true) {
      long bits = r.nextLong();
      int layer = (int) bits & (LAYERS - 1);
      double x = (double) (bits >> 10) * 0x1p-53 * WIDTH[layer];
      if (Math.abs(x) < WIDTH[layer + 1]) {
        return x;
      }
      if (layer == 0) {
        return Math.copySign(tail(r), x);
      }
      if (height(WIDTH[layer]) + r.nextDouble() * LAYER_AREA / WIDTH[layer] < height(x)) {
        return x;
      }
    }
  }

  static double exponential(RandomGenerator r) {
    while (true) {
      long bits = r.nextLong();
      int layer = (int) bits & (LAYERS - 1);
      double width = EXPONENTIAL_WIDTH[layer];
      double x = (double) (bits >>> 11) * 0x1p-53 * width;
      if (x < EXPONENTIAL_WIDTH[layer + 1]) {
        return x;
      }
      double u = r.nextDouble();
      if (layer == 0) {
        return EXPONENTIAL_TAIL_START - Math.log(1 - u);
      }
      if (Math.exp(-width) + u * EXPONENTIAL_AREA / width < Math.exp(-x)) {
        return x;
      }
    }
  }

  private static double tail(RandomGenerator r) {
    while (true) {
      double excess = -Math.log(1 - r.nextDouble()) / TAIL_START;
      if (-2 * Math.log(1 - r.nextDouble()) > excess * excess) {
        return TAIL_START + excess;
      }
    }
  }

  private static double height(double x) {
    return Math.exp(-0.5 * x * x);
  }
}
