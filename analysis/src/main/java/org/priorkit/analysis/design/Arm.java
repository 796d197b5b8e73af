package org.priorkit.analysis.design;

import org.priorkit.core.Prior;

/**
 * One arm of a planned experiment.
 *
 * @param name its name in events, as in {@code p[treated]}; empty text if it is the only one
 * @param size its trials, exposure, events or observations
 * @param prior the prior that the analysis will use
 */
public record Arm(String name, double size, Prior<Double> prior) {}
