package org.priorkit.cli.result;

/**
 * Which credible set to report.
 *
 * @param level its probability
 * @param highestDensity whether it is the shortest set, and not the central interval
 */
public record IntervalRule(double level, boolean highestDensity) {}
