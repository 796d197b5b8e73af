package org.priorkit.core;

/**
 * A credible interval, or one piece of a highest-density set.
 *
 * @param lower the lower end
 * @param upper the upper end
 */
public record Interval(double lower, double upper) {}
