package org.priorkit.core;

/**
 * The distribution of one named number.
 *
 * @param parameter its name
 * @param distribution its distribution, with all else integrated out
 */
public record Marginal(Parameter parameter, Univariate distribution) {}
