package org.priorkit.core;

/**
 * A place where a function of one variable has a feature, such as a peak. Quadrature looks there,
 * so that it cannot miss a narrow one.
 *
 * @param center where the feature is
 * @param width its rough size, such as a standard deviation
 */
public record Landmark(double center, double width) {}
