package org.priorkit.multivariate.normal;

import org.priorkit.core.Parameter;

/**
 * The two parameters of a normal distribution.
 *
 * @param mean the mean
 * @param variance the variance
 */
public record MeanVariance(double mean, double variance) {
  /** The name of the mean. */
  public static final Parameter MEAN = Parameter.of("mean");

  /** The name of the variance. */
  public static final Parameter VARIANCE = Parameter.of("variance");

  /** The name of the variance's square root. */
  public static final Parameter SD = Parameter.of("sd");
}
